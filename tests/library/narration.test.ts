import assert from "node:assert/strict";
import { test } from "node:test";
import { Battle } from "../../host/ts/index.ts";

function turnOf(generation, ...members) {
  const teams = members.map(([species, ...moves]) => [{ species, moves }]);
  const battle = new Battle({ generation, teams, seed: 1 });
  return (...slots) => {
    for (const side of battle.awaiting) battle.choose(side, { kind: "move", slot: slots[side] ?? 0 });
    return battle;
  };
}

const linesOf = (battle) => battle.events(0).flatMap(({ text }) => text ?? []);

for (const generation of [1, 2]) {
  test(`Generation ${generation} tells a critical hit and each matchup in words of their own`, () => {
    const told = (move, foe) => linesOf(turnOf(generation, ["Persian", move], [foe, "Splash"])()).join(" ");
    assert.match(told("Water Gun", "Onix"), /That is super effective!/);
    assert.match(told("Water Gun", "Lapras"), /That is not very effective\./);
    assert.match(told("Scratch", "Gengar"), /That has no effect on Foe Gengar\./);
    const turn = turnOf(generation, ["Persian", "Razor Leaf"], ["Mew", "Recover"]);
    const isCritical = (battle) => battle.events(0).some(({ critical }) => critical);
    let battle = turn();
    while (!isCritical(battle)) battle = turn();
    assert.ok(linesOf(battle).includes("That is a critical hit!"));
    assert.ok(
      linesOf(turnOf(generation, ["Ditto", "Transform"], ["Ditto", "Splash"])()).includes(
        "Ditto turns into a copy of Ditto!",
      ),
    );
  });
}

test("only its own side learns the type of a Hidden Power", () => {
  const battle = turnOf(2, ["Shuckle", "Hidden Power [Ice]"], ["Dragonite", "Splash"])();
  const typeFor = (viewer) => battle.events(viewer).find(({ move }) => move === "Hidden Power").type;
  assert.deepEqual([0, 1, null].map(typeFor), ["Ice", "Normal", "Normal"]);
  assert.equal(battle.events(1).find(({ kind }) => kind === "damage").effectiveness, 2);
  for (const viewer of [1, null])
    assert.doesNotMatch(JSON.stringify([battle.view(viewer), battle.events(viewer)]), /Ice/);
});

test("one that has transformed does not learn the other's Hidden Power by using it", () => {
  const turn = turnOf(2, ["Ditto", "Transform"], ["Shuckle", "Hidden Power [Ice]"]);
  turn();
  assert.doesNotMatch(JSON.stringify(turn().events(0)), /Ice/);
});
