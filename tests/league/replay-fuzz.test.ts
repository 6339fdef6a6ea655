import assert from "node:assert/strict";
import { test } from "node:test";
import { fuzzRounds, mutated } from "../support/fuzz.ts";
import { playBack, recordedBattle, reseal } from "./replays.ts";

test("a mutated replay under a right check is refused or plays a sound battle", () => {
  const solo = recordedBattle(1);
  const original = solo.card.files.get("tallgrass/replay.1");
  const draft = solo.draft;
  const tally = { played: 0, refused: 0 };
  for (const random of fuzzRounds(3000)) {
    solo.card.files.set("tallgrass/replay.1", reseal(mutated(random, original)));
    const hasPlayed = playBack(solo);
    tally[hasPlayed ? "played" : "refused"]++;
    if (hasPlayed) assert.ok([0, 1].flatMap((side) => solo.partyOf(side)).every(({ hp, stats }) => hp <= stats[0]));
  }
  assert.deepEqual(solo.draft, draft);
  assert.ok(tally.played > 0 && tally.refused > 0);
});
