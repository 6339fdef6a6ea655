import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { FILE_NAMES, ownFileName } from "../../../data/tables/file-names.ts";
import { VALLEY } from "../../../harness/rom/valley.ts";
import { Ask, Pad, Saved } from "../../../host/ts/generated/journey/traveller.ts";
import { Trip } from "./support.ts";

const ROM_PATH: string = ownFileName(2, FILE_NAMES.LastRomFile);

/** Holds the pad and answers everything with 0. Returns what was said. */
function muddle({ traveller }: Trip, ticks: number, padAt: (tick: number) => number): string[] {
  const said: string[] = [];
  for (let tick = 0; tick < ticks; tick++) {
    if (traveller.request.kind === Ask.Text) said.push(traveller.dialogue);
    if (traveller.request.kind === Ask.Nothing) traveller.game.tickWorld(padAt(tick));
    else traveller.game.answerWorld(0);
  }
  return said;
}

describe("a journey", () => {
  it("says when its ROM has gone, and goes on once it is back", () => {
    const trip = new Trip(VALLEY);
    trip.play("down*2");
    trip.traveller.card.files.delete(ROM_PATH);
    assert.match(muddle(trip, 60, () => Pad.Down)[0], /ROM can't be read/);
    trip.traveller.card.files.set(ROM_PATH, trip.rom.bytes);
    muddle(trip, 30, () => 0);
    trip.play("down");
    assert.deepEqual([trip.map, trip.place.slice(0, 1)], ["Village", [4]]);
  });

  it("enters afresh a map to which an editor has moved it, and goes home from one that is not there", () => {
    const trip = new Trip(VALLEY);
    for (const [place, map, x, y] of [
      [[2, 1, 5, 6], "Meadow", 6, 5],
      [[9, 9, 5, 6], "Home", 3, 3],
      [[1, 1, 200, 6], "Home", 3, 3],
    ] as const) {
      trip.traveller.open();
      trip.traveller.saved(Saved.Map, 4).set(place);
      trip.traveller.game.continueJourney();
      trip.play("continue");
      assert.deepEqual([trip.map, trip.place.slice(0, 2)], [map, [x, y]]);
    }
  });

  it("neither traps nor hangs when its people and counters are garbled", () => {
    const trip = new Trip(VALLEY);
    trip.play("down*2 down");
    let seed = 1;
    const below = (count: number): number => {
      seed = (Math.imul(seed, 1103515245) + 12345) >>> 0;
      return (seed >>> 12) % count;
    };
    for (let round = 0; round < 200; round++) {
      trip.traveller.open();
      const draft = trip.traveller.saved(Saved.StartDay, Saved.Party - Saved.StartDay);
      for (let count = 0; count < round; count++) draft[below(round % 2 ? draft.length : 200)] = below(256);
      trip.traveller.game.continueJourney();
      muddle(trip, 120, (tick) => (tick % 40 === 39 ? Pad.Confirm : 1 << ((round + (tick >> 5)) % 4)));
    }
  });
});
