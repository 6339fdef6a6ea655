import assert from "node:assert/strict";
import { test } from "node:test";
import { Team } from "@pkmn/sets";
import { Battle as Showdown } from "@pkmn/sim";
import { Battle, editSave, items, parseTeam, readSave } from "../../host/ts/index.ts";
import { buildSave, reseal } from "../support/saves.ts";
import { member, OVERUSED, UNDERDOGS } from "./teams.ts";

const partyOf = (team, more = {}) => new Battle({ teams: [team, UNDERDOGS], ...more }).view(0).sides[0].party;

test("Showdown's text gives the stats that Showdown computes", () => {
  const text = "Starmie\nLevel: 73\nEVs: 101 HP / 252 SpA / 252 SpD / 3 Spe\nIVs: 2 Atk / 23 Spe\n- Surf";
  const showdown = new Showdown({ formatid: "gen1customgame", p1: { team: Team.import(text).team } });
  const [{ maxhp: hp, storedStats: stats }] = showdown.p1.pokemon;
  const expected = { hp, attack: stats.atk, defense: stats.def, speed: stats.spe, special: stats.spa };
  assert.deepEqual(partyOf(text)[0].stats, expected);
});

test("a team reads the same however it was saved or packed", () => {
  const packed = Team.import(OVERUSED).pack();
  const variants = [
    `\ufeff${OVERUSED.replaceAll("\n", "  \r\n")}`,
    OVERUSED.replaceAll("\n", "\r"),
    `\n\n${OVERUSED.replaceAll(" ", "\u00a0").replaceAll("\n\n", "\n\t\n\n").trim()}`,
    OVERUSED.replace(/^===.*/, "")
      .replace("Tauros", "TAUROS")
      .replace("Soft-Boiled", "softboiled"),
    `${packed}\r\n`,
    `gen1ou]Classic|${packed}`,
  ];
  for (const variant of variants) assert.deepEqual(partyOf(variant), partyOf(OVERUSED));
});

const REFUSED = [
  ["Togepi\n- Pound", "unknown-species", "Togepi"],
  ["Arbok\n- Crunch", "unknown-move", "Crunch"],
  ["Snorlax @ Leftovers\n- Rest", "held-item", "Leftovers"],
  ["=== [gen2ou] Later ===\nSnorlax\n- Rest", "unknown-generation", "Generation 2"],
  ["Gyarados\nAbility: Intimidate\n- Bite", "later-mechanic", "Intimidate"],
  ["Gyarados\nJolly Nature\n- Bite", "later-mechanic", "Jolly"],
  ["Mew\nLevel: 101\n- Pound", "level", "Mew"],
  ["Mew\n", "no-moves", "Mew"],
  ["Mew\n- Pound\n\n".repeat(7), "party-full", "Mew"],
  [`Mew\n${"- Pound\n".repeat(5)}`, "invalid-team", "moves"],
  ["Mew\nDVs: 3 Atk\n- Pound", "invalid-team", "DVs: 3 Atk"],
  ["Mew\n- Pound\n\nAbba\n- Teleport", "unknown-species", "Abba"],
  ["- Pound\nMew", "invalid-team", "- Pound"],
  ["{\\rtf1\\ansi\nMew\\\n- Pound}", "invalid-team", "rich text"],
  ["Mew\nEVs: 300 HP\n- Pound", "invalid-team", "300 EVs"],
  [`${UNDERDOGS}\n${OVERUSED}`, "invalid-team", "several teams"],
  [" \n", "invalid-team", "no team"],
  [[member("Mew", ["Pound"], { dvs: { attack: 16 } })], "invalid-team", "dvs.attack"],
  [[member("Mew", ["Pound"], { nickname: "\x1b[2J" })], "invalid-team", "nickname"],
  ["\u202eweM (Mew)\n- Pound", "invalid-team", "nickname"],
  [[member("Mew", ["Pound"], { ability: "Levitate" })], "invalid-team", "ability"],
  [[member("Mew", ["Pound"], { evs: { hp: 0 } })], "invalid-team", "evs"],
  [[member("Mew", ["Pound"], { hp: 0 })], "nobody-standing", "team"],
  [new Uint8Array(32768), "invalid-save", "blank"],
];

test("what cannot be modelled is refused, with its reason and its factor", () => {
  for (const [team, reason, factor] of REFUSED) assert.throws(() => partyOf(team), { name: "Refusal", reason, factor });
  assert.throws(() => partyOf(UNDERDOGS, { weather: "Rain" }), { reason: "weather", factor: "Rain" });
  assert.throws(() => partyOf(UNDERDOGS, { generation: 3 }), { reason: "unknown-generation" });
  assert.throws(() => partyOf(UNDERDOGS, { bag: { "Dusk Ball": 1 } }), { reason: "unknown-item", factor: "Dusk Ball" });
  assert.throws(() => partyOf(UNDERDOGS, { terrain: "Grassy" }), /no option called terrain/);
  assert.throws(() => parseTeam("Mew\nLevel five"), /Line 2, "Level five"/);
});

test("a save's party battles as it is stored", () => {
  const stored = { stats: [50, 31, 32, 33, 34], hp: 20, status: 0x40, pp: [3], ppUps: [1], nickname: "Sparky" };
  const [pikachu] = partyOf(buildSave({ party: [member("pikachu", ["surf"], { level: 30, ...stored })] }));
  assert.deepEqual(pikachu, {
    ...{ species: "Pikachu", name: "Sparky", level: 30, hp: 20, maxHp: 50, status: "paralysis" },
    moves: [{ slot: 0, name: "Surf", type: "Water", pp: 3, maxPp: 18 }],
    stats: { hp: 50, attack: 31, defense: 32, speed: 33, special: 34 },
  });
});

test("a save is written and read through the package's exports", () => {
  const save = buildSave({ party: [member("mew", ["pound"])], bag: [] });
  const edited = editSave(save, (draft) => draft.addItem(items.idOf("Poke Ball"), 3));
  assert.deepEqual(readSave(edited).save.bag, [[4, 3]]);
});

test("any letter that a save can hold in a nickname gets into a battle", () => {
  const save = buildSave({ party: [member("mew", ["pound"], { nickname: "QQ" })] });
  const nickname = Buffer.from(save).indexOf(Uint8Array.of(0x90, 0x90, 0x50));
  for (let first = 0; first < 256; first += 8) {
    save.set([...Array.from({ length: 8 }, (_, at) => first + at), 0x50], nickname);
    const { text } = readSave(reseal(save)).save.party[0].nickname;
    assert.equal(partyOf(reseal(save))[0].name, text || "Mew");
  }
});
