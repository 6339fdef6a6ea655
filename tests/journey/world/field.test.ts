import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { MapSource } from "../../../harness/rom/maps.ts";
import type { RomSource } from "../../../harness/rom/rom.ts";
import { Rom, Saved } from "../../../host/ts/generated/journey/traveller.ts";
import { FINDER, give, luck, MAGIKARP, once, PIDGEY, RATTATA, REPEL, ROD, ROPE, row, Trip, YES } from "./support.ts";

const [CUT, FLY, HEADBUTT, SURF, STRENGTH, DIG, TELEPORT] = [15, 19, 29, 57, 70, 91, 100];
const [WATERFALL, SOFTBOILED, FLASH, SWEET_SCENT, ROCK_SMASH, WHIRLPOOL] = [127, 135, 148, 230, 249, 250];
const GOODS = [FINDER, REPEL, ROD, ROPE].map((item) => `giveitem ${item}, 1`).join("; ");

function start(move: number, picture: string, field: Partial<MapSource> = {}, source: Partial<RomSource> = {}): Trip {
  const scenes = once(`${give(PIDGEY, 20)}; ${give(RATTATA, 20)}; ${GOODS}`);
  const trip = new Trip({
    ...source,
    maps: { Field: { picture, spawn: [1, 1], tileset: 1, scenes, ...field }, ...source.maps },
  });
  trip.teach(move);
  return trip;
}

const grassOf = (rate: number): string =>
  `db 1, 1, ${rate}, ${rate}, ${rate}; ${[0, 1, 2].map((time) => `db 3, ${PIDGEY + time}; ${`db 30, ${RATTATA};`.repeat(6)}`).join(" ")} db 0xff`;

describe("field moves", () => {
  it("cut a tree, with the badge", () => {
    const blocks: RomSource["blocks"] = { TREE: ["Field", ".Y .."], LAWN: ["Field", ".. .."] };
    const placed = { [Rom.CutBlocks]: "db 1; dw [db TREE, LAWN, 0, 0xff]; db 0xff" };
    const trip = start(CUT, ".... .... .Y.. ....", {}, { blocks, placed });
    trip.traveller.saved(Saved.JohtoBadges)[0] = 0;
    assert.deepEqual([trip.play("a"), trip.play("field_move")], [["A thin tree."], ["BadgeRequired"]]);
    trip.teach(CUT);
    trip.play("a", YES);
    trip.play("down");
    assert.deepEqual(trip.place, [1, 2, "down"]);
  });

  it("surf out and land again", () => {
    const trip = start(SURF, ".... .... ~~~~ ....");
    trip.play("a", YES);
    assert.deepEqual([trip.place, trip.means], [[1, 2, "down"], "surf"]);
    assert.deepEqual(trip.play("field_move"), ["AlreadySurfing"]);
    trip.play("down");
    assert.deepEqual([trip.place, trip.means], [[1, 3, "down"], "foot"]);
  });

  it("calm a whirlpool, and climb a waterfall", () => {
    const blocks: RomSource["blocks"] = { POOL: ["Field", "~@ ~~"], CALM: ["Field", "~~ ~~"] };
    const placed = { [Rom.WhirlpoolBlocks]: "db 1; dw [db POOL, CALM, 0, 0xff]; db 0xff" };
    const trip = start(WHIRLPOOL, "~~~~ ~~~$ ~@~$ ~~~~", {}, { blocks, placed });
    trip.play("field_move down*2 right*2");
    assert.deepEqual(trip.place, [3, 3, "right"]);
    trip.teach(WATERFALL);
    trip.go("Field", 3, 3, "up");
    trip.play("field_move");
    assert.deepEqual(trip.place.slice(0, 2), [3, 0]);
  });

  it("push a boulder only with Strength, and smash a rock", () => {
    const objects: MapSource["objects"] = [
      { at: [1, 2], sprite: "boulder", behaviour: "boulder" },
      { at: [2, 1], sprite: "rock", behaviour: "rock" },
    ];
    const trip = start(STRENGTH, ".... .... .... ....", { objects });
    trip.play("down");
    assert.deepEqual(trip.objects[1], [1, 2, "down"]);
    trip.play("field_move down");
    trip.teach(ROCK_SMASH);
    trip.play("face_right field_move");
    assert.deepEqual(trip.objects, { 1: [1, 3, "down"], 2: null });
  });

  it("light a cave, and leave it by Dig or a rope", () => {
    const Cave: MapSource = {
      environment: "cave",
      lighting: "dark",
      picture: ":::: :::: :::: :M::",
      warps: [[1, 3, "Field", 1]],
    };
    const trip = start(FLASH, "#A## .... .... ....", { warps: [[1, 0, "Cave", 1]] }, { maps: { Cave } });
    trip.play("up");
    assert.equal(trip.traveller.saved(Saved.Lighting)[0], 3);
    trip.play("field_move");
    assert.equal(trip.traveller.saved(Saved.Lighting)[0], 2);
    trip.teach(DIG);
    trip.play("field_move");
    assert.deepEqual([trip.map, trip.play("field_move")], ["Field", ["CantUseDig"]]);
    trip.play(`up item:${ROPE}`);
    assert.deepEqual([trip.map, trip.has.items], ["Field", [[REPEL, 1]]]);
  });

  it("fly and teleport home", () => {
    const maps = { Far: { picture: ".. .." } };
    const trip = start(FLY, ".... ....", {}, { maps, placed: { [Rom.FlyPoints]: "db 1, 0" } });
    trip.traveller.saved(Saved.LastSpawnMap, 2).set([1, 1]);
    for (const move of [FLY, TELEPORT]) {
      trip.teach(move);
      trip.go("Far", 0, 0);
      trip.play("field_move");
      assert.deepEqual([trip.map, trip.place], ["Field", [1, 1, "down"]]);
    }
  });

  it("share a fifth of the user's health", () => {
    const trip = start(SOFTBOILED, ".... ....");
    const [whole, share] = [trip.member(0)[0x23], Math.floor(trip.member(0)[0x23] / 5)];
    trip.member(1)[0x23] = 1;
    assert.deepEqual(trip.play("field_move", row(1), row(2)), ["ItemCantUseOnMon", `${share} HP was shared.`]);
    assert.deepEqual([trip.member(0)[0x23], trip.member(1)[0x23]], [whole - share, 1 + share]);
  });

  it("shake a creature from a tree", () => {
    const list = `[db 100, ${RATTATA}, 10, 0xff, 100, ${RATTATA}, 10, 0xff]`;
    const placed = { [Rom.TreeMaps]: "db 1, 1, 1, 0xff", [Rom.TreeCreatures]: `dw 0, ${list}` };
    const trip = start(HEADBUTT, ".... .... .H.. ....", {}, { placed });
    trip.play("field_move", ...luck(0, 0));
    assert.deepEqual(trip.logged("wild"), [[RATTATA, 10, 8]]);
    assert.deepEqual(trip.play("field_move", ...luck(9)), ["Nothing fell."]);
  });
});

