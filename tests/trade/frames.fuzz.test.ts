import assert from "node:assert/strict";
import { test } from "node:test";
import { Key } from "../../host/ts/handheld.ts";
import { fuzzRounds, mutated } from "../support/fuzz.ts";
import { buildGen2Save } from "../support/gen2-saves.ts";
import { ANNS, BOBS, cutOffWhenLocked, meeting, OFFER, showBoth } from "./support.ts";

const FRAMES_IN_ROUND = 200;

const second = (id, member) => buildGen2Save({ id, party: [{ species: "eevee", ...member }, { species: "onix" }] });
const PAIRS = [
  [ANNS, BOBS],
  [second(1, { nickname: "SPOON", mail: 0x80 }), second(2, {})],
  [ANNS, second(2, { item: "Berry" })],
];

/** Each brings two players to a stage of a trade. */
const SCENES = [
  async (saves) => {
    const met = await meeting(saves);
    await met.ann.offer("SPOON");
    await met.bob.waitFor("Choose yours");
    return met;
  },
  async (saves) => {
    const met = await SCENES[0](saves);
    met.air.drops = () => true;
    await met.bob.answer("EEVEE");
    met.air.run(10_000);
    return met;
  },
  async (saves) => {
    const met = await meeting(saves);
    await showBoth(met.ann, met.bob);
    await met.ann.confirm();
    return met;
  },
  cutOffWhenLocked,
  async (saves) => {
    const met = await SCENES[0](saves);
    await met.ann.choose("Call it off", "Yes", "OK");
    await met.bob.waitFor("called the trade off");
    await met.bob.dismiss();
    return met;
  },
];

test("mutated trade frames cause no trap and no change to a save", async (context) => {
  let [rounds, shown] = [0, 0];
  for (const random of fuzzRounds(process.env.SOAK ? 500 : SCENES.length * PAIRS.length)) {
    const saves = PAIRS[rounds % PAIRS.length];
    const { air, ann, bob } = await SCENES[rounds++ % SCENES.length](saves);
    air.drops = () => true;
    air.run(10_000);
    const sent = [ann, bob].map((trader) => trader.packets.filter(({ payload }) => payload[0] >> 4 === OFFER >> 4));
    for (let frames = 0; frames < FRAMES_IN_ROUND; ) {
      const side = random.below(2);
      const hearer = [bob, ann][side];
      const { from, payload } = random.pick(sent[side]);
      const forged = mutated(random, payload).subarray(0, 231);
      if (sent[side].some((real) => forged.equals(real.payload))) continue;
      // A fresh id gets an offer past the check for repeats.
      if (payload[0] === OFFER && forged.length > 9 && random.chance(0.5)) forged.set(random.bytes(8), 1);
      hearer.hear(from, forged);
      frames++;
      air.run(random.below(200));
      if (await hearer.sees("Choose yours")) {
        shown++;
        await hearer.press(Key.Confirm, Key.Right, Key.Right, Key.Right);
        if (!(await hearer.sees("Trade: "))) await hearer.press(Key.Back);
      } else if (await hearer.sees(/▶ OK/)) await hearer.press(Key.Confirm);
    }
    assert.deepEqual([ann.files.get("game.sav"), bob.files.get("game.sav")], saves);
  }
  context.diagnostic(`${rounds * FRAMES_IN_ROUND} frames`);
  assert.ok(shown > 0);
});
