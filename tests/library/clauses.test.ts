import assert from "node:assert/strict";
import { test } from "node:test";
import { Battle } from "../../host/ts/index.ts";
import { member, move } from "./teams.ts";

const switchTo = (index) => ({ kind: "switch", index });

for (const generation of [1, 2]) {
  /** Side 0 uses its first move until the one that side 1 has out gets a status, or it is plain that none will come. */
  function battleOf(attacker, clauses) {
    const victims = ["Chansey", "Snorlax", "Lickitung"].map((species) =>
      member(species, ["Splash", "Rest", "Substitute"]),
    );
    const battle = new Battle({ generation, clauses, seed: 1, teams: [[attacker], victims] });
    const lines = [];
    const turn = (first, second) => {
      battle.choose(0, first);
      battle.choose(1, second);
      lines.push(...battle.events(null).flatMap(({ text }) => text ?? []));
    };
    const statuses = () => battle.view(1).sides[1].party.map(({ status }) => status);
    return { battle, turn, statuses, said: (line) => lines.join().includes(line) };
  }

  const SPORE = member("Parasect", ["Spore", "Splash"], { level: 5 });

  test(`the Sleep Clause of Generation ${generation} lets one sleep at a time, until it wakes`, () => {
    for (const clauses of [[], ["sleep"]]) {
      const { battle, turn, statuses, said } = battleOf(SPORE, clauses);
      turn(move(0), move(0));
      turn(move(0), switchTo(1));
      assert.deepEqual(statuses(), ["sleep", clauses.length ? null : "sleep", null]);
      assert.equal(said("The Sleep Clause spares"), clauses.length > 0);
      assert.deepEqual(Battle.restore(battle.snapshot()).view(1), battle.view(1));
      turn(move(1), switchTo(0));
      while (statuses()[0]) turn(move(1), move(0));
      turn(move(0), switchTo(2));
      assert.equal(statuses()[2], "sleep");
    }
  });

  test(`the Sleep Clause of Generation ${generation} does not count Rest, even of one that it put to sleep before`, () => {
    const { turn, statuses } = battleOf(SPORE, ["sleep"]);
    turn(move(0), move(0));
    while (statuses()[0]) turn(move(1), move(0));
    turn(move(1), move(2));
    turn(move(1), move(1));
    turn(move(0), switchTo(1));
    assert.deepEqual(statuses(), ["sleep", "sleep", null]);
  });

  test(`the Freeze Clause of Generation ${generation} lets one be frozen at a time`, () => {
    for (const clauses of [[], ["freeze"]]) {
      const outcomes = new Set();
      for (let seed = 0; seed < 80; seed++) {
        const victims = [member("Chansey", ["Splash"]), member("Snorlax", ["Splash"], { status: "freeze" })];
        const teams = [[member("Seel", ["Ice Beam"], { level: 5 })], victims];
        const battle = new Battle({ generation, clauses, seed, teams });
        for (const side of [0, 1]) battle.choose(side, move(0));
        if (battle.view(1).sides[1].party[0].status) outcomes.add("frozen");
        if (battle.events(1).some(({ text }) => text?.includes("Freeze Clause spares"))) outcomes.add("spared");
      }
      assert.deepEqual([...outcomes], [clauses.length ? "spared" : "frozen"]);
    }
  });

  test(`the Species Clause of Generation ${generation} refuses a species twice in one party`, () => {
    const [mew, ditto] = [member("Mew", ["Pound"]), member("Ditto", ["Transform"])];
    const begin = (team, clauses) => new Battle({ generation, clauses, teams: [[mew, ditto], team] });
    assert.throws(() => begin([mew, ditto, mew], ["species"]), { reason: "species-clause", factor: "Mew" });
    assert.equal(begin([mew, ditto], ["species"]).result, null);
    assert.equal(begin([mew, mew], ["sleep", "freeze"]).result, null);
    assert.throws(() => begin([mew], ["evasion"]), { reason: "unknown-clause", factor: "evasion" });
  });
}
