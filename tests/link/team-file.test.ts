import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Team } from "@pkmn/sets";
import { partyBytes } from "../../data/duel-party.ts";
import { Air } from "../../harness/radio-simulator/air.ts";
import { Key } from "../../host/ts/handheld.ts";
import { recordOf } from "../../host/ts/library/enlist.ts";
import { editionOf, newEngine } from "../../host/ts/library/setup.ts";
import { membersOf } from "../../host/ts/library/team.ts";
import { Device } from "../gym/support.ts";
import { OVERUSED } from "../library/teams.ts";
import { fuzzRounds, mutated } from "../support/fuzz.ts";
import { Rival, SNORLAX, Type } from "./rival.ts";

/** A device with a challenge on its screen, for which it can be given any team.txt. */
async function challenged(generation = 1) {
  const air = new Air(1);
  const device = await Device.start(air, { generation });
  // One who challenged before would be offered the same team again.
  let node = 100;
  async function bring(text, name = "team.txt") {
    const rival = new Rival(air, ++node, generation);
    rival.party = partyBytes([SNORLAX], generation);
    for (const path of device.files.keys()) if (/^team\./i.test(path)) device.files.delete(path);
    device.files.set(name, Buffer.from(text));
    await device.goHome();
    rival.sendChallenge(device.node);
    await device.waitFor("challenges");
    await device.moveTo("Team");
    if (!(await device.sees("Team team.txt"))) await device.press(Key.Right);
    return rival;
  }
  /** The members as the device puts them on the air, and then into a battle. */
  async function sent(text, name) {
    const rival = await bring(text, name);
    await device.choose("Accept");
    assert.ok(await device.sees("Starting the duel"), `${JSON.stringify(text)}\n${await device.prose()}`);
    rival.takeAccept();
    await device.press(Key.Back);
    rival.antenna.tune({ hertz: 0 });
    rival.startBattle();
    return { party: rival.peerParty, members: rival.engine.state().sides[1].party };
  }
  async function shown(text, name) {
    (await bring(text, name)).antenna.tune({ hertz: 0 });
    return device.prose();
  }
  return { device, sent, shown };
}

const essentials = ({ species, level, stats, moves, pp, item, happiness, dvs }) =>
  JSON.stringify({ species, level, stats, moves, pp, item, happiness, dvs });

function readByTheLibrary(text, generation) {
  const engine = newEngine(editionOf(generation));
  return membersOf(text, generation).map((member) => essentials(recordOf(engine, member)));
}

const DITTO = "Ditto\n- Transform";
const TRAINED = "Starmie\nLevel: 73\nEVs: 101 HP / 40 SpA / 40 SpD / 200 Spe\nIVs: 2 Atk / 23 Spe\n- Surf";
/** Each is read as the text after it, or else as `DITTO`. */
const FORMS = [
  ["Ditto\n- Transform\n- \n- \n- "],
  ["Ditto\n[No Ability]\n- Transform"],
  ["Ditto\n[(select ability)] @ (no item)\n- Transform"],
  ["Ditto\n– Transform"],
  ["DITTO\n• transform"],
  ["ditto @ No Item\ntrait: none\nHardy nature\n~Transform"],
  ["\ufeffDitto  \r\nAbility: No Ability  \r\n-\u00a0Transform  \r\n\r\n"],
  ["Starmie\nlevel: 73\nEVs: 101 HP / 40 SAtk / 40 SDef / 200 Spd\nivs: 2 atk / 23 Spd\n- Surf", TRAINED],
  ["Starmie\n- Surf\nEVs: 101 Hp / 40 Spa / 40 Spd / 200 Spe (Hardy)\nIVs: 2 Atk / 23 Spe\nLevel: 73", TRAINED],
  ["Starmie\nLevel: 73\nEVs: 101 HP / 40 Spc / 200 Speed\nIVs: 2 Attack / 23 Spe\n- Surf", TRAINED],
  ["```\n# Mine\nDitto\n\nShiny: false\n\n\u200b- Transform\n```"],
  ["Starmie\nLevel 73\nEVs = 101 HP / 40 Spc / 200 Spe /\nIVs 2 Atk, 23 Spe\n- Surf", TRAINED],
  ["Nidoran (F)\n- Tackle\nItem: 1 (Ditto)\n- Transform", "Nidoran-F\n- Tackle\n\nDitto\n- Transform"],
  [OVERUSED.replace(/^=.*/, ""), OVERUSED.replace(/^=.*/, "")],
];
const SECOND_FORMS = [
  "Zapdos @ Leftovers\n- Hidden Power [Ice]\n- Thunder\n- Rest\n- Sleep Talk",
  "Zapdos\n[No Ability] @ Miracle Berry\n- Hidden Power Water",
  "Zapdos\n– Hidden Power (Ice)",
  "Lax (Snorlax) (F) @ Mint Berry\n- Frustration\n- Curse",
  "Gyarados (M)\nShiny: Yes\nHappiness: 70\n- Return",
  "Marowak @ Thick Club\nIVs: 26 Atk / 26 Def\n- Hidden Power [Bug]\n\nPorygon2\n- Recover",
].map((text) => [text, text]);

