// The promise: no fault of the air or the power loses or doubles a creature.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { isMainMenu } from "../../harness/playthrough.ts";
import { Key } from "../../host/ts/handheld.ts";
import { buildGen2Save, LAYOUTS } from "../support/gen2-saves.ts";
import { seeded } from "../support/random.ts";
import { nameField } from "../support/saves.ts";
import { ANNS, BOBS, MINUTE, meeting, oneCard, partyIn } from "./support.ts";

const { SOAK } = process.env;
/** A quick run cuts at every so many writes. */
const STRIDE = SOAK ? 1 : 11;

const BOBS_SECOND = buildGen2Save({ id: 222, party: [{ species: "eevee", level: 25 }, { species: "onix" }] });
const ANNS_SECOND = buildGen2Save({
  id: 111,
  party: [
    { species: "kadabra", level: 20, nickname: "SPOON", moves: ["confusion"] },
    { species: "pidgey", moves: ["gust"] },
  ],
});
const NAMES = ["SPOON", "PIDGEY", "EEVEE", "ONIX"];
const [UNTRADED, TRADED] = ["SPOON PIDGEY, EEVEE ONIX", "PIDGEY EEVEE, ONIX SPOON"];

function holdings(...files) {
  const nameOf = ({ nickname }) => NAMES.find((name) => nameField(name).join() === nickname.join());
  const partyOf = (file) => partyIn(file, file[0x2008] === 0x63 ? LAYOUTS.gs : undefined);
  return files.map((file) => partyOf(file).map(nameOf).join(" ")).join(", ");
}

/** Takes the next step of a player who wants the trade, and says whether the player is at rest. */
async function goOn(trader, member) {
  if (!trader.board.isOn) trader.board.switchOn();
  const screen = await trader.prose();
  const entry = ["Choose yours", "Confirm the trade", "Open the other save"].find((label) => screen.includes(label));
  if (isMainMenu(await trader.text()) && !screen.includes("unfinished")) return true;
  if (screen.includes("Offer it?")) await trader.choose("Yes");
  else if (/▶ ?OK/.test(screen)) await trader.press(Key.Confirm);
  else if (screen.includes("Offer which?")) await trader.choose(member);
  else if (entry) await trader.choose(entry);
  else if (screen.includes("Choose a save")) await trader.choose("a.sav");
  else if (/Press Enter|Which language/.test(screen)) await trader.press(Key.Confirm);
  else if (!screen.includes("Trade: ")) await trader.press(Key.Back);
  await trader.board.settle();
  return false;
}

/** Lets two players go on until both are at rest. `meddle` comes between their steps. */
async function playOut({ air, ann, bob }, meddle = async () => {}) {
  for (const start = air.now; air.now - start < 600 * MINUTE; air.run(4000)) {
    const rests = [await goOn(ann, "SPOON"), await goOn(bob, "EEVEE")];
    if (rests.every(Boolean)) return holdings(ann.files.get("game.sav"), bob.files.get("game.sav"));
    await meddle();
  }
  assert.fail(`The trade never ended:\n${await ann.text()}\n${await bob.text()}`);
}

async function begin(second, first = ANNS, seed = 1) {
  const met = await meeting([first, second], { seed });
  await met.ann.pick("SPOON");
  return met;
}

