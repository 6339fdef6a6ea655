import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { Teams } from "@pkmn/sets";
import { Battle, namesOf, parseTeam, teamOfSave } from "../../host/ts/index.ts";
import { tallgrass } from "../support/cli.ts";
import { buildGen2Save } from "../support/gen2-saves.ts";
import { buildSave } from "../support/saves.ts";
import { scratchFolder } from "../support/scratch.ts";

const JOHTO = `=== [gen2ou] Johto ===

Volt (Zapdos) @ Leftovers
Ability: No Ability
- Thunder
- Hidden Power [Ice]
- Rain Dance

Snorlax (M) @ Mint Berry
Shiny: Yes
Happiness: 7
- Frustration
`;
const IDLER = [{ species: "Shuckle", moves: ["Splash"], item: "Leftovers" }];

const move = (slot) => ({ kind: "move", slot });
const battleOf = (first, second = IDLER, options = {}) =>
  new Battle({ generation: 2, teams: [first, second], seed: 1, ...options });
const ownParty = (team) => battleOf(team).view(0).sides[0].party;
const play = (battle, ...actions) => {
  for (const side of battle.awaiting) battle.choose(side, actions[side] ?? move(0));
  return battle.events(0);
};

describe("a team of Generation 2", () => {
  it("is read from Showdown's text with items, gender, shininess, happiness and Hidden Power", () => {
    const [zapdos, snorlax] = ownParty(JOHTO);
    assert.deepEqual([zapdos.name, zapdos.item, zapdos.gender, zapdos.happiness], ["Volt", "Leftovers", null, 255]);
    assert.deepEqual([zapdos.moves[1].name, zapdos.moves[1].type], ["Hidden Power", "Ice"]);
    // Showdown's own figures for this set.
    assert.deepEqual(Object.values(zapdos.stats), [383, 278, 264, 298, 348, 278]);
    assert.deepEqual([snorlax.item, snorlax.happiness], ["Mint Berry", 7]);
  });

  it("reads alike when packed, and with a BOM and CRLF", () => {
    const text = "Zapdos @ Leftovers\nIVs: 26 Def\n- Thunder\n- Hidden Power [Ice]\n";
    const packed = "Zapdos||leftovers||thunder,hiddenpowerice||||,,26,,,|||";
    for (const variant of [packed, `\uFEFF${text.replaceAll("\n", "\r\n")}`, Teams.unpackTeam(packed).export()])
      assert.deepEqual(ownParty(variant), ownParty(text), variant);
  });

  it("can have a Hidden Power of each of the sixteen types", () => {
    const types =
      "Fighting Flying Poison Ground Rock Bug Ghost Steel Fire Water Grass Electric Psychic Ice Dragon Dark";
    for (const type of types.split(" "))
      assert.equal(ownParty(`Unown\n- Hidden Power [${type}]`)[0].moves[0].type, type);
  });

  it("is refused for what no DVs give, and for what is not of its generation", () => {
    for (const [team, reason, message] of [
      ["Tauros (F)\n- Tackle", "invalid-team", /cannot be female/],
      ["Mew\nShiny: Yes\n- Hidden Power [Ice]", "invalid-team", /cannot be shiny and of Hidden Power Ice/],
      ["Mew\nIVs: 0 SpA\n- Pound", "invalid-team", /SpA and SpD/],
      ["Mew @ Choice Band\n- Pound", "unknown-item", /Generation 2 has no item/],
      ["Mew\nAbility: Synchronize\n- Pound", "later-mechanic", /abilities/],
      ["Treecko\n- Pound", "unknown-species", /Treecko/],
      ["=== [gen1ou] Old ===\nMew\n- Pound", "unknown-generation", /for Generation 1/],
      [buildSave(), "invalid-save", /from Generation 1/],
    ])
      assert.throws(() => battleOf(team), { reason, message });
    assert.throws(() => parseTeam(JOHTO), { reason: "unknown-generation" });
    assert.throws(() => teamOfSave(buildGen2Save()), { reason: "invalid-save", message: /from Generation 2/ });
  });

  it("comes from a save as it stands, without its eggs", () => {
    const umbreon = { species: "umbreon", level: 30, hp: 9, status: 8, item: "Berry", happiness: 0, dvs: 0x2aaa };
    const save = buildGen2Save({
      party: [
        { species: "togepi", egg: true },
        { ...umbreon, stats: [90, 1, 2, 3, 4, 5] },
        { species: 1, item: 0x19 },
      ],
    });
    const [first, second, ...others] = ownParty(save);
    const { hp, status, item, happiness, shiny, gender, stats } = first;
    assert.deepEqual([hp, status, item, happiness, shiny, gender], [9, "poison", "Berry", 0, true, "male"]);
    assert.deepEqual([Object.values(stats), second.item, others], [[90, 1, 2, 3, 4, 5], null, []]);
  });
});