for (const [generation, forms] of [
  [1, FORMS],
  [2, [...FORMS, ...SECOND_FORMS]],
]) {
  it(`the card and the library read a Generation ${generation} team alike, however it is written`, async () => {
    const { sent } = await challenged(generation);
    for (const [text, clean = DITTO] of forms) {
      const expected = readByTheLibrary(clean, generation);
      assert.deepEqual(readByTheLibrary(text, generation), expected, text);
      assert.deepEqual((await sent(text)).members.map(essentials), expected, text);
    }
  });
}

describe("team.txt", () => {
  it("gives its nicknames, under any usual name, and passes over the other generation's team", async () => {
    const { sent } = await challenged();
    const { party } = await sent(`=== [gen2ou] Later ===\nTogepi\n- Charm\n\n${OVERUSED}`, "TEAM.TXT.txt");
    assert.deepEqual([party[0], party.includes("\x04Bull")], [3, true]);
    assert.ok((await sent("Level’s (Nidoran♀)\n- Tackle")).party.includes("Level's"));
  });

  it("is found under a name in any other case, if it was there at the start", async () => {
    const { device, sent } = await challenged();
    device.files.set("team.TXT", Buffer.from(OVERUSED));
    device.board.card.sync();
    await device.restart();
    await device.board.wait(11_000);
    assert.deepEqual((await sent(OVERUSED, "team.TXT")).party, (await sent(OVERUSED)).party);
  });

  it("names the line and the cause of an error, and is not brought", async () => {
    const { device, shown } = await challenged();
    for (const [text, error, name] of [
      ["Togepi\n- Pound", 'line 1: "Togepi" is not a species'],
      ["Arbok\n- Crunch", 'line 2: "Crunch" is not a move'],
      ["Snorlax @ Leftovers\n- Rest", "line 1: Generation 1 has no held items"],
      ["Gyarados\nJolly Nature\n- Bite", 'line 2: "Jolly" belongs to a later'],
      ["Gyarados\n[Intimidate]\n- Bite", 'line 2: "[Intimidate]" belongs to a later'],
      ["Mew\nLevel: 101\n- Pound", "line 2: a level from 1 to 100"],
      ["Mew\nEVs: 300 HP\n- Pound", "from 0 to 255"],
      ["Mew\nEVs: 3 Luck\n- Pound", '"3 Luck" is not like'],
      ["\nMew\n\nAbra\n- Teleport", "line 2: Mew needs a move"],
      ["- Pound", "belongs under a species"],
      ["Mew\n- Pound\n\n".repeat(7), "line 19: a team has at most six"],
      [OVERUSED + OVERUSED, "a second team"],
      ["=== [gen2ou] Later ===\nSnorlax\n- Rest", "without a team for Generation 1"],
      [Team.import(OVERUSED).pack(), "packed format"],
      [Buffer.from(`\ufeff${DITTO}`, "utf16le"), "Save the file as UTF-8"],
      ["{\\rtf1\\ansi Ditto}", "rich text"],
      ["{\\rtf1\\ansi Ditto}", "rich text", "team.rtf"],
    ]) {
      assert.ok((await shown(text, name)).includes(error), `${error}\n${await device.prose()}`);
    }
    await device.choose("Accept");
    await device.board.wait(5_000);
    assert.deepEqual(device.packets(Type.Accept), []);
  });

  it("is read or refused whatever damage it has", async () => {
    const { shown } = await challenged();
    for (const random of fuzzRounds(60)) {
      const text = mutated(random, random.pick(FORMS)[0]);
      assert.match(await shown(text), /Decline (team.txt, line \d+: |[A-Z])/, JSON.stringify(text.toString()));
    }
  });
});
