import assert from "node:assert/strict";
import { test } from "node:test";
import { fuzzRounds, mutated } from "../support/fuzz.ts";
import { playBack, recordedBattle, recordedJohtoBattle, reseal } from "./replays.ts";

function fuzz(solo, path) {
  const original = solo.card.files.get(path);
  const draft = solo.draft;
  const tally = { played: 0, refused: 0 };
  for (const random of fuzzRounds(3000)) {
    solo.card.files.set(path, reseal(mutated(random, original)));
    const hasPlayed = playBack(solo);
    tally[hasPlayed ? "played" : "refused"]++;
    if (hasPlayed) assert.ok([0, 1].flatMap((side) => solo.partyOf(side)).every(({ hp, stats }) => hp <= stats[0]));
  }
  assert.deepEqual(solo.draft, draft);
  assert.ok(tally.played > 0 && tally.refused > 0);
}

test("a mutated replay under a right check is refused or plays a sound battle", () =>
  fuzz(recordedBattle(1), "tallgrass/replay.1"));

test("so is one of Generation 2", () => fuzz(recordedJohtoBattle(1), "tallgrass/gen2-replay.1"));
