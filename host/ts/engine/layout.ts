// A battle's state as plain objects, in what every generation has, and the public names of the shared enums.
import { inOrderOf } from "../../../data/boundary.ts";
import {
  Status as Bits,
  type BytesRecord,
  BattleKind as Kind,
  MOVE_SLOTS,
  NEUTRAL_STAGE,
  PP_UP_SHIFT,
  EndReason as Reason,
  STAT_EXP_COUNT,
} from "../generated/battle.ts";

/** What a member has from Generation 2 on. */
export interface Traits {
  item: number;
  happiness: number;
  dvs: number;
}

export interface EngineMember extends Partial<Traits> {
  /** Max HP, Attack, Defense, Speed, and Special or its two halves. */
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

export interface Build extends Partial<Traits> {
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
  /** By the edition's `stagedStats`, from -6 to 6. */
  stages: number[];
  currentMoves: number[];
  currentPp: number[];
  volatiles: string[];
}

/** Of the state or of a view. In a view, what the viewer may not know is 0. */
export interface State<Side extends EngineSide = EngineSide> {
  turn: number;
  turnLimit: number;
  kind: EngineBattleKind;
  endReason: EngineEndReason;
  /** A side, or `NOBODY`. */
  winner: number;
  sides: Side[];
}

/** A generation's records, as its generated boundary lays them out. A writer's numbers must fit their fields. */
export interface Edition<Read extends State = State> {
  readonly generation: number;
  /** By `Stat`. */
  readonly stagedStats: readonly string[];
  /** By bit. */
  readonly volatiles: readonly string[];
  readState(memory: DataView, address: number): Read;
  writeMember(memory: DataView, address: number, member: EngineMember): void;
  writeBuild(memory: DataView, address: number, build: Build): void;
}

export const PP_UP: number = 1 << PP_UP_SHIFT;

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

export function listOf(array: BytesRecord, length: number): number[] {
  const values: number[] = [];
  while (values.length < length) values.push(array.at(values.length));
  return values;
}

/** A value that is missing is 0. */
export function fill(array: BytesRecord, length: number, values: number[]): void {
  for (let index = 0; index < length; index++) array.put(index, values[index] ?? 0);
}

interface MemberFields extends Pick<EngineMember, "hp" | "species" | "level" | "status"> {
  stats: BytesRecord;
  moves: BytesRecord;
  pp: BytesRecord;
}

export function readMember(
  { stats, hp, moves, pp, species, level, status }: MemberFields,
  statCount: number,
): EngineMember {
  return {
    stats: listOf(stats, statCount),
    hp,
    moves: listOf(moves, MOVE_SLOTS),
    pp: listOf(pp, MOVE_SLOTS),
    species,
    level,
    status,
  };
}

export function fillMember(record: MemberFields, statCount: number, member: EngineMember): void {
  const { stats, hp, moves, pp, species, level, status } = member;
  fill(record.stats, statCount, stats);
  fill(record.moves, MOVE_SLOTS, moves);
  fill(record.pp, MOVE_SLOTS, pp);
  Object.assign(record, { hp, species, level, status });
}

export function fillBuild(
  record: Record<"statExp" | "moves" | "pp", BytesRecord>,
  { moves, ppUps, statExp, dvs, species, level }: Build,
): void {
  const pp = ppUps.map((ups) => ups * PP_UP);
  fill(record.statExp, STAT_EXP_COUNT, statExp);
  fill(record.moves, MOVE_SLOTS, moves);
  fill(record.pp, MOVE_SLOTS, pp);
  Object.assign(record, { dvs, species, level });
}

export function stagesOf(stages: BytesRecord, count: number): number[] {
  return listOf(stages, count).map((stage) => stage - NEUTRAL_STAGE);
}
