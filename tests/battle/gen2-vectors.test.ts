// Each test here reads what Crystal's own routines returned, or its tables, in tests/samples/.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Dex } from "@pkmn/dex";
import { BOOSTING_ITEMS, ITEMS, itemId } from "../../data/gen2/tables/items.ts";
import { EFFECTS } from "../../data/gen2/tables/moves.ts";
import { GROWTHS } from "../../data/gen2/tables/species.ts";
import { TYPES } from "../../data/gen2/tables/types.ts";
import { learnableMoves } from "../../data/parts/duel.ts";
import { Action, itemAction } from "../../host/ts/engine/actions.ts";
import { GEN2, GENDERS } from "../../host/ts/engine/gen2.ts";
import { STATUS_BITS } from "../../host/ts/engine/layout.ts";
import { BattleRecord, MoveTrait } from "../../host/ts/generated/gen2/battle.ts";
import { newEngine } from "../../host/ts/library/setup.ts";
import { sampleJson } from "../support/files.ts";
import { residentTable } from "../support/tables.ts";

const [SPLASH, SKETCH, HIDDEN_POWER] = [150, 166, 237];
const engine = newEngine(GEN2);
const record = new BattleRecord(new DataView(engine.exports.memory.buffer), engine.exports.STATE.value);

const packed = ({ attack, defense, speed, special }) => (attack << 12) | (defense << 8) | (speed << 4) | special;
const typeId = (name) => TYPES.findIndex((type) => type.toLowerCase() === name);
const eventOf = (kind) => engine.events().find((event) => event.kind === kind);

function begin(kind, ...members) {
  engine.begin(kind, 0);
  for (const [side, { speed = 50, maxHp = 100, attack = 50, defense = 50, ...rest }] of members.entries()) {
    const stats = [maxHp, attack, defense, speed, attack, defense];
    engine.enlist(side, { species: 1, level: 50, hp: maxHp, status: 0, moves: [SPLASH], pp: [40], stats, ...rest });
  }
  engine.start();
}

test("stats and gender equal the cartridge's", () => {
  for (const { species, level, dvs, stat_exp, stats, gender } of sampleJson("crystal/vectors/stats.json")) {
    engine.begin("link", 0);
    engine.enlistBuild(0, {
      species,
      level,
      dvs: packed(dvs),
      statExp: Object.values(stat_exp),
      moves: [1],
      ppUps: [],
    });
    assert.deepEqual(engine.state().sides[0].party[0].stats, Object.values(stats));
    assert.equal(GENDERS[engine.exports.genderOf(species, packed(dvs))] ?? "none", gender ?? "none");
  }
});

test("Hidden Power has the cartridge's type and power", () => {
  const [DITTO, PLAIN, TOP] = [132, 255, 255];
  for (const { dvs, type, power } of sampleJson("crystal/vectors/hidden-power.json")) {
    // These stats make the damage 2 more than the power. Only Fighting and Ghost change that against a Ditto.
    const user = { species: DITTO, level: 100, attack: 50, speed: 99, dvs: packed(dvs), moves: [HIDDEN_POWER] };
    begin("link", user, { species: DITTO, maxHp: 500, defense: 42 });
    engine.playOnTape(Action.Move, Action.Move, [PLAIN, TOP]);
    assert.equal(eventOf("use-move").amount, typeId(type));
    assert.equal(eventOf("damage")?.amount ?? 0, (power + 2) * ({ fighting: 2, ghost: 0 }[type] ?? 1));
  }
});

