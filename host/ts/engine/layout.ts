// The records of assembly/gen1/battle/state.ts and stats.ts, as plain numbers.

export interface Member {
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

export interface Side {
  party: Member[];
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
  kind: BattleKind;
  endReason: EndReason;
  /** A side, or `NOBODY`. */
  winner: number;
  runAttempts: number;
  sides: Side[];
}

export const NOBODY = 2;
export const NEUTRAL_STAGE = 6;
export const PP_UP = 64;

export const BATTLE_KINDS = ["link", "trainer", "wild"] as const;
export type BattleKind = (typeof BATTLE_KINDS)[number];

export const END_REASONS = [
  "none",
  "faint",
  "run",
  "catch",
  "forfeit",
  "timeout",
  "flee",
  "turn-limit",
  "unstarted",
] as const;
export type EndReason = (typeof END_REASONS)[number];

/** By bit. */
export const VOLATILES = [
  "bide",
  "thrashing",
  "flinched",
  "charging",
  "trapping",
  "invulnerable",
  "confused",
  "recharging",
  "rage",
  "disabled",
  "x-accuracy",
  "mist",
  "focus-energy",
  "substitute",
  "leech-seed",
  "toxic",
  "light-screen",
  "reflect",
  "transformed",
] as const;
export type Volatile = (typeof VOLATILES)[number];

export const STATUS_BITS = { none: 0, sleep: 0x07, poison: 0x08, burn: 0x10, freeze: 0x20, paralysis: 0x40 } as const;
export type Status = keyof typeof STATUS_BITS;

export function statusName(status: number): Status {
  return (Object.keys(STATUS_BITS) as Status[]).find((name) => STATUS_BITS[name] & status) ?? "none";
}

/** Reads fields in the order that they are declared. */
class Reader {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  number(width: number): number {
    let value = 0;
    for (let index = 0; index < width; index++) value += this.bytes[this.at++] * 256 ** index;
    return value;
  }

  numbers(width: number, count: number): number[] {
    const values: number[] = [];
    while (values.length < count) values.push(this.number(width));
    return values;
  }
}

function readMember(reader: Reader): Member {
  const [stats, hp, moves, pp] = [reader.numbers(2, 5), reader.number(2), reader.numbers(1, 4), reader.numbers(1, 4)];
  const [species, level, status] = reader.numbers(1, 4);
  return { stats, hp, moves, pp, species, level, status };
}

function readSide(reader: Reader): Side {
  const active = readMember(reader);
  const [working, unmodified] = [reader.numbers(2, 4), reader.numbers(2, 4)];
  const stages = reader
    .numbers(1, 8)
    .slice(0, 6)
    .map((stage) => stage - NEUTRAL_STAGE);
  const [flags, bideDamage] = [reader.number(4), reader.number(2)];
  const [turnsLeft, confusionTurns, disabledTurns, disabledSlot, disabledMove] = reader.numbers(1, 5);
  const [substituteHp, toxicCounter, lastUsedMove, , shape] = reader.numbers(1, 5);
  const [currentMoves, currentPp, [loadedMove]] = [reader.numbers(1, 4), reader.numbers(1, 4), reader.numbers(1, 8)];
  const types = reader.numbers(1, 2);
  const [, , activeSlot, partySize, standing, timeouts] = reader.numbers(1, 6);
  const bench = Array.from({ length: 6 }, () => readMember(reader));
  return {
    party: bench.slice(0, partySize).map((member, slot) => (slot === activeSlot ? active : member)),
    volatiles: VOLATILES.filter((_, bit) => (flags >> bit) & 1),
    ...{ activeSlot, standing, shape, types, working, unmodified, stages, currentMoves, currentPp, lastUsedMove },
    ...{ bideDamage, turnsLeft, confusionTurns, disabledTurns, disabledSlot, disabledMove, substituteHp },
    ...{ toxicCounter, loadedMove, timeouts },
  };
}

/** Decodes a snapshot or a view. In a view, what the viewer may not know is 0. */
export function decodeState(bytes: Uint8Array): State {
  const reader = new Reader(bytes);
  const [, turn, lastDamage, coins, turnLimit] = [4, 2, 2, 4, 2].map((width) => reader.number(width));
  const [kind, endReason, winner, runAttempts] = reader.numbers(1, 10);
  const sides = [readSide(reader), readSide(reader)];
  return {
    turn,
    lastDamage,
    coins,
    turnLimit,
    kind: BATTLE_KINDS[kind],
    endReason: END_REASONS[endReason],
    winner,
    runAttempts,
    sides,
  };
}

function shorts(...values: number[]): number[] {
  return values.flatMap((value) => [value & 0xff, value >> 8]);
}

function slots(values: number[]): number[] {
  return [0, 1, 2, 3].map((slot) => values[slot] ?? 0);
}

/** The caller keeps each number within its field. */
export function encodeMember({ stats, hp, moves, pp, species, level, status }: Member): number[] {
  return [...shorts(...stats, hp), ...slots(moves), ...slots(pp), species, level, status, 0];
}

export function encodeBuild({ moves, ppUps, statExp, dvs, species, level }: Build): number[] {
  return [...slots(moves), ...slots(ppUps).map((ups) => ups * PP_UP), ...shorts(...statExp, dvs), species, level, 0, 0];
}
