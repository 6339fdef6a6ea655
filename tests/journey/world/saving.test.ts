import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { VALLEY } from "../../../harness/rom/valley.ts";
import { Ask, Pad, Saved, StoreError } from "../../../host/ts/generated/journey/traveller.ts";
import { JOURNEY_PATH } from "../../../host/ts/journey/traveller.ts";
import { openLoneFile } from "../../../host/ts/save/module.ts";
import { give, once, PIDGEY, POTION, Trip, YES } from "./support.ts";

function restart(trip: Trip): void {
  trip.traveller.resume();
  trip.play("continue");
}

describe("a journey's file", () => {
  it("is written at every map, with Crystal's checksum", () => {
    const trip = new Trip(VALLEY);
    trip.play("down*2 down right");
    const file = Buffer.from(trip.traveller.file);
    const sum = file.subarray(Saved.PlayerId, Saved.End).reduce((total, byte) => total + byte, 0);
    assert.equal(file.readUInt16LE(0x2d0d), sum & 0xffff);
    restart(trip);
    assert.deepEqual([trip.map, trip.place], ["Village", [4, 6, "down"]]);
  });

  it("goes on from the same tile, with people where they stood", () => {
    const trip = Trip.meeting("applymovement 2, [step RIGHT; step_end]; end");
    trip.play("a down face_left");
    assert.equal(trip.play("save", YES, YES).at(-1), "SavedTheGame");
    restart(trip);
    assert.deepEqual(
      [trip.place, trip.objects[1]],
      [
        [3, 4, "left"],
        [4, 4, "down"],
      ],
    );
  });

  it("has nothing of a scene that the power cut short", () => {
    const trip = Trip.meeting(
      `giveitem ${POTION}, 1; warp Field, 3, 3; opentext; writetext "Wait."; waitbutton; setevent 100; end`,
    );
    const { game, request } = trip.traveller;
    for (let tick = 0; request.kind === Ask.Nothing; tick++) game.tickWorld(tick === 0 ? Pad.Confirm : 0);
    assert.equal(request.kind, Ask.Text);
    restart(trip);
    assert.deepEqual([trip.has.items, trip.isSet(100)], [[], false]);
  });

  it("opens outside Journey only once it has a party", () => {
    assert.equal(openLoneFile(new Trip(VALLEY).traveller.file).error, StoreError.EmptyParty);
    const trip = Trip.meeting("end", {}, { scenes: once(give(PIDGEY)) });
    assert.equal(openLoneFile(trip.traveller.file).error, StoreError.None);
  });

  it("is copied to the first free number, and the original is then left alone", () => {
    const trip = new Trip(VALLEY);
    const { game, card } = trip.traveller;
    const original = Uint8Array.from(trip.traveller.file);
    assert.equal(game.copyAsJourney(game.freeJourney()), StoreError.None);
    game.continueJourney();
    trip.play("continue down*2 down");
    assert.deepEqual([trip.traveller.file, game.freeJourney()], [original, 3]);
    assert.notDeepEqual(card.files.get(JOURNEY_PATH.replace("1", "2")), original);
  });
});
