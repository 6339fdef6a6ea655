// The whole state of a battle: one flat block that holds no address, so its bytes mean the same on every device.

import { Clauses } from "../../battle/clauses";
import { EndReason } from "../../battle/ending";
import { MOVE_SLOTS, PARTY_LIMIT } from "../../battle/member";
import { Bytes, Shorts } from "../../core/arrays";
import { Move } from "../tables/moves";
import { Daylight, Memo, Phase, SideCondition, Stat, Volatile, Weather } from "./conditions";

export { Daylight, Memo, Phase, SideCondition, Stat, Volatile, Weather };

export const STAGE_COUNT: u32 = 7;
export const ALL_STAGES_NEUTRAL: u64 = 0x06060606060606;
export const SIDE_CONDITION_COUNT: u32 = 5;
export const OUT_OF_SIGHT: u32 = Volatile.Flying | Volatile.Underground;

/** In `Member.revealed`, above one bit for each move slot. */
export const SEEN: u32 = 1 << MOVE_SLOTS;
/** The other player knows what it holds, which may be nothing any more. */
export const ITEM_SHOWN: u32 = SEEN << 1;

/** One of a party, as far as a battle cares. */
@unmanaged
export class Member {
  maxHp: u16;
  attack: u16;
  defense: u16;
  speed: u16;
  specialAttack: u16;
  specialDefense: u16;
  hp: u16;
  /** They decide its gender, whether it is shiny, and its Hidden Power. */
  dvs: u16;
  /** The four bytes of `moves`. */
  packedMoves: u32;
  /** The four bytes of `pp`. */
  packedPp: u32;
  species: u8;
  level: u8;
  status: u8;
  /** What the other player has been shown. */
  revealed: u8;
  /** What it holds, or 0. */
  item: u8;
  happiness: u8;
  padding: u16;

  /** Max HP, Attack, Defense, Speed, Sp. Atk, Sp. Def. */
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
    store<u64>(to, load<u64>(from, 24), 24);
  }
}
if (offsetof<Member>() !== 32) ERROR("A format depends on this size");

/**
 * A side, led by the member that it has on the field, so that the rules reach everything at a fixed offset from one
 * address. That member's place on the bench is out of date until it is withdrawn: use `member`.
 */
@unmanaged
export class Fighter extends Member {
  /** The stats in use, with stages, burn and paralysis as they were last applied. */
  workingAttack: u16;
  workingDefense: u16;
  workingSpeed: u16;
  workingSpecialAttack: u16;
  workingSpecialDefense: u16;
  /** After Transform. */
  currentDvs: u16;
  volatiles: u32;
  unmodifiedAttack: u16;
  unmodifiedDefense: u16;
  unmodifiedSpeed: u16;
  unmodifiedSpecialAttack: u16;
  unmodifiedSpecialDefense: u16;
  bideDamage: u16;
  /** The four bytes of `currentMoves`: as they are after Transform or Mimic. */
  packedCurrentMoves: u32;
  /** The seven bytes of `stages`, then one unused. */
  packedStages: u64;

  /** The turns left of Bide or a rampage, or the hits so far of Rollout. */
  turnsLeft: u8;
  toxicCounter: u8;
  perishCount: u8;
  encoreTurns: u8;
  disabledTurns: u8;
  disabledSlot: u8;
  disabledMove: u8;
  substituteHp: u8;

  wrapTurns: u8;
  wrapMove: u8;
  /** What Encore repeats. */
  lastMove: u8;
  /** What Counter, Mirror Move, Mimic, Disable and their like go by. It is forgotten when anybody comes in. */
  lastUsedMove: u8;
  furyCutterHits: u8;
  protectCount: u8;
  rageCount: u8;
  /** The bits of `Memo`. */
  memos: u8;

  /** The four bytes of `currentPp`. */
  packedCurrentPp: u32;
  type1: u8;
  type2: u8;
  /** What it will use when it acts, or is bound to. 0 if it does not act in this turn. It is secret until then. */
  selectedMove: u8;
  /** Pays the PP. */
  selectedSlot: u8;
  /** The bytes of `loaded`. */
  packedLoaded: u64;

