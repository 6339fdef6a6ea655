import assert from "node:assert/strict";
import { describe, it, test } from "node:test";
import { randomBuild, startTeams } from "../../bench/teams.ts";
import { Action, itemAction } from "../../host/ts/engine/actions.ts";
import { GEN1 } from "../../host/ts/engine/gen1.ts";
import { GEN2 } from "../../host/ts/engine/gen2.ts";
import { STATUS_BITS, statusName } from "../../host/ts/engine/layout.ts";
import { NOBODY } from "../../host/ts/generated/battle.ts";
import { newEngine } from "../../host/ts/library/setup.ts";
import { seeded } from "../support/random.ts";

const BATTLES = process.env.SOAK ? 20_000 : 150;
const engine = newEngine();

function randomAction(engine, random, side) {
  const actions = engine.legalActions(side).filter((action) => action !== Action.Forfeit);
  assert.notEqual(actions.length, 0, "a legal action exists");
  for (;;) {
    const action = random.pick(actions);
    if (action === Action.Run && random.chance(0.9)) continue;
    const chosen =
      action === Action.Item
        ? itemAction(random.below(engine.edition === GEN1 ? 84 : 180), random.below(6), random.below(4))
        : action;
    if (engine.exports.refusalOf(side, chosen) === 0) return chosen;
  }
}

/** Yields each step's actions before they are played, over battles of every kind, size and level. */
function* steps(engine, name) {
  const random = seeded(name);
  for (let count = 0; count < BATTLES; count++) {
    const team = () =>
      Array.from({ length: 1 + random.below(6) }, () =>
        randomBuild(random, 1 + random.below(100), engine.edition.generation),
      );
    const kind = random.pick(["link", "link", "trainer", "wild"]);
    startTeams(engine, [team(), team()], random.below(2 ** 32), { kind, turnLimit: 150 });
    while (engine.exports.legalActions(0)) yield [randomAction(engine, random, 0), randomAction(engine, random, 1)];
  }
}

