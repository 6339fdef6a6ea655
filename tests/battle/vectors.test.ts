// Each test here reads what the cartridge's own routines returned, or its tables, in tests/samples/.
import assert from "node:assert/strict";
import { test } from "node:test";
import { TYPES } from "../../data/gen1/tables/types.ts";
import { Action, itemAction } from "../../host/ts/engine/actions.ts";
import { STATUS_BITS } from "../../host/ts/engine/layout.ts";
import { newEngine } from "../../host/ts/library/setup.ts";
import { sampleJson } from "../support/files.ts";
import { residentTable } from "../support/tables.ts";

const SPLASH = 150;
const TELEPORT = 100;
const engine = newEngine();

function wildBattle(player, wild) {
  engine.begin("wild", 0);
  for (const [side, { speed, maxHp = 100, move = SPLASH, ...rest }] of [player, wild].entries()) {
    const stats = [maxHp, 50, 50, speed, 50];
    engine.enlist(side, { species: 1, level: 50, hp: maxHp, status: 0, moves: [move], pp: [40], stats, ...rest });
  }
  engine.start();
}

const eventOf = (kind) => engine.events().find((event) => event.kind === kind);

test("stats equal the cartridge's", () => {
  for (const { species, level, dvs, stat_exp, stats } of sampleJson("cartridge/vectors/stats.json")) {
    const packed = (dvs.attack << 12) | (dvs.defense << 8) | (dvs.speed << 4) | dvs.special;
    engine.begin("link", 0);
    engine.enlistBuild(0, { species, level, dvs: packed, statExp: Object.values(stat_exp), moves: [1], ppUps: [] });
    assert.deepEqual(engine.state().sides[0].party[0].stats, Object.values(stats));
  }
});

test("balls catch and shake as on the cartridge", () => {
  for (const vector of sampleJson("cartridge/vectors/catch.json")) {
    const { ball, species, max_hp, hp, status, random, caught, shakes } = vector;
    wildBattle({ speed: 2 }, { speed: 1, species, maxHp: max_hp, hp, status: STATUS_BITS[status] });
    const drawn = engine.playOnTape(itemAction(ball), engine.exports.pickAction(1), random);
    const { detail, amount } = eventOf("ball-throw");
    const paralysisRolls = Number(!caught && status === "paralysis");
    assert.deepEqual(
      [!!detail, amount, drawn - paralysisRolls],
      [caught, shakes, random.length],
      JSON.stringify(vector),
    );
  }
});

test("running works as on the cartridge", () => {
  const ATTEMPTS_OFFSET = 17;
  for (const vector of sampleJson("cartridge/vectors/run.json")) {
    wildBattle({ speed: vector.speed }, { speed: vector.wild_speed });
    engine.restore(engine.snapshot().fill(vector.earlier_attempts, ATTEMPTS_OFFSET, ATTEMPTS_OFFSET + 1));
    const drawn = engine.playOnTape(Action.Run, Action.Move, vector.random);
    const escaped = engine.state().endReason === "run";
    assert.deepEqual([escaped, drawn], [vector.escaped, vector.random.length], JSON.stringify(vector));
  }
});

test("Teleport ends wild battles as on the cartridge", () => {
  for (const vector of sampleJson("cartridge/vectors/flee-move.json")) {
    const sides = [
      { speed: 2, level: vector.user_level, move: TELEPORT },
      { speed: 1, level: vector.target_level },
    ];
    wildBattle(...(vector.user === "player" ? sides : sides.reverse()));
    const drawn = engine.playOnTape(Action.Move, Action.Move, vector.random);
    const escaped = engine.state().endReason === "flee";
    assert.deepEqual([escaped, drawn], [vector.escaped, vector.random.length], JSON.stringify(vector));
  }
});

const typeId = (name) => TYPES.findIndex((type) => type.toLowerCase() === name);

test("the species table equals the cartridge's", () => {
  const growths = ["medium_fast", "medium_slow", "fast", "slow"];
  const expected = sampleJson("cartridge/species.json").map(({ base_stats, types, ...one }) => [
    ...Object.values(base_stats),
    one.catch_rate,
    typeId(types[0]),
    typeId(types.at(-1)),
    one.index,
    one.exp_yield,
    growths.indexOf(one.growth),
    0,
  ]);
  assert.deepEqual(residentTable("rules", "SPECIES_TABLE", 12).slice(1), expected);
});

test("the move table equals the cartridge's", () => {
  const ours = residentTable("rules", "MOVE_TABLE", 8).slice(1);
  for (const { id, effect, power, type, accuracy, high_critical, pp } of sampleJson("cartridge/moves.json")) {
    const [, , argument, ...numbers] = ours[id - 1];
    assert.deepEqual(numbers, [power, typeId(type), accuracy, Number(high_critical), pp], `move ${id}`);
    const chance = effect.match(/(?<!down)_chance_(\d+)/);
    if (chance) assert.equal(argument, Number(chance[1]), `move ${id}`);
  }
});

test("the type chart equals the cartridge's, in its order", () => {
  const expected = TYPES.map(() => TYPES.map(() => 0));
  for (const { attack, defender, tenths } of sampleJson("cartridge/type-chart.json")) {
    const row = expected[typeId(attack)];
    row[typeId(defender)] = ((row.filter(Boolean).length + 1) << 4) | (tenths / 5);
  }
  assert.deepEqual(residentTable("rules", "TYPE_CHART", 16), expected);
});
