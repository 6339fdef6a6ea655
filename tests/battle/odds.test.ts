// Each chance is tried on all 256 bytes, against the cartridge's own threshold.
import assert from "node:assert/strict";
import { test } from "node:test";
import { STATUS_BITS } from "../../host/ts/engine/layout.ts";
import { newEngine } from "../../host/ts/library/setup.ts";
import { sampleJson } from "../support/files.ts";

const MOVES = sampleJson("cartridge/moves.json");
const BYTES = Array.from({ length: 256 }, (_, byte) => byte);
const [MEW, PLAIN, TOP, HIT] = [151, 255, 255, 0];
/** No critical hit, the most damage, and no miss. */
const LANDS = [PLAIN, TOP, HIT];
const STATS = ["attack", "defense", "speed", "special"];
/** Of Water alone, which every type can hurt and no side effect spares. */
const BLASTOISE = 9;

const engine = newEngine();
const idOf = (name) => MOVES.find((move) => move.name === name).id;
const rotated = (byte, left) => ((byte << left) | (byte >> (8 - left))) & 255;
const said = (line) => engine.events().some((event) => event.kind === "text" && engine.lineName(event) === line);
const hpLost = ({ party: [{ hp }] }) => 999 - hp;

/** Side 0 uses a move, and then side 1 splashes, unless it is told otherwise. Returns both sides. */
function play(move, tape, user = {}, target = {}) {
  const member = (species, name, speed, more) => {
    const stats = [999, 100, 200, more.speed ?? speed, 200];
    return { species, level: 50, stats, hp: 999, status: 0, moves: [idOf(name)], pp: [5], ...more };
  };
  engine.begin("link", 0);
  engine.enlist(0, member(MEW, move, 200, user));
  engine.enlist(1, member(BLASTOISE, "splash", 100, target));
  engine.start();
  engine.playOnTape(0, engine.legalActions(1)[0], tape);
  return engine.state().sides;
}

function assertForEveryByte(ours, cartridges, note) {
  assert.deepEqual(BYTES.map(ours), BYTES.map(cartridges), note);
}

function hasSideEffect(kind, target) {
  if (kind === "flinch") return said("Flinches");
  if (kind === "confusion") return target.volatiles.includes("confused");
  if (kind.endsWith("_down")) return target.stages[STATS.indexOf(kind.replace("_down", ""))] === -1;
  return target.party[0].status === STATUS_BITS[kind];
}

test("every side effect happens below its chance, and at no other byte", () => {
  let tried = 0;
  for (const { name, effect } of MOVES) {
    const [, kind, chance] = effect.replace("twineedle", "poison_chance_52").match(/(.*)_chance_(\d+)/) ?? [];
    if (!kind) continue;
    const happens = (byte) => hasSideEffect(kind, play(name, [...LANDS, byte])[1]);
    assertForEveryByte(happens, (byte) => byte < Number(chance), name);
    tried++;
  }
  assert.equal(tried, 32);
});

test("paralysis costs the turn below 63", () => {
  const isStopped = (byte) => play("splash", [byte], { status: STATUS_BITS.paralysis }) && said("FullyParalyzed");
  assertForEveryByte(isStopped, (byte) => byte < 63);
});

test("confusion hurts from 128", () => {
  const hurts = (byte) => hpLost(play("confuse_ray", [HIT, 3, byte])[1]) > 0;
  assertForEveryByte(hurts, (byte) => byte >= 128);
});

test("a tie of speeds goes to side 0 below 128", () => {
  const leader = (byte) => play("splash", [byte], { speed: 100 }) && engine.events()[1].side;
  assertForEveryByte(leader, (byte) => Number(byte >= 128));
});

