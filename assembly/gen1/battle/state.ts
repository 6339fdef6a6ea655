// The whole state of a battle: one flat block that holds no address, so its bytes mean the same on every device.

import { Clauses } from "../../battle/clauses";
import { EndReason } from "../../battle/ending";
import { MOVE_SLOTS, PARTY_LIMIT } from "../../battle/member";
import { Bytes, Shorts } from "../../core/arrays";
import { Move } from "../tables/moves";

export const enum Stat {
  Attack,
  Defense,
  Speed,
  Special,
  Accuracy,
  Evasion,
}

export const STAGE_COUNT: u32 = 6;
export const ALL_STAGES_NEUTRAL: u64 = 0x060606060606;

/** What ends when a fighter leaves the field. */
export const enum Volatile {
  Bide = 1 << 0,
  Thrashing = 1 << 1,
  Flinched = 1 << 2,
  Charging = 1 << 3,
  Trapping = 1 << 4,
  Invulnerable = 1 << 5,
  Confused = 1 << 6,
  Recharging = 1 << 7,
  Rage = 1 << 8,
  Disabled = 1 << 9,
  XAccuracy = 1 << 10,
  Mist = 1 << 11,
  FocusEnergy = 1 << 12,
  Substitute = 1 << 13,
  Seeded = 1 << 14,
  Toxic = 1 << 15,
  LightScreen = 1 << 16,
  Reflect = 1 << 17,
  Transformed = 1 << 18,
}

/** As `Fighter.selectedMove`: the side skips its action, sleep count and all, until it next picks a move. */
export const NOTHING_SELECTED: u32 = 0xff;

/** In `Member.revealed`, above one bit for each move slot. */
export const SEEN: u32 = 1 << MOVE_SLOTS;

export class Conditions {
  /** Set by the methods of `Fighter` that change a status, stage or volatile, so that report.ts looks only then. */
  static changed: bool = false;
}

/** One of a party, as far as a battle cares. */
@unmanaged
export class Member {
  maxHp: u16;
  attack: u16;
  defense: u16;
  speed: u16;
  special: u16;
  hp: u16;
  /** The four bytes of `moves`. */
  packedMoves: u32;
  /** The four bytes of `pp`. */
  packedPp: u32;
  species: u8;
  level: u8;
  status: u8;
  /** What the other player has been shown. */
  revealed: u8;

  /** Max HP, Attack, Defense, Speed, Special. */
  @inline
  get stats(): Shorts {
    return changetype<Shorts>(this);
  }

  /** Move ids; 0 is an empty slot. */
  @inline
  get moves(): Bytes {
    return changetype<Bytes>(changetype<usize>(this) + offsetof<Member>("packedMoves"));
  }

  /** PP bytes, with the PP Ups on top. */
  @inline
  get pp(): Bytes {
    return changetype<Bytes>(changetype<usize>(this) + offsetof<Member>("packedPp"));
  }

  @inline
  copyFrom(other: Member): void {
    const to = changetype<usize>(this);
    const from = changetype<usize>(other);
    store<u64>(to, load<u64>(from));
    store<u64>(to, load<u64>(from, 8), 8);
    store<u64>(to, load<u64>(from, 16), 16);
  }
}
if (offsetof<Member>() !== 24) ERROR("A format depends on this size");

/**
 * A side, led by the member that it has on the field, so that the rules reach everything at a fixed offset from one
 * address. That member's place on the bench is out of date until it is withdrawn: use `member`.
 */
@unmanaged
export class Fighter extends Member {
  /** The stats in use, with stages, burn and paralysis applied in the order that they happened. */
  workingAttack: u16;
  workingDefense: u16;
  workingSpeed: u16;
  workingSpecial: u16;
  /** The four stats of `unmodified`. */
  packedUnmodified: u64;
  /** The six bytes of `stages`, then two unused. */
  packedStages: u64;

  volatiles: u32;
  bideDamage: u16;
  /** Of Bide, Thrash or a trap. */
  turnsLeft: u8;
  confusionTurns: u8;

  disabledTurns: u8;
  disabledSlot: u8;
  disabledMove: u8;
  substituteHp: u8;
  toxicCounter: u8;
  /** What Mirror Move would copy. */
  lastUsedMove: u8;
  /** Pays the PP, and is the one that Mimic overwrites. */
  selectedSlot: u8;
  /** The species, after Transform. */
  shape: u8;

  /** The four bytes of `currentMoves` and of `currentPp`: as they are after Transform or Mimic. */
  packedCurrentMoves: u32;
  packedCurrentPp: u32;

  // The rest outlasts a switch.
  /** The bytes of `loaded`. */
  packedLoaded: u64;
  type1: u8;
  type2: u8;
  /** Sets the turn order and is used when the fighter acts; 0 until the side first picks a move. */
  selectedMove: u8;
  /** 0 or 1. */
  side: u8;
  activeSlot: u8;
  partySize: u8;
  /** A bit for each member that has not fainted. */
  standing: u8;
  /** Turn timers that ran out in a row. */
  timeouts: u8;

  @inline
  static of(side: u32): Fighter {
    return changetype<Fighter>(FIGHTERS + side * SIDE_BYTES);
  }

  @inline
  get foe(): Fighter {
    return changetype<Fighter>(2 * FIGHTERS + SIDE_BYTES - changetype<usize>(this));
  }

  /** By `Stat`, from Attack to Special. */
  @inline
  get working(): Shorts {
    return changetype<Shorts>(changetype<usize>(this) + offsetof<Fighter>("workingAttack"));
  }

