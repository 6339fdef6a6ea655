import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { VALLEY } from "../../../harness/rom/valley.ts";
import { Saved } from "../../../host/ts/generated/journey/traveller.ts";
import { BICYCLE, FIELD, give, once, PIDGEY, Trip } from "./support.ts";

const on = (picture: string, more = {}): Trip => new Trip({ maps: { Field: { picture, spawn: [1, 1], ...more } } });

describe("walking", () => {
  it("takes 8 ticks for a step, 4 more to turn first, and 1 to bump", () => {
    const trip = on("TTTT T..T T..T TTTT");
    assert.deepEqual(
      ["down", "down", "right", "face_up"].map((input) => trip.pilot.play(input)),
      [8, 1, 12, 4],
    );
    assert.deepEqual(trip.place, [2, 2, "up"]);
  });

  it("is twice as fast by bicycle, which stays outside", () => {
    const trip = on(FIELD, { scenes: once(`giveitem ${BICYCLE}, 1`) });
    trip.play(`item:${BICYCLE}`);
    assert.deepEqual([trip.pilot.play("down*3"), trip.means], [12, "bike"]);
    const indoors = on(FIELD, { environment: "indoor", scenes: once(`giveitem ${BICYCLE}, 1`) });
    assert.deepEqual([indoors.play(`item:${BICYCLE}`), indoors.means], [["ItemsOakWarning"], "foot"]);
  });

  it("hops down a ledge, and not up it", () => {
    const trip = on(".... .v.. ._.. ....");
    trip.play("down");
    assert.deepEqual(trip.place, [1, 3, "down"]);
    trip.play("up");
    assert.deepEqual(trip.place, [1, 3, "up"]);
  });

  it("slides over ice as far as a wall or firm ground", () => {
    const trip = on("TTTTTT T.///T T/...T T/...T T....T TTTTTT");
    trip.play("right");
    assert.deepEqual(trip.place, [4, 1, "right"]);
    trip.play("left down");
    assert.deepEqual(trip.place, [1, 4, "down"]);
  });

  it("is carried by a current", () => {
    const trip = on("~~~~~~ ~~ee~~ ~~~~~~ ~~~~~~", { legend: { e: ["~", 0x30] } });
    trip.play("right");
    assert.deepEqual([...trip.place, trip.means], [4, 1, "right", "surf"]);
  });

  it("goes out over a mat, in by a door, and across an edge", () => {
    const trip = new Trip(VALLEY);
    trip.play("down*2 down");
    assert.deepEqual([trip.map, ...trip.place], ["Village", 4, 6, "down"]);
    trip.play("up");
    assert.deepEqual([trip.map, ...trip.place], ["Home", 2, 5, "up"]);
    trip.go("Village", 19, 7);
    trip.play("right");
    assert.deepEqual([trip.map, ...trip.place], ["Meadow", 0, 5, "right"]);
  });

  it("falls through a pit", () => {
    const cave = { environment: "cave" as const, picture: ":::: :::: :o:: ::::" };
    const trip = new Trip({
      maps: {
        Upper: { ...cave, spawn: [1, 1], warps: [[1, 2, "Lower", 1]] },
        Lower: { ...cave, picture: ":::: :::: :::: ::::", warps: [[3, 3, "Upper", 1]] },
      },
    });
    trip.play("down");
    assert.deepEqual([trip.map, ...trip.place], ["Lower", 3, 3, "down"]);
  });

  it("lets a wanderer roam within its radius, and never onto the player", () => {
    const trip = on(FIELD, { objects: [{ at: [2, 2], behaviour: "wander", radius: [1, 1] }] });
    const places = new Set<string>();
    for (let tick = 0; tick < 6000; tick++) {
      trip.traveller.game.tickWorld(0);
      if (tick % 20 === 0) places.add(String((trip.objects[1] as number[]).slice(0, 2)));
    }
    assert.ok(places.size > 3);
    assert.deepEqual(
      [...places].filter((place) => !/^[1-3],[1-3]$/.test(place) || place === "1,1"),
      [],
    );
  });

  it("hurts the poisoned every fourth step, and whites out when the last faints", () => {
    const trip = on(FIELD, { scenes: once(give(PIDGEY)) });
    trip.member(0).set([8, 0, 0, 2], 0x20);
    trip.play("down*4");
    assert.equal(trip.member(0)[0x23], 1);
    assert.deepEqual(trip.play("right*4"), ["PoisonFaint", "All went white."]);
    assert.deepEqual([trip.place, trip.has.money, trip.member(0)[0x20]], [[1, 1, "down"], 1500, 0]);
  });

  it("gladdens the party every 512 steps", () => {
    const trip = on(FIELD, { scenes: once(give(PIDGEY)) });
    for (let round = 0; round < 64; round++) trip.play("down*4 up*4");
    assert.equal(trip.member(0)[0x1b], 71);
  });
});

describe("time", () => {
  it("runs with the host's clock, and brings the night", () => {
    const trip = on(FIELD);
    trip.now = 9 * 3600_000;
    trip.play("down");
    assert.deepEqual([trip.traveller.saved(Saved.StartHour)[0], trip.traveller.saved(Saved.Lighting)[0]], [19, 2]);
  });

  it("shows somebody only in their hours", () => {
    const trip = on(FIELD, { objects: [{ at: [3, 3], hours: [18, 23] }] });
    assert.equal(trip.objects[1], null);
    trip.now = 9 * 3600_000;
    trip.play("down");
    trip.go("Field", 1, 1);
    assert.deepEqual(trip.objects[1], [3, 3, "down"]);
  });
});
