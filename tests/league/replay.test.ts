import assert from "node:assert/strict";
import { test } from "node:test";
import { Action } from "../../host/ts/engine/actions.ts";
import { playBack, recordedBattle } from "./replays.ts";
import { Solo } from "./solo.ts";

test("a replay ends in the very bytes that the battle did, level-ups included", () => {
  let levelUps = 0;
  for (let seed = 1; seed <= 40; seed++) {
    const solo = recordedBattle(seed);
    const ending = solo.engine.snapshot();
    levelUps += solo.rewards.filter(([kind]) => kind === "Level").length;
    solo.restart();
    assert.ok(playBack(solo));
    assert.deepEqual(solo.engine.snapshot(), ending);
  }
  assert.ok(levelUps >= 40);
});

test("the card keeps the last six", () => {
  const solo = new Solo({ party: [{ species: "mew", level: 100, moves: ["swift"] }] });
  for (let battles = 0; battles < 9; battles++) {
    solo.do("beginWildBattle", 0).finish();
    solo.game.shelveReplay();
  }
  const ending = solo.engine.snapshot();
  assert.ok(playBack(solo));
  assert.deepEqual([solo.engine.snapshot(), solo.game.shelfDepth()], [ending, 6]);
  assert.equal([...solo.card.files.keys()].filter((path) => path.includes("replay")).length, 6);
});

test("a damaged replay is refused", () => {
  const solo = recordedBattle(1);
  solo.card.files.get("tallgrass/replay.1")[100] ^= 1;
  assert.equal(playBack(solo), false);
});

test("a battle too long for its tape plays back as far as it was kept", () => {
  const solo = new Solo({ party: Array(2).fill({ species: "gastly", level: 50 }) }).do("beginMirrorBattle");
  for (let turn = 1; turn <= 1200; turn++)
    solo.do("playActions", Action.Switch + (turn % 2), Action.Switch + (turn % 2));
  solo.turn(Action.Forfeit).finish();
  solo.game.shelveReplay();
  assert.ok(playBack(solo));
  const { endReason, turn } = solo.engine.state();
  assert.ok(endReason === "none" && turn > 800);
});

test("a replay of the first format still plays", () => {
  const tape =
    "zPDgPwEACAEBAAAADu7OSwAAAAAyAQAAAwAWAAkACgALAAgAFgAhAAAAIwAAAAoGABAEQklURQEiABIAEgARABYAIgAhAAAAIwAAAAEMAAAJ" +
    "QlVMQkFTQVVSAiYAFAAZABMAFQAmAJEAAAAeAAAABw4AAAhTUVVJUlRMRQIAGAATAAwAGwAQABgACgAAACMAAAAyCwAQAAEhABcAGQAPAA0A" +
    "IQAKHAAAIw8AABsLAAAA4EEAAADVAAAA8SQAFAATABMAGAAYACEAAAAgAAAAAQ0AEfEkABQAEwATABgAGAAhFgAAIAoAAAENABFdAQHxJwAV" +
    "ABUAFAAZABUAIRYAACAIAAABDgAT";
  const solo = new Solo();
  solo.card.files.set("tallgrass/replay.1", Buffer.from(tape, "base64"));
  assert.ok(playBack(solo));
  const { endReason, winner } = solo.engine.state();
  assert.deepEqual([endReason, winner, solo.partyOf(0).map(({ level }) => level)], ["faint", 0, [6, 14, 14]]);
});