  /** What stages multiply and Haze restores. */
  @inline
  get unmodified(): Shorts {
    return changetype<Shorts>(changetype<usize>(this) + offsetof<Fighter>("packedUnmodified"));
  }

  @inline
  get stages(): Bytes {
    return changetype<Bytes>(changetype<usize>(this) + offsetof<Fighter>("packedStages"));
  }

  @inline
  get currentMoves(): Bytes {
    return changetype<Bytes>(changetype<usize>(this) + offsetof<Fighter>("packedCurrentMoves"));
  }

  @inline
  get currentPp(): Bytes {
    return changetype<Bytes>(changetype<usize>(this) + offsetof<Fighter>("packedCurrentPp"));
  }

  /** A copy of the last move that this side began, which the cartridge goes on to alter. */
  @inline
  get loaded(): Move {
    return changetype<Move>(changetype<usize>(this) + offsetof<Fighter>("packedLoaded"));
  }

  @inline
  bench(slot: u32): Member {
    return changetype<Member>(changetype<usize>(this) + offsetof<Fighter>() + slot * offsetof<Member>());
  }

  member(slot: u32): Member {
    return slot === this.activeSlot ? this : this.bench(slot);
  }

  /** Whether any of these volatiles is in force. */
  @inline
  has(volatiles: u32): bool {
    return (this.volatiles & volatiles) !== 0;
  }

  @inline
  gain(volatiles: u32): void {
    this.volatiles |= volatiles;
    Conditions.changed = true;
  }

  @inline
  lose(volatiles: u32): void {
    this.volatiles &= ~volatiles;
    Conditions.changed = true;
  }

  @inline
  setStatus(status: u32): void {
    this.status = <u8>status;
    Conditions.changed = true;
  }

  @inline
  setStage(stat: u32, stage: u32): void {
    this.stages[stat] = stage;
    Conditions.changed = true;
  }

  @inline
  setStages(packed: u64): void {
    this.packedStages = packed;
    Conditions.changed = true;
  }

  @inline
  isType(type: u32): bool {
    return this.type1 === type || this.type2 === type;
  }

  @inline
  get packedTypes(): u32 {
    return load<u16>(changetype<usize>(this), offsetof<Fighter>("type1"));
  }

  @inline
  set packedTypes(types: u32) {
    store<u16>(changetype<usize>(this), types, offsetof<Fighter>("type1"));
  }

  /** `side`, under `activeSlot`. */
  @inline
  get packedPlace(): u32 {
    return load<u16>(changetype<usize>(this), offsetof<Fighter>("side"));
  }

  /** The four party stats after HP, in the form of `packedUnmodified`. */
  @inline
  get packedPartyStats(): u64 {
    return load<u64>(changetype<usize>(this), offsetof<Member>("attack"), 2);
  }

  @inline
  get packedWorking(): u64 {
    return load<u64>(changetype<usize>(this), offsetof<Fighter>("workingAttack"));
  }

  @inline
  set packedWorking(stats: u64) {
    store<u64>(changetype<usize>(this), stats, offsetof<Fighter>("workingAttack"));
  }

  /** Zeroes the fields from `volatiles` to `shape`. */
  @inline
  clearVolatiles(): void {
    store<u64>(changetype<usize>(this), 0, offsetof<Fighter>("volatiles"));
    store<u64>(changetype<usize>(this), 0, offsetof<Fighter>("disabledTurns"));
  }
}
if (offsetof<Fighter>() !== 88) ERROR("A format depends on this size");

@unmanaged
export class Battle {
  /** The generator's state. */
  seed: u32;
  /** Turns played; sending in a replacement is not one. */
  turn: u16;
  /** One number for both sides, read by Counter, Bide and a continuing trap. */
  lastDamage: u16;
  /** Scattered by Pay Day, whoever used it. */
  coins: u32;
  /** 0 for none. */
  turnLimit: u16;
  /** A `BattleKind`. */
  kind: u8;
  /** An `EndReason`. */
  endReason: u8;
  /** A side, or `NOBODY`. */
  winner: u8;
  /** Failures to run since a move was last chosen. */
  runAttempts: u8;
  padding: u16;
  /** The bytes of `clauses`, and one unused. */
  packedClauses: u32;

  @inline
  get clauses(): Clauses {
    return changetype<Clauses>(changetype<usize>(this) + offsetof<Battle>("packedClauses"));
  }

  /** A side of this state, which may be a copy. */
  @inline
  fighter(side: u32): Fighter {
    return changetype<Fighter>(changetype<usize>(this) + offsetof<Battle>() + side * SIDE_BYTES);
  }

  @inline
  get isOver(): bool {
    return this.endReason !== <u8>EndReason.None;
  }
}
if (offsetof<Battle>() !== 24) ERROR("A format depends on this size");

const SIDE_BYTES: usize = offsetof<Fighter>() + PARTY_LIMIT * offsetof<Member>();
export const STATE_BYTES: usize = offsetof<Battle>() + 2 * SIDE_BYTES;
if (STATE_BYTES !== 488) ERROR("A format depends on this size");
export const STATE: usize = memory.data(<i32>STATE_BYTES, 8);
const FIGHTERS: usize = STATE + offsetof<Battle>();

/** The battle that the rules work on. To keep several, copy `STATE` out and in. */
export const battle: Battle = changetype<Battle>(STATE);

/** As it is in battle. After a change to more than its HP, status or PP, call `refreshMember`. */
export function memberOf(side: u32, slot: u32): Member {
  return Fighter.of(side).member(slot);
}
