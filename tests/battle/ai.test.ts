import assert from "node:assert/strict";
import { test } from "node:test";
import { tacticalAction } from "../../bench/tactician.ts";
import { randomBuild, randomTeam, startTeams } from "../../bench/teams.ts";
import { Action } from "../../host/ts/engine/actions.ts";
import { newEngine } from "../../host/ts/library/setup.ts";
import { seeded } from "../support/random.ts";

const engine = newEngine();
const { pickAction, searchAction, legalActions } = engine.exports;

const [TACKLE, SURF, THUNDERBOLT, EARTHQUAKE, SPLASH, SPORE, EXPLOSION] = [33, 57, 85, 89, 150, 147, 153];
const [RHYDON, JOLTEON, GYARADOS, MEW] = [112, 135, 130, 151];
const build = (species, ...moves) => ({ species, moves, level: 100, dvs: 0x8888, statExp: [0, 0, 0, 0, 0], ppUps: [] });

test("Simple takes the move with the highest expected damage", () => {
  const mew = build(MEW, TACKLE, THUNDERBOLT, SURF, EXPLOSION);
  for (const [foe, slot] of [
    [GYARADOS, 1],
    [RHYDON, 2],
  ]) {
    startTeams(engine, [[mew], [build(foe, SPLASH)]], 1);
    assert.equal(pickAction(0), Action.Move + slot);
  }
});

test("Clever switches out of a hopeless match-up", () => {
  startTeams(engine, [[build(JOLTEON, THUNDERBOLT), build(GYARADOS, SURF)], [build(RHYDON, EARTHQUAKE)]], 1);
  assert.equal(searchAction(0, 1), Action.Switch + 1);
});

test("Clever uses a status move where it pays", () => {
  startTeams(engine, [[build(RHYDON, TACKLE)], [build(MEW, EARTHQUAKE, SPORE)]], 1);
  assert.equal(searchAction(1, 1), Action.Move + 1);
});

test("the benchmark's tactician leaves a hopeless match-up, and opens with sleep or paralysis", () => {
  const THUNDER_WAVE = 86;
  for (const [team, foe, action] of [
    [[build(JOLTEON, THUNDERBOLT, THUNDER_WAVE), build(GYARADOS, SURF)], RHYDON, Action.Switch + 1],
    [[build(MEW, EARTHQUAKE, SPORE)], RHYDON, Action.Move + 1],
    [[build(GYARADOS, SURF, THUNDER_WAVE)], JOLTEON, Action.Move + 1],
  ]) {
    startTeams(engine, [team, [build(foe, TACKLE)]], 1);
    assert.equal(tacticalAction(engine, 0), action);
  }
});

test("no player sees the dice, unseen members or unused moves, and none touches the battle", () => {
  const random = seeded("hidden");
  for (let count = 0; count < 40; count++) {
    const [own, lead] = [randomTeam(random), randomBuild(random)];
    const choices = [0, 1].map(() => {
      const disguised = { ...lead, moves: randomBuild(random).moves };
      startTeams(engine, [own, randomTeam(random).with(0, disguised)], random.below(2 ** 32));
      const before = [engine.snapshot(), engine.events()];
      const chosen = [pickAction(0), searchAction(0, count), tacticalAction(engine, 0)];
      assert.deepEqual([engine.snapshot(), engine.events()], before);
      return chosen;
    });
    assert.deepEqual(choices[0], choices[1]);
  }
});

test("Simple and Clever choose legally at any level, and Clever beats Simple", () => {
  const random = seeded("minds");
  let wins = 0;
  for (let pair = 0; pair < 30; pair++) {
    const level = random.pick([2, 10, 50, 100]);
    const teams = [0, 1].map(() => randomTeam(random).map((member) => ({ ...member, level })));
    for (const searcher of [0, 1]) {
      startTeams(engine, teams, pair, { turnLimit: 200 });
      const choose = (side) => (side === searcher ? searchAction(side, random.below(2 ** 32)) : pickAction(side));
      while (legalActions(0)) engine.play(choose(0), choose(1));
      wins += Number(engine.state().winner === searcher);
    }
  }
  assert.ok(wins >= 39, `${wins} of 60`);
});

test("Clever decides even where copying and disabling leave a side with no move", () => {
  const [DISABLE, MIMIC, METRONOME, MIRROR_MOVE, TRANSFORM, WRAP, FLY] = [50, 102, 118, 119, 144, 35, 19];
  const random = seeded("awkward");
  const awkward = () => random.pick([DISABLE, DISABLE, TRANSFORM, TRANSFORM, MIMIC, METRONOME, MIRROR_MOVE, WRAP, FLY]);
  const team = () =>
    Array.from({ length: 3 }, () => build(MEW, ...new Set([awkward(), awkward()].slice(random.below(2)))));
  for (let count = 0; count < (process.env.SOAK ? 2000 : 30); count++) {
    startTeams(engine, [team(), team()], count, { turnLimit: 12 });
    while (legalActions(0)) engine.play(searchAction(0, count), searchAction(1, count));
    assert.notEqual(engine.state().endReason, "none");
  }
});