test("balls catch and shake as on the cartridge", () => {
  for (const vector of sampleJson("crystal/vectors/catch.json")) {
    const { ball, wild, own, fishing, random, chance, caught, shakes } = vector;
    const { species, level, hp } = wild;
    const target = { species, level, hp, maxHp: wild.max_hp, dvs: packed(wild.dvs), status: STATUS_BITS[wild.status] };
    begin("wild", { ...own, dvs: packed(own.dvs) }, target);
    record.isFishing = Number(fishing);
    const shown = engine.exports.catchChance(ball);
    // What follows a failure draws from these spare bytes, on which nothing shakes.
    engine.playOnTape(itemAction(ball), Action.Move, [...random, 255, 255, 255]);
    const { detail, amount } = eventOf("ball-throw");
    assert.deepEqual([shown, !!detail, amount], [((chance + 1) * 1e4) >> 8, caught, shakes], JSON.stringify(vector));
  }
});

test("running works as on the cartridge", () => {
  for (const vector of sampleJson("crystal/vectors/run.json")) {
    begin("wild", { speed: vector.speed, item: vector.item }, { speed: vector.wild_speed });
    record.runAttempts = vector.earlier_attempts;
    const drawn = engine.playOnTape(Action.Run, Action.Move, vector.random);
    const escaped = engine.state().endReason === "run";
    assert.deepEqual([escaped, drawn], [vector.escaped, vector.random.length], JSON.stringify(vector));
  }
});

test("the species table equals the cartridge's", () => {
  const expected = sampleJson("crystal/tables/species.json").map((one) => [
    ...Object.values(one.base_stats),
    ...one.types.map(typeId),
    ...[one.catch_rate, one.exp_yield],
    GROWTHS.findIndex((growth) => growth.toLowerCase().replace(/\W/g, "") === one.growth.replace("_", "")),
    one.gender_ratio,
  ]);
  assert.deepEqual(residentTable("gen2/rules", "SPECIES_TABLE", 12).slice(1), expected);
});

test("the move table equals the cartridge's, and moves that share an effect there share one here", () => {
  const ours = residentTable("gen2/rules", "MOVE_TABLE", 8);
  const effects = new Map();
  for (const move of sampleJson("crystal/tables/moves.json")) {
    const [id, effect, traits, ...numbers] = ours[move.id];
    assert.deepEqual(
      [id, ...numbers],
      [move.id, move.power, typeId(move.type), move.accuracy, move.effect_chance, move.pp],
    );
    const flags = [MoveTrait.HighCritical, MoveTrait.InMetronome, MoveTrait.HeedsKingsRock].map(
      (bit) => (traits & bit) !== 0,
    );
    assert.deepEqual(flags, [move.high_critical, move.metronome, move.draws.includes("kings_rock")], move.name);
    assert.equal(Math.floor(traits / MoveTrait.Priority) - 1, move.priority, move.name);
    const named = `${Object.keys(EFFECTS)[effect].replace("Rest", "Heal")} ${traits & MoveTrait.Stat}`;
    assert.equal(named, effects.get(move.effect) ?? named, move.name);
    effects.set(move.effect, named);
  }
});

test("the type chart equals the cartridge's, in its order", () => {
  const expected = TYPES.map(() => TYPES.map(() => 0));
  for (const { attack, defender, tenths, unless_identified } of sampleJson("crystal/tables/type-chart.json")) {
    const row = expected[typeId(attack)];
    row[typeId(defender)] = ((row.filter(Boolean).length + 1) << 4) | (tenths / 5);
    assert.equal(unless_identified, defender === "ghost" && /normal|fighting/.test(attack));
  }
  assert.deepEqual(residentTable("gen2/rules", "TYPE_CHART", TYPES.length), expected);
});

test("items have the cartridge's ids for mail and for boosting each type", () => {
  const items = sampleJson("crystal/tables/items.json");
  const mail = [...ITEMS].filter(([, name]) => name.endsWith(" Mail")).map(([id]) => id);
  assert.deepEqual(
    mail,
    items.filter((item) => item.mail).map(({ id }) => id),
  );
  for (const [type, name] of Object.entries(BOOSTING_ITEMS)) {
    assert.match(items.find(({ id }) => id === itemId(name)).held_effect, new RegExp(type, "i"));
  }
});