  // The rest outlasts a switch.
  /** 1 or 0. With the next four it makes `conditions`. */
  spikes: u8;
  safeguardTurns: u8;
  lightScreenTurns: u8;
  reflectTurns: u8;
  /** From 4. The blow falls when this reaches 1. */
  futureSightTurns: u8;
  /** It counts only while `Volatile.Confused`, but stays behind for Berserk Gene. */
  confusionTurns: u8;
  futureSightDamage: u16;

  /** 0 or 1. */
  side: u8;
  activeSlot: u8;
  partySize: u8;
  /** A bit for each member that has not fainted. One felled by Spikes may keep its bit into the next turn. */
  standing: u8;
  /** Turn timers that ran out in a row. */
  timeouts: u8;
  /** The species on the field, after Transform. */
  shape: u8;
  morePadding: u16;

  @inline
  static of(side: u32): Fighter {
    return changetype<Fighter>(FIGHTERS + side * SIDE_BYTES);
  }

  @inline
  get foe(): Fighter {
    return changetype<Fighter>(2 * FIGHTERS + SIDE_BYTES - changetype<usize>(this));
  }

  /** By `Stat`, from Attack to Sp. Def. */
  @inline
  get working(): Shorts {
    return changetype<Shorts>(changetype<usize>(this) + offsetof<Fighter>("workingAttack"));
  }

  /** What stages multiply. */
  @inline
  get unmodified(): Shorts {
    return changetype<Shorts>(changetype<usize>(this) + offsetof<Fighter>("unmodifiedAttack"));
  }