describe("wild creatures", () => {
  const inGrass = (rate: number, move = SWEET_SCENT): Trip =>
    start(move, '"""" """" """" """"', {}, { placed: { [Rom.JohtoGrass]: grassOf(rate) } });

  it("are met at the map's rate, after five quiet steps", () => {
    const trip = inGrass(25);
    trip.play("down*2 up*2 down", ...luck(255, 255));
    trip.play("down", ...luck(25));
    assert.deepEqual(trip.logged("wild"), []);
    trip.play("up", ...luck(24, 255, 0));
    assert.deepEqual(trip.logged("wild"), [[PIDGEY + 1, 3, 0]]);
  });

  it("come to Sweet Scent, by the time of day", () => {
    const trip = inGrass(25);
    trip.now = 10 * 3600_000;
    trip.play("face_up");
    trip.play("field_move", ...luck(255, 0));
    assert.deepEqual(trip.logged("wild"), [[PIDGEY + 2, 3, 0]]);
  });

  it("stay away from a Repel if they are weaker than the leader, for 100 steps", () => {
    const trip = inGrass(0);
    trip.play(`item:${REPEL} down*2 up*2 down`);
    trip.rom.bytes.set([255, 255, 255], Rom.JohtoGrass + 2);
    trip.traveller.game.insertRom();
    trip.play("down", ...luck(0, 255, 0));
    assert.deepEqual(trip.logged("wild"), []);
    trip.play("up", ...luck(0, 255, 99));
    assert.deepEqual(trip.logged("wild"), [[RATTATA, 30, 0]]);
    trip.traveller.saved(Saved.RepelSteps)[0] = 1;
    assert.deepEqual(trip.play("up"), ["It wore off."]);
  });

  it("include a roamer that is on the map", () => {
    const trip = inGrass(25);
    trip.traveller.saved(Saved.Roamers, 4).set([243, 40, 1, 1]);
    trip.play("field_move", ...luck(1));
    assert.deepEqual(trip.logged("wild"), [[243, 40, 5]]);
  });

  it("bite a rod", () => {
    const placed = { [Rom.FishGroups]: `db 128; dw [db 255, ${MAGIKARP}, 10]` };
    const trip = start(SURF, ".... .... ~~~~ ~~~~", { fishGroup: 1 }, { placed });
    assert.deepEqual(trip.play(`item:${ROD}`, ...luck(128)), ["No bite."]);
    trip.play(`item:${ROD}`, ...luck(0, 0));
    assert.deepEqual(trip.logged("wild"), [[MAGIKARP, 10, 4]]);
  });
});

it("the Itemfinder hums until what is hidden has been found", () => {
  const trip = start(SURF, ".... .... .... ....", { signs: [[1, 2, `dw 100; db ${REPEL}`, "item"]] });
  assert.deepEqual([trip.play(`item:${FINDER}`), trip.play(`a item:${FINDER}`)], [["It hums."], ["It is silent."]]);
});