describe("a battle of Generation 2", () => {
  it("tells of weather and a move's type, and of an item only once it has acted", () => {
    const battle = battleOf(JOHTO);
    assert.deepEqual(
      play(battle, move(2)).find(({ kind }) => kind === "weather"),
      { kind: "weather", weather: "rain", turns: 5 },
    );
    assert.deepEqual(battle.view(null).weather, { kind: "rain", turns: 4 });
    assert.ok(!("item" in battle.view(0).sides[1].party[0]));
    const events = play(battle, move(1));
    assert.equal(events.find(({ kind }) => kind === "use-move").type, "Ice");
    assert.deepEqual(
      events.find(({ kind }) => kind === "held-item"),
      { kind: "held-item", side: 1, index: 0, item: "Leftovers", change: "shown" },
    );
    assert.equal(battle.view(0).sides[1].party[0].item, "Leftovers");
  });

  it("stops in mid-turn for Baton Pass, where a snapshot resumes it", () => {
    const team = [{ species: "Jolteon", moves: ["Baton Pass"] }, ...IDLER];
    const battle = battleOf(team, [{ species: "Forretress", moves: ["Spikes"] }]);
    play(battle);
    const restored = Battle.restore(JSON.parse(JSON.stringify(battle.snapshot())));
    for (const each of [battle, restored]) {
      assert.deepEqual(
        [each.awaiting, each.legalActions(0)],
        [[0], [{ kind: "switch", index: 1 }, { kind: "forfeit" }]],
      );
      play(each, { kind: "switch", index: 1 });
      assert.deepEqual([each.view(0).turnsPlayed, each.view(0).sides[0].conditions], [1, { spikes: 1 }]);
    }
  });

  it("is played to its end by either computer player, beside one of Generation 1", () => {
    const [second, first] = [battleOf(JOHTO, JOHTO), new Battle({ teams: ["Mew\n- Pound", "Mew\n- Pound"] })];
    for (const battle of [second, first]) {
      while (!battle.result)
        for (const side of battle.awaiting) battle.choose(side, battle.suggest(side, side ? "search" : "picker", 1));
    }
    assert.deepEqual(Object.keys(first.view(0).sides[0].party[0].stats).at(-1), "special");
    assert.ok(!("weather" in first.view(0)) && "weather" in second.view(0));
  });

  it("throws Generation 2's balls", () => {
    const battle = battleOf(JOHTO, [{ species: "Sentret", level: 2, moves: ["Splash"] }], {
      kind: "wild",
      bag: { "level ball": 1 },
    });
    battle.choose(0, { kind: "item", id: "Level Ball", target: 0 });
    battle.choose(1, move(0));
    assert.equal(battle.result.reason, "catch");
    assert.equal(namesOf(2).items.nameOf(159), "Level Ball");
  });
});

it("simulate takes its generation from a save or a heading, and names a file of the other", () => {
  const folder = scratchFolder();
  const files = { "johto.txt": JOHTO, "gold.sav": buildGen2Save(), "red.sav": buildSave() };
  const [johto, gold, red] = Object.entries(files).map(([name, contents]) => {
    writeFileSync(join(folder, name), contents);
    return join(folder, name);
  });
  assert.deepEqual(
    JSON.parse(tallgrass(["simulate", gold, johto, "-n", "10", "--threads", "1", "--json"]).stdout).wins,
    [0, 10],
  );
  assert.match(tallgrass(["simulate", johto, red]).stderr, /red\.sav: The save is from Generation 1/);
});
