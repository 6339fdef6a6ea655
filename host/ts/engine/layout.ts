// The module's state as plain objects, and the public names of its enums.
import { inOrderOf } from "../../../data/boundary.ts";
import {
  type BattleRecord,
  Status as Bits,
  type BuildRecord,
  type BytesRecord,
  type FighterRecord,
  BattleKind as Kind,
  type MemberRecord,
  MOVE_SLOTS,
  NEUTRAL_STAGE,
  PP_UP_SHIFT,
  EndReason as Reason,
  STAT_COUNT,
  Stat,
  Volatile as VolatileBit,
} from "../generated/battle.ts";

export interface EngineMember {
  /** Max HP, Attack, Defense, Speed, Special. */
  stats: number[];
  hp: number;
  moves: number[];
  /** PP bytes: the PP left, plus 64 for each PP Up. */
  pp: number[];
  species: number;
  level: number;
  /** As in a save: turns of sleep, or the bit of poison (8), burn, freeze or paralysis. */
  status: number;
}

export interface Build {
  species: number;
  level: number;
  /** A nibble each for Attack (on top), Defense, Speed and Special. */
  dvs: number;
  /** HP, Attack, Defense, Speed, Special. */
  statExp: number[];
  moves: number[];
  ppUps: number[];
}

export interface EngineSide {
  party: EngineMember[];
  activeSlot: number;
  /** A bit for each member that has not fainted. */
  standing: number;
  /** The species on the field, after Transform. */
  shape: number;
  types: number[];
  /** Attack, Defense, Speed, Special. */
  working: number[];
  unmodified: number[];
  /** Those four, accuracy and evasion, from -6 to 6. */
  stages: number[];
  currentMoves: number[];
  currentPp: number[];
  volatiles: Volatile[];
  bideDamage: number;
  turnsLeft: number;
  confusionTurns: number;
  disabledTurns: number;
  disabledSlot: number;
  disabledMove: number;
  substituteHp: number;
  toxicCounter: number;
  lastUsedMove: number;
  loadedMove: number;
  timeouts: number;
}

export interface State {
  turn: number;
  lastDamage: number;
  coins: number;
  turnLimit: number;
  kind: EngineBattleKind;
  endReason: EngineEndReason;
  /** A side, or `NOBODY`. */
  winner: number;
  runAttempts: number;
  sides: EngineSide[];
}

export const PP_UP: number = 1 << PP_UP_SHIFT;

export const STAGED_STATS = inOrderOf(Stat, {
  Attack: "attack",
  Defense: "defense",
  Speed: "speed",
  Special: "special",
  Accuracy: "accuracy",
  Evasion: "evasion",
});

export const BATTLE_KINDS = inOrderOf(Kind, { Link: "link", Trainer: "trainer", Wild: "wild" });
export type EngineBattleKind = (typeof BATTLE_KINDS)[number];

export const END_REASONS = inOrderOf(Reason, {
  None: "none",
  Faint: "faint",
  Run: "run",
  Catch: "catch",
  Forfeit: "forfeit",
  Timeout: "timeout",
  Flee: "flee",
  TurnLimit: "turn-limit",
  Unstarted: "unstarted",
});
export type EngineEndReason = (typeof END_REASONS)[number];

/** By bit. */
export const VOLATILES = inOrderOf(VolatileBit, {
  Bide: "bide",
  Thrashing: "thrashing",
  Flinched: "flinched",
  Charging: "charging",
  Trapping: "trapping",
  Invulnerable: "invulnerable",
  Confused: "confused",
  Recharging: "recharging",
  Rage: "rage",
  Disabled: "disabled",
  XAccuracy: "x-accuracy",
  Mist: "mist",
  FocusEnergy: "focus-energy",
  Substitute: "substitute",
  Seeded: "leech-seed",
  Toxic: "toxic",
  LightScreen: "light-screen",
  Reflect: "reflect",
  Transformed: "transformed",
});
export type Volatile = (typeof VOLATILES)[number];