test("a move hits below its accuracy, however it is tested", () => {
  const rollsBefore = { tackle: 2, thunder: 2, horn_drill: 2, super_fang: 0, sonicboom: 0 };
  const statusMoves = ["sing", "toxic", "glare", "supersonic", "screech", "leech_seed", "disable", "mimic"];
  for (const name of [...Object.keys(rollsBefore), ...statusMoves]) {
    const outcome = (byte) => JSON.stringify(play(name, [...LANDS.slice(0, rollsBefore[name] ?? 0), byte]));
    const miss = outcome(255);
    const { accuracy } = MOVES[idOf(name) - 1];
    assertForEveryByte(
      (byte) => outcome(byte) !== miss,
      (byte) => byte < accuracy,
      name,
    );
  }
});

test("a hit is critical below half the base speed, or eight times that", () => {
  const species = sampleJson("cartridge/species.json");
  for (const dex of [79, 2, 1, 128, 101]) {
    const half = species[dex - 1].base_stats.speed >> 1;
    for (const [name, chance] of Object.entries({ pound: half, slash: Math.min(8 * half, 255) })) {
      const isCritical = (byte) => play(name, [byte, TOP, HIT], { species: dex }) && said("CriticalHit");
      assertForEveryByte(isCritical, (byte) => rotated(byte, 3) < chance, `${dex} ${name}`);
    }
  }
});

test("damage is rolled again below 217 of 255", () => {
  const damage = (...rolls) => hpLost(play("explosion", [PLAIN, ...rolls, HIT], { stats: [999, 800, 9, 200, 9] })[1]);
  const most = damage(TOP);
  assert.ok(most > 255);
  for (const byte of BYTES) {
    const factor = rotated(byte, 7);
    if (factor < 217) assert.equal(damage(byte, TOP), most, `${byte}`);
    else assert.equal(damage(byte), Math.floor((most * factor) / 255), `${byte}`);
  }
});

test("Psywave deals its roll from 1 to below one and a half times the level", () => {
  const damage = (byte) => hpLost(play("psywave", [HIT, byte, 7])[1]);
  assertForEveryByte(damage, (byte) => (byte > 0 && byte < 75 ? byte : 7));
});

test("Metronome calls its roll, but for itself and Struggle", () => {
  const called = (byte) => play("metronome", [byte, 1])[0].loadedMove;
  assertForEveryByte(called, (byte) => (byte > 0 && byte < 165 && byte !== 118 ? byte : 1));
});

test("two to five hits, and a trap's turns, take a second roll for the upper half", () => {
  const blows = (...rolls) =>
    play("comet_punch", [...LANDS, ...rolls]) && engine.events().filter(({ kind }) => kind === "damage").length;
  const held = (...rolls) => 1 + play("wrap", [...rolls, ...LANDS])[0].turnsLeft;
  for (const count of [blows, held]) {
    assertForEveryByte(
      (byte) => (byte & 2 ? count(byte, 3) : count(byte)),
      (byte) => (byte & 2 ? 5 : 2 + (byte & 1)),
    );
    assertForEveryByte(
      (byte) => count(2, byte),
      (byte) => 2 + (byte & 3),
    );
  }
});

test("sleep, confusion, Disable, Thrash and Bide last as their roll says", () => {
  const afterTarget = (move, ...tape) => play(move, tape, {}, { speed: 300 });
  for (const [turns, expected] of [
    [(byte) => afterTarget("spore", HIT, byte, 5)[1].party[0].status, (byte) => byte & 7 || 5],
    [(byte) => afterTarget("confuse_ray", HIT, byte)[1].confusionTurns, (byte) => 2 + (byte & 3)],
    [(byte) => afterTarget("disable", HIT, 0, byte)[1].disabledTurns, (byte) => 1 + (byte & 7)],
    [(byte) => afterTarget("thrash", byte, ...LANDS)[0].turnsLeft, (byte) => 2 + (byte & 1)],
    [(byte) => afterTarget("bide", byte)[0].turnsLeft, (byte) => 2 + (byte & 1)],
  ]) {
    assertForEveryByte(turns, expected, String(turns));
  }
});