test("duels and trades allow every move that the cartridge's tables give a species", async () => {
  const dex = Dex.forGen(2);
  for (const { dex: number, learnset, machine_moves, egg_moves } of sampleJson("crystal/tables/species.json")) {
    const species = dex.species.all().find(({ num, forme }) => num === number && !forme);
    const allowed = (await learnableMoves(species)).map((id) => dex.moves.get(id).num);
    const given = [...learnset.map(([, move]) => move), ...machine_moves, ...egg_moves];
    // Smeargle is allowed all of the moves that are being built, which here are Generation 1's.
    const refused = given.filter((move) => !allowed.includes(move) && move !== SKETCH);
    assert.deepEqual(refused, [], species.name);
  }
});

test("every item acts, or does not, as the cartridge's table says, and by its parameter", () => {
  const [POUND, SEISMIC_TOSS, NEVER, MEW] = [1, 69, 255, 151];
  const FAST = { speed: 99 };
  const play = (holder, foe, ...tape) => {
    begin("link", { species: MEW, maxHp: 400, speed: 60, ...holder }, { species: MEW, maxHp: 400, ...foe });
    engine.playOnTape(Action.Move, Action.Move, [...tape, ...Array(8).fill(NEVER)]);
    return engine.state().sides.map(({ party }) => party[0]);
  };
  /** Whether the item works on this roll. */
  const chances = {
    quick_claw: (item, roll) => play({ item }, FAST, roll) && eventOf("use-move").side === 0,
    flinch: (item, roll) => play({ item, moves: [SEISMIC_TOSS] }, {}, roll)[1].pp[0] === 40,
    focus_band: (item, roll) => play({ item, hp: 1, speed: 1 }, { ...FAST, moves: [SEISMIC_TOSS] }, roll)[0].hp === 1,
    brightpowder: (item, roll) => play({ item }, { moves: [SEISMIC_TOSS] }, 254 - roll)[0].hp === 400,
    critical_up: (item, roll) => play({ item, moves: [POUND] }, {}, 17 + roll)[1].hp < 375,
  };
  const attacks = sampleJson("crystal/tables/moves.json").filter(
    ({ power, draws }) => power > 1 && draws[0] === "critical_hit",
  );
  const firstOfType = new Map(attacks.map(({ type, id }) => [type, id]).reverse());

  for (const { id: item, name, held_effect: effect, parameter } of sampleJson("crystal/tables/items.json")) {
    // The Berserk Gene is gone before the first choice.
    if (!ITEMS.has(item) || effect === "berserk_gene") continue;
    for (const [kind, works] of Object.entries(chances)) {
      const edge = effect !== kind ? 0 : parameter || 32 - 17;
      assert.deepEqual([edge === 0 || works(item, edge - 1), works(item, edge)], [true, false], `${name}: ${kind}`);
    }
    const healed = { heal_hp: parameter, leftovers: 400 / 16 }[effect] ?? 0;
    assert.equal(play({ item, hp: 100 }, {})[0].hp, 100 + healed, name);
    assert.equal(play({ item, pp: [1] }, {})[0].pp[0], effect === "restore_pp" ? 5 : 0, name);
    for (const [ailment, status] of Object.entries({ poison: 8, burn: 16, freeze: 32, paralysis: 64, sleep: 7 })) {
      const cures = effect === "cure_all" || effect === `cure_${ailment}`;
      assert.equal(play({ item, status }, {})[0].status === 0, cures, `${name}: ${ailment}`);
    }
    for (const [type, move] of effect === "none" && name !== "dragon_fang" ? [] : firstOfType) {
      const left = (held) =>
        play({ item: held, moves: [move], attack: 150 }, { maxHp: 999, hp: 999 }, NEVER, NEVER, 0)[1].hp;
      assert.equal(left(item) < left(0), effect === `boost_${type}`, `${name}: ${type}`);
    }
  }
});
