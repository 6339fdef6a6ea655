import assert from "node:assert/strict";
import { test } from "node:test";
import { randomBuild, randomTeam, startTeams } from "../../bench/teams.ts";
import { clever, simple, winRate } from "../../bench/win-rate.ts";
import { itemId } from "../../data/gen2/tables/items.ts";
import { Action } from "../../host/ts/engine/actions.ts";
import { editionOf, newEngine } from "../../host/ts/library/setup.ts";
import { moveNumber, numberOf } from "../league/gen2.ts";
import { seeded } from "../support/random.ts";

const engine = newEngine(editionOf(2));
const { pickAction, searchAction, legalActions } = engine.exports;

const build = (species, ...moves) => ({
  ...{ species: numberOf(species), moves: moves.map(moveNumber) },
  ...{ level: 100, dvs: 0xfdff, statExp: [0, 0, 0, 0, 0], ppUps: [], happiness: 255 },
});

test("Simple knows of Steel and Dark, Hidden Power's type, happiness and the weather", () => {
  for (const [moves, foe, slot] of [
    [["psychic", "pound"], "umbreon", 1],
    [["sludgebomb", "pound"], "steelix", 1],
    [["strength", "hiddenpower"], "dragonite", 1],
    [["frustration", "strength", "return"], "snorlax", 2],
  ]) {
    startTeams(engine, [[build("mew", ...moves)], [build(foe, "splash")]], 1);
    assert.equal(pickAction(0), Action.Move + slot, foe);
  }
  startTeams(engine, [[build("mew", "surf", "flamethrower", "splash")], [build("blissey", "sunnyday")]], 1);
  engine.play(2, 0);
  assert.equal(pickAction(0), Action.Move + 1);
});

test("neither player sees the dice, unseen members, unused moves, items or happiness, nor touches the battle", () => {
  const random = seeded("hidden");
  for (let count = 0; count < 30; count++) {
    const [own, lead] = [randomTeam(random, 2), randomBuild(random, 100, 2)];
    const choices = [0, 1].map(() => {
      const { moves, happiness } = randomBuild(random, 100, 2);
      const disguised = {
        ...lead,
        moves,
        happiness,
        item: itemId(random.pick(["Quick Claw", "Bright Powder", "Leftovers"])),
      };
      startTeams(engine, [own, randomTeam(random, 2).with(0, disguised)], random.below(2 ** 32));
      const before = [engine.snapshot(), engine.events()];
      const chosen = [pickAction(0), searchAction(0, count)];
      assert.deepEqual([engine.snapshot(), engine.events()], before);
      return chosen;
    });
    assert.deepEqual(choices[0], choices[1]);
  }
});

test("Clever beats Simple in Generation 2", () => {
  const { percent } = winRate(clever, simple, 30, "minds", 2);
  assert.ok(percent >= 65, `${percent}%`);
});

test("Clever decides where turns are interrupted, and where members are dragged in, trapped or left with no move", () => {
  const awkward =
    "batonpass batonpass roar pursuit spikes futuresight perishsong meanlook encore disable transform sketch sleeptalk rest beatup destinybond explosion metronome";
  const random = seeded("awkward");
  const member = () => build("mew", ...new Set([0, 1].map(() => random.pick(awkward.split(" ")))));
  const team = () => Array.from({ length: 1 + random.below(3) }, member);
  for (let count = 0; count < (process.env.SOAK ? 2000 : 30); count++) {
    startTeams(engine, [team(), team()], count, { turnLimit: 12 });
    while (legalActions(0)) engine.play(searchAction(0, count), searchAction(1, count));
    assert.notEqual(engine.state().endReason, "none");
  }
});
