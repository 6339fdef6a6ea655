import assert from "node:assert/strict";
import { test } from "node:test";
import { MemoryCard } from "../../host/ts/card.ts";
import { referee, register } from "../referee/support.ts";
import { buildSave } from "../support/saves.ts";
import { PANELS, startGame } from "../ui/support.ts";
import { CLASSIC, Solo, speciesId } from "./solo.ts";

const [CASCADE, RAINBOW, MARSH, EARTH] = [2, 8, 32, 128];
const TRADED = { species: "tauros", otId: 1, level: 10, moves: ["swift"], stats: [200, 200, 200, 200, 200] };

function trained(solo) {
  for (let wins = 0; wins < 400; wins++) solo.game.knockOut(speciesId("chansey"), 100, true, 1, 1);
  return solo.draft.party[0];
}

test("a traded member grows only as far as the cartridge's badges keep it obedient", () => {
  for (const [badges, limit] of [
    [0, 10],
    [0x55, 10],
    [CASCADE, 30],
    [RAINBOW, 50],
    [CASCADE | MARSH, 70],
    [EARTH, 100],
  ]) {
    const { level, exp, statExp } = trained(new Solo({ badges, party: [{ ...TRADED, level: 5 }] }));
    assert.deepEqual([level, exp, statExp.hp], [limit, 1.25 * limit ** 3, 0xffff], `badges ${badges}`);
  }
  assert.equal(trained(new Solo({ party: [{ ...TRADED, otId: undefined }] })).level, 100);
});

test("one that disobeys already is still tamed by the same badge, and nothing goes down", () => {
  const reached = (member) => trained(new Solo({ party: [{ ...TRADED, ...member }] }));
  assert.deepEqual(
    [11, 30, 31, 71].map((level) => reached({ level }).level),
    [30, 30, 50, 100],
  );
  const { level, exp } = reached({ exp: 50_000 });
  assert.deepEqual([level, exp], [10, 50_000]);
});

test("badges won here do not count, and a battle says once that EXP has stopped", () => {
  const solo = new Solo({ party: [{ ...TRADED, stats: [999, 999, 999, 999, 999], pp: [63] }] });
  for (const venue of [0, 0, 1, 1, 1]) assert.equal(solo.battle(CLASSIC, venue), "Won");
  assert.deepEqual(
    solo.rewards.map(([kind]) => kind),
    ["Held", "Prize", "Badge"],
  );
  assert.equal(trained(solo).level, 10);
});

test("the referee stops it too, and says why", async (t) => {
  const ann = await register(await referee(t), "Ann", { party: [TRADED] });
  await ann.ask({ t: "explore", area: "Route 1" }, "encounter");
  const { experience, heldBack } = (await ann.playOut()).rewards;
  assert.deepEqual([experience, heldBack.length, heldBack[0].index], [[], 1, 0]);
  assert.match(heldBack[0].reason, /above L10\. Win the Cascade Badge on the cartridge/);
});

for (const [name, panel] of PANELS) {
  test(`${name}: the rewards name the badge that lets it grow`, async () => {
    const save = buildSave({ badges: RAINBOW, party: [{ ...TRADED, level: 50 }] });
    const { player } = await startGame(panel, new MemoryCard({ "game.sav": save }));
    await player.choose("Explore", "Route 1", "Look around");
    await player.waitFor("Fight");
    await player.choose("Fight", "Swift");
    await player.waitFor("Victory!");
    assert.match(await player.prose(), /above L50\. Win the Marsh Badge on the cartridge to raise it further\./);
  });
}