export const STATUS_BITS = {
  none: Bits.None,
  sleep: Bits.Sleep,
  poison: Bits.Poison,
  burn: Bits.Burn,
  freeze: Bits.Freeze,
  paralysis: Bits.Paralysis,
} as const;
export type EngineStatus = keyof typeof STATUS_BITS;

export function statusName(status: number): EngineStatus {
  return (Object.keys(STATUS_BITS) as EngineStatus[]).find((name) => STATUS_BITS[name] & status) ?? "none";
}

function listOf(array: BytesRecord, length: number): number[] {
  const values: number[] = [];
  while (values.length < length) values.push(array.at(values.length));
  return values;
}

/** A value that is missing is 0. */
function fill(array: BytesRecord, length: number, values: number[]): void {
  for (let index = 0; index < length; index++) array.put(index, values[index] ?? 0);
}

function readMember({ stats, hp, moves, pp, species, level, status }: MemberRecord): EngineMember {
  return {
    stats: listOf(stats, STAT_COUNT),
    hp,
    moves: listOf(moves, MOVE_SLOTS),
    pp: listOf(pp, MOVE_SLOTS),
    species,
    level,
    status,
  };
}

function readSide(fighter: FighterRecord): EngineSide {
  const { activeSlot, standing, shape, lastUsedMove, bideDamage, turnsLeft, confusionTurns, volatiles } = fighter;
  const { disabledTurns, disabledSlot, disabledMove, substituteHp, toxicCounter, timeouts } = fighter;
  const memberAt = (slot: number): EngineMember => readMember(slot === activeSlot ? fighter : fighter.bench(slot));
  return {
    party: Array.from({ length: fighter.partySize }, (_, slot) => memberAt(slot)),
    types: [fighter.type1, fighter.type2],
    working: listOf(fighter.working, Stat.Special + 1),
    unmodified: listOf(fighter.unmodified, Stat.Special + 1),
    stages: listOf(fighter.stages, STAGED_STATS.length).map((stage) => stage - NEUTRAL_STAGE),
    currentMoves: listOf(fighter.currentMoves, MOVE_SLOTS),
    currentPp: listOf(fighter.currentPp, MOVE_SLOTS),
    volatiles: VOLATILES.filter((_, bit) => (volatiles >> bit) & 1),
    loadedMove: fighter.loaded.id,
    ...{ activeSlot, standing, shape, lastUsedMove, bideDamage, turnsLeft, confusionTurns },
    ...{ disabledTurns, disabledSlot, disabledMove, substituteHp, toxicCounter, timeouts },
  };
}

/** Of the state or of a view. In a view, what the viewer may not know is 0. */
export function readState(battle: BattleRecord): State {
  const { turn, lastDamage, coins, turnLimit, winner, runAttempts } = battle;
  const [kind, endReason] = [BATTLE_KINDS[battle.kind], END_REASONS[battle.endReason]];
  const sides = [readSide(battle.fighter(0)), readSide(battle.fighter(1))];
  return { turn, lastDamage, coins, turnLimit, kind, endReason, winner, runAttempts, sides };
}

/** The caller keeps each number within its field. */
export function writeMember(
  record: MemberRecord,
  { stats, hp, moves, pp, species, level, status }: EngineMember,
): void {
  fill(record.stats, STAT_COUNT, stats);
  fill(record.moves, MOVE_SLOTS, moves);
  fill(record.pp, MOVE_SLOTS, pp);
  Object.assign(record, { hp, species, level, status });
}

export function writeBuild(record: BuildRecord, { moves, ppUps, statExp, dvs, species, level }: Build): void {
  fill(record.statExp, STAT_COUNT, statExp);
  fill(record.moves, MOVE_SLOTS, moves);
  fill(
    record.pp,
    MOVE_SLOTS,
    ppUps.map((ups) => ups * PP_UP),
  );
  Object.assign(record, { dvs, species, level });
}