describe("no creature is lost or doubled", () => {
  it("in bad weather, with restarts and partings, unless a player settles it alone", async (context) => {
    const tally = {};
    for (let seed = 0; seed < (SOAK ? 2000 : 16); seed++) {
      const random = seeded(seed);
      const met = await begin(random.pick([BOBS, BOBS_SECOND]), random.pick([ANNS, ANNS_SECOND]), seed);
      Object.assign(met.air.weather, { loss: (seed % 6) / 10, duplicates: 0.1, reordering: 0.1 });
      const mayRestart = random.chance(0.3);
      const maySettle = random.chance(0.3);
      let [partedUntil, isSettled] = [0, false];
      met.air.drops = () => met.air.now < partedUntil;
      const ending = await playOut(met, async () => {
        const trader = random.pick([met.ann, met.bob]);
        if (mayRestart && random.chance(0.08)) trader.board.reboot();
        if (!(await trader.sees("Both said yes"))) return;
        if (partedUntil === 0 && random.chance(0.5)) partedUntil = met.air.now + random.below(20) * MINUTE;
        if (!maySettle || !random.chance(0.5)) return;
        await trader.choose(random.pick(["Finish alone", "Cancel alone"]), "Yes");
        isSettled = true;
      });
      const disagreed = ["PIDGEY EEVEE, EEVEE ONIX", "SPOON PIDGEY, ONIX SPOON"];
      assert.ok([TRADED, UNTRADED, ...(isSettled ? disagreed : [])].includes(ending), `seed ${seed}: ${ending}`);
      const kind = ending === TRADED ? "traded" : ending === UNTRADED ? "untraded" : "disagreed";
      const cause = isSettled ? "settled alone" : mayRestart ? "with restarts" : "by the air alone";
      tally[`${kind}, ${cause}`] = (tally[`${kind}, ${cause}`] ?? 0) + 1;
    }
    context.diagnostic(JSON.stringify(tally));
    assert.ok(tally["traded, by the air alone"] > 10 * (tally["untraded, by the air alone"] ?? 0));
  });

  for (const [side, second] of [
    ["ann", BOBS],
    ["bob", BOBS],
    ["bob", BOBS_SECOND],
  ]) {
    const who = `${side}${second === BOBS ? "" : " in the Time Capsule"}`;

    it(`by a power cut at any write of ${who}`, async (context) => {
      const endings = new Set();
      let at = 0;
      for (let isCut = true; isCut; at += STRIDE) {
        for (const tears of SOAK ? [false, true] : [at % 2 === 1]) {
          const met = await begin(second);
          const { board } = met[side];
          board.cut = { at: board.changes + at, tears };
          endings.add(await playOut(met));
          isCut = board.changes > board.cut.at;
        }
      }
      context.diagnostic(`${at} places`);
      assert.deepEqual([...endings].sort(), [TRADED, UNTRADED]);
    });

    it(`by a power cut of ${who} at any packet`, async (context) => {
      const endings = new Set();
      let at = 0;
      for (let isCut = true; isCut; at++) {
        for (const isHeard of SOAK ? [false, true] : [at % 2 === 1]) {
          const met = await begin(second);
          let packets = 0;
          met.air.drops = () => {
            if (packets++ !== at) return false;
            met.air.after(0, () => met[side].board.switchOff());
            return !isHeard;
          };
          endings.add(await playOut(met));
          isCut = packets > at;
        }
      }
      context.diagnostic(`${at} places`);
      assert.deepEqual([...endings].sort(), [TRADED, UNTRADED]);
    });
  }

  for (const second of [BOBS, BOBS_SECOND]) {
    it(`by a power cut at any write of a trade on one card${second === BOBS ? "" : ", between generations"}`, async (context) => {
      const endings = new Set();
      let at = 0;
      for (let isCut = true; isCut; at += 2 * STRIDE - 1) {
        for (const tears of SOAK ? [false, true] : [at % 2 === 1]) {
          const trader = await oneCard(ANNS, second);
          trader.board.cut = { at: trader.board.changes + at, tears };
          await trader.pickForSave("b.sav", "SPOON");
          for (let steps = 0; !(await goOn(trader, "EEVEE")); steps++) assert.ok(steps < 50, await trader.text());
          isCut = trader.board.changes > trader.board.cut.at;
          endings.add(holdings(trader.files.get("a.sav"), trader.files.get("b.sav")));
        }
      }
      context.diagnostic(`${at} places`);
      assert.deepEqual([...endings].sort(), [TRADED, UNTRADED]);
    });
  }
});