  /** The five party stats after HP, in the form of `unmodified`. */
  @inline
  get partyStats(): Shorts {
    return changetype<Shorts>(changetype<usize>(this) + offsetof<Member>("attack"));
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

  /** By `SideCondition`: the turns left, and 0 for one that is not in force. */
  @inline
  get conditions(): Bytes {
    return changetype<Bytes>(changetype<usize>(this) + offsetof<Fighter>("spikes"));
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

  /** A bit for each member that could come in. */
  @inline
  get reserves(): u32 {
    return <u32>this.standing & ~((<u32>1) << this.activeSlot);
  }

  /** Whether any of these volatiles is in force. */
  @inline
  has(volatiles: u32): bool {
    return (this.volatiles & volatiles) !== 0;
  }

  @inline
  gain(volatiles: u32): void {
    this.volatiles |= volatiles;
  }

  @inline
  lose(volatiles: u32): void {
    this.volatiles &= ~volatiles;
  }

  @inline
  hasMemo(memos: u32): bool {
    return (this.memos & memos) !== 0;
  }

  @inline
  note(memos: u32): void {
    this.memos |= <u8>memos;
  }

  @inline
  forget(memos: u32): void {
    this.memos &= <u8>~memos;
  }

  @inline
  setStatus(status: u32): void {
    this.status = <u8>status;
  }

  @inline
  isType(type: u32): bool {
    return this.type1 === type || this.type2 === type;
  }

  @inline
  forgetLastMove(): void {
    this.lastMove = this.lastUsedMove = 0;
  }

  /** Makes `unmodified` and `working` the party's stats. */
  @inline
  resetStats(): void {
    const firstFour = load<u64>(changetype<usize>(this), offsetof<Member>("attack"), 2);
    store<u64>(changetype<usize>(this), firstFour, offsetof<Fighter>("unmodifiedAttack"));
    store<u64>(changetype<usize>(this), firstFour, offsetof<Fighter>("workingAttack"));
    this.unmodifiedSpecialDefense = this.workingSpecialDefense = this.specialDefense;
  }

  /** When the foe leaves the field, unless by Baton Pass. */
  @inline
  loseSightOfFoe(): void {
    this.lose(Volatile.InLove | Volatile.MeanLook | Volatile.Wrapped);
    this.lastUsedMove = 0;
  }

  /** Of the target of a move: whether its own place in the turn came first. */
  @inline
  get hasActed(): bool {
    return battle.leader === this.side;
  }

  /** While its move waits behind the foe's Baton Pass, Rage would tell whether it has chosen Rage again. */
  @inline
  get publicVolatiles(): u32 {
    return battle.phase === <u8>Phase.BatonPassFirst && !this.hasActed
      ? this.volatiles & ~Volatile.Rage
      : this.volatiles;
  }

  /** It can neither switch nor run. */
  @inline
  get isTrapped(): bool {
    return ((this.volatiles & Volatile.Wrapped) | (this.foe.volatiles & Volatile.MeanLook)) !== 0;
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

  /** The four bytes from `furyCutterHits` to `memos`: what choosing an action may have to reset. */
  @inline
  get packedStreaks(): u32 {
    return load<u32>(changetype<usize>(this), offsetof<Fighter>("furyCutterHits"));
  }

  /** The four bytes from `safeguardTurns` to `futureSightTurns`. */
  @inline
  get packedTimers(): u32 {
    return load<u32>(changetype<usize>(this), offsetof<Fighter>("safeguardTurns"), 1);
  }

  /** Ends every volatile, and zeroes the fields from `turnsLeft` to `rageCount`. `Memo.JustFrozen` is the side's. */
  @inline
  clearVolatiles(): void {
    const memos = this.memos & Memo.JustFrozen;
    this.volatiles = 0;
    this.bideDamage = 0;
    store<u64>(changetype<usize>(this), 0, offsetof<Fighter>("turnsLeft"));
    store<u64>(changetype<usize>(this), 0, offsetof<Fighter>("wrapTurns"));
    this.memos = <u8>memos;
  }
}
if (offsetof<Fighter>() !== 120) ERROR("A format depends on this size");

@unmanaged
export class Battle {
  /** The generator's state. */
  seed: u32;
  /** Turns begun; the rest of an interrupted one is not another. */
  turn: u16;
  /** 0 for none. */
  turnLimit: u16;
  /** Scattered by Pay Day, whoever used it. */
  coins: u32;
  /** A `BattleKind`. */
  kind: u8;
  /** An `EndReason`. */
  endReason: u8;
  /** A side, or `NOBODY`. */
  winner: u8;
  /** Failures to run since a move was last chosen. */
  runAttempts: u8;
  /** A `Phase`. */
  phase: u8;
  /** The side that moves first in this turn. */
  leader: u8;
  /** A `Weather`. */
  weather: u8;
  weatherTurns: u8;
  /** A critical hit was rolled, and neither it nor a miss has been announced since. */
  isCritical: bool;
  /** A `Daylight`. Set it after `newBattle`. */
  daylight: u8;
  /** Side 0 has sent out a holder of the Amulet Coin. */
  hasAmuletCoin: bool;
  /** The wild one was hooked, which the Lure Ball asks. Set it after `newBattle`. */
  isFishing: bool;
  /** The bytes of `clauses`, and one unused. */
  packedClauses: u32;
  /** Nobody can run or be driven off, as against a legend in a journey. */
  forbidsEscape: bool;
  spareByte: u8;
  spare: u16;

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
if (offsetof<Battle>() !== 32) ERROR("A format depends on this size");

const SIDE_BYTES: usize = offsetof<Fighter>() + PARTY_LIMIT * offsetof<Member>();
export const STATE_BYTES: usize = offsetof<Battle>() + 2 * SIDE_BYTES;
if (STATE_BYTES !== 656) ERROR("A format depends on this size");
export const STATE: usize = memory.data(<i32>STATE_BYTES, 8);
const FIGHTERS: usize = STATE + offsetof<Battle>();

/** The battle that the rules work on. To keep several, copy `STATE` out and in. */
export const battle: Battle = changetype<Battle>(STATE);

/** As it is in battle. After a change to more than its HP, status or PP, call `refreshMember`. */
export function memberOf(side: u32, slot: u32): Member {
  return Fighter.of(side).member(slot);
}