for (const edition of [GEN1, GEN2]) {
  describe(`Generation ${edition.generation}`, () => {
    const engine = newEngine(edition);

    it("the same state and actions give the same bytes, in another instance with events off", () => {
      const silent = newEngine(edition);
      silent.exports.recordEvents(false);
      for (const actions of steps(engine, "same")) {
        silent.restore(engine.snapshot());
        for (const each of [engine, silent]) each.play(...actions);
        assert.equal(Buffer.compare(silent.snapshot(), engine.snapshot()), 0);
      }
    });

    it("HP and stages stay in range, and exactly those with HP are standing", () => {
      for (const actions of steps(engine, "range")) {
        engine.play(...actions);
        for (const { party, standing, stages, activeSlot } of engine.state().sides) {
          // In Generation 2 the one on the field can be left with no HP, and not be seen to faint yet.
          const mayLinger = (slot) => edition === GEN2 && slot === activeSlot && party[slot].hp === 0;
          assert.ok(
            party.every(
              ({ hp, stats }, slot) =>
                hp <= stats[0] && (mayLinger(slot) || hp > 0 === Boolean((standing >> slot) & 1)),
            ),
          );
          assert.ok(stages.every((stage) => Math.abs(stage) <= 6));
        }
      }
    });

    it("a refusal changes neither the state nor the events", () => {
      const random = seeded("refused");
      let refusals = 0;
      for (const actions of steps(engine, "refusal")) {
        const side = random.below(2);
        const wrong = random.below(random.pick([16, 64, 2 ** 32]));
        if (engine.exports.refusalOf(side, wrong)) {
          const before = [engine.snapshot(), engine.events()];
          assert.throws(() => engine.play(...actions.with(side, wrong)), { message: /\w\.$/ });
          assert.deepEqual([engine.snapshot(), engine.events()], before);
          refusals++;
        }
        engine.play(...actions);
      }
      assert.ok(refusals > BATTLES);
    });

    it("a client that follows only the events knows HP, status, stages and volatiles", () => {
      const known = ({ party, activeSlot, stages, volatiles }) => ({
        members: party.map(({ hp, status }) => ({ hp, status: statusName(status) })),
        ...{ activeSlot, stages, volatiles: new Set(volatiles) },
      });
      for (const actions of steps(engine, "events")) {
        const sides = engine.state().sides.map(known);
        engine.play(...actions);
        for (const [index, { kind, side, slot, code, detail, value }] of engine.events().entries()) {
          const own = sides[side];
          if (kind === "damage" || kind === "heal") own.members[slot].hp = value;
          if (kind === "status") own.members[slot].status = statusName(code);
          if (kind === "stat-stage") own.stages[code] = value - 6;
          if (kind === "volatile") own.volatiles[detail ? "add" : "delete"](edition.volatiles[code]);
          if (kind === "send-out")
            Object.assign(own, { activeSlot: slot, stages: edition.stagedStats.map(() => 0), volatiles: new Set() });
          if (kind === "faint") Object.assign(own.members[slot], { status: "none" }) && own.volatiles.clear();
          if (kind === "text") assert.match(engine.narrate(index, 0), /^[A-Z][^{]+[.!]$/);
        }
        const state = engine.state();
        if (state.endReason === "none") assert.deepEqual(sides, state.sides.map(known));
      }
    });
  });
}

test("the state fits in 512 bytes", () => assert.ok(engine.snapshot().length <= 512));

test("a view holds nothing that the viewer has not been shown", () => {
  let used = [];
  for (const actions of steps(engine, "view")) {
    if (engine.state().turn === 0) used = [new Set(), new Set()];
    engine.play(...actions);
    for (const event of engine.events()) {
      const names = event.kind === "text" && ["UsesMove", "Charges", "Hides"].includes(engine.lineName(event));
      if (names) used[event.side].add(event.amount);
    }
    for (const [viewer, side] of [
      [0, 1],
      [1, 0],
      [NOBODY, 0],
    ]) {
      const other = engine.view(viewer).sides[side];
      for (const { moves, pp, stats, status } of other.party) {
        assert.ok(moves.every((move) => move === 0 || used[side].has(move)));
        assert.ok([...pp, ...stats.slice(1)].every((number) => number === 0));
        assert.ok(Object.values(STATUS_BITS).includes(status));
      }
      assert.ok(
        [...other.currentPp, ...other.working, other.confusionTurns, other.turnsLeft].every((number) => !number),
      );
    }
  }
});

test("a party that the rules do not cover is refused by name", () => {
  const sound = { species: 25, level: 5, stats: [20, 9, 9, 9, 9], hp: 20, moves: [84], pp: [30], status: 0 };
  const errors = [
    [{ species: 152 }, "unknown-species", /152/],
    [{ moves: [84, 166] }, "unknown-move", /166/],
    [{ level: 101 }, "level", /101/],
    [{ moves: [] }, "no-moves", /Pikachu/],
    [{ hp: 21 }, "stats", /Pikachu/],
    [{ status: 0x18 }, "status", /Pikachu/],
  ];
  engine.begin("link", 0);
  const before = engine.snapshot();
  for (const [error, reason, message] of errors) {
    assert.throws(() => engine.enlist(0, { ...sound, ...error }), { reason, message });
  }
  assert.throws(() => engine.start(), { reason: "nobody-standing" });
  assert.throws(() => engine.play(0, 0), { reason: "not-running" });
  assert.deepEqual(engine.snapshot(), before);
});

test("the chance shown for a ball is the share of throws that catch", () => {
  const random = seeded("balls");
  for (const [ball, species, hp, status] of [
    [4, 16, 60, 0],
    [3, 143, 5, 0x40],
    [2, 150, 30, 3],
  ]) {
    const wild = { species, level: 20, stats: [60, 9, 9, 9, 9], hp, moves: [150], pp: [40], status };
    engine.begin("wild", 0);
    for (const side of [0, 1]) engine.enlist(side, wild);
    engine.start();
    const [fresh, shown, throws] = [engine.snapshot(), engine.exports.catchChance(ball) / 1e4, 10_000];
    let caught = 0;
    for (let count = 0; count < throws; count++) {
      engine.restore(fresh);
      engine.exports.reseed(random.below(2 ** 32));
      engine.play(itemAction(ball), engine.legalActions(1)[0]);
      caught += Number(engine.exports.legalActions(0) === 0);
    }
    assert.ok(Math.abs(caught / throws - shown) < 0.02, `${caught} caught at ${shown}`);
  }
});
