// A battle as its seed, its parties and its steps, from which the core plays it again. docs/formats.md has the format.

import { Action, isItemAction } from "../battle/action";
import { BattleKind } from "../battle/ending";
import { PARTY_LIMIT } from "../battle/member";
import { NICKNAME_LIMIT, nicknameOf } from "../battle/nicknames";
import { Refusal } from "../battle/refusal";
import { BattleOwner, newBattleFor, releaseBattle } from "../rules/owner";
import { Member } from "../rules/party";
import { setScene, TIME_COUNT } from "../rules/region";
import { enlist, refusalOfMember, startBattle } from "../rules/setup";
import { currentSeed, memberOf, refreshMember } from "../rules/state";
import { playTurn } from "../rules/turn";
import { viewOf } from "../rules/view";
import { timeOfDay } from "./clock";
import { SoloBattle, SoloBattleKind, soloBattle } from "./solo-battle";

export const REPLAY_TAPE_BYTES: u32 = 1024;
export const TAPE_VERSION: u8 = 2;

@unmanaged
export class TapeHeader {
  /** The start of the SHA-256 of all that follows. */
  check: u32;
  version: u8;
  /** A `TimeOfDay`. */
  time: u8;
  /** Of the whole tape. */
  length: u16;
  /** Counts up from battle to battle. */
  serial: u32;
  seed: u32;
  /** The bytes of `soloBattle`. */
  packedBattle: u32;
  packedBattleEnd: u16;
  /** Whose battle it was. Version 1 does not say, and has 0. */
  trainer: u16;

  @inline
  get soloBattle(): SoloBattle {
    return changetype<SoloBattle>(changetype<usize>(this) + offsetof<TapeHeader>("packedBattle"));
  }
}
if (offsetof<TapeHeader>() !== 24) ERROR("A format depends on this size");

/** The upper half of a step's first byte. Any lower value is the opponent's action, above the player's. */
const enum Mark {
  /** Above the opponent's action. The item, its target and its move slot follow. */
  Item = 14,
  /** Above a slot. The member follows as it has become. */
  Growth = 15,
}
const ITEM_BYTES: u32 = 3;
const MEMBER_BYTES: u32 = offsetof<Member>();

/** The battle being recorded or played back. */
export const REPLAY_TAPE: usize = memory.data(REPLAY_TAPE_BYTES, 8);
export const tape: TapeHeader = changetype<TapeHeader>(REPLAY_TAPE);

const scratch: usize = memory.data(1 + MEMBER_BYTES + 7, 8);
const taken: Member = changetype<Member>(scratch);
let isFull: bool = false;
let position: u32 = 0;

/** A battle that outlasts the tape is kept as far as it fits. */
function put(mark: u32, from: usize, length: u32): void {
  if (tape.length + 1 + length > REPLAY_TAPE_BYTES) isFull = true;
  if (isFull) return;
  store<u8>(REPLAY_TAPE + tape.length, mark);
  memory.copy(REPLAY_TAPE + tape.length + 1, from, length);
  tape.length += <u16>(1 + length);
}

/** Call straight before `startBattle`. Generation 1's format has the members as they are straight after it. */
export function recordStart(): void {
  isFull = false;
  tape.length = <u16>offsetof<TapeHeader>();
  if (TIME_COUNT > 1) tape.time = <u8>timeOfDay;
  tape.seed = currentSeed();
  for (let side: u32 = 0; side < 2; side++) {
    const size = viewOf(side).partySize;
    put(size, 0, 0);
    for (let slot: u32 = 0; slot < size; slot++) {
      const nickname = nicknameOf(side, slot);
      put(slot, changetype<usize>(memberOf(side, slot)), MEMBER_BYTES);
      put(nickname.length, nickname.start, nickname.length);
    }
  }
}

export function recordTurn(action: u32, foeAction: u32): void {
  store<u32>(scratch, action);
  if (isItemAction(action)) put((Mark.Item << 4) | foeAction, scratch + 1, ITEM_BYTES);
  else put((foeAction << 4) | (action & 15), 0, 0);
}

export function recordGrowth(slot: u32, member: Member): void {
  put((Mark.Growth << 4) | slot, changetype<usize>(member), MEMBER_BYTES);
}

export function recordOutcome(): void {
  tape.version = TAPE_VERSION;
  memory.copy(changetype<usize>(tape.soloBattle), changetype<usize>(soloBattle), offsetof<SoloBattle>());
}

/** Copies the next bytes to `scratch`, unless the tape ends first. */
function take(length: u32): bool {
  if (position + length > tape.length) return false;
  memory.copy(scratch, REPLAY_TAPE + position, length);
  position += length;
  return true;
}

/** -1 at the end of the tape. */
function takeByte(): i32 {
  return take(1) ? load<u8>(scratch) : -1;
}

function takeParty(side: u32): bool {
  const size: u32 = takeByte();
  if (size > PARTY_LIMIT) return false;
  for (let slot: u32 = 0; slot < size; slot++) {
    if (takeByte() !== slot || !take(MEMBER_BYTES) || enlist(side, taken) !== Refusal.None) return false;
    const length: u32 = takeByte();
    if (length > <u32>NICKNAME_LIMIT || !take(length)) return false;
    nicknameOf(side, slot).bytes(scratch, length);
  }
  return true;
}

/** Starts the tape's battle, which is held until `endReplay`. False if the tape is unsound. */
export function rewind(): bool {
  position = offsetof<TapeHeader>();
  newBattleFor(
    BattleOwner.Replay,
    tape.soloBattle.kind === <u8>SoloBattleKind.Wild ? BattleKind.Wild : BattleKind.Trainer,
    tape.seed,
    0,
  );
  setScene(tape.time % TIME_COUNT, tape.soloBattle.kind === <u8>SoloBattleKind.Wild, tape.soloBattle.place);
  const isSound = takeParty(0) && takeParty(1) && startBattle() === Refusal.None;
  if (!isSound) endReplay();
  return isSound;
}

export function endReplay(): void {
  releaseBattle(BattleOwner.Replay);
}

export const enum Played {
  /** The tape has run out, or is unsound. */
  Nothing,
  /** The battle has new events. */
  Turn,
  /** `grownSlot` has learnt a move. */
  Move,
  /** `grownSlot` has gained a level. */
  Level,
}

export let grownSlot: u32 = 0;

function playGrowth(slot: u32): Played {
  if (slot >= viewOf(0).partySize || !take(MEMBER_BYTES)) return Played.Nothing;
  const member = memberOf(0, slot);
  const isSame = taken.species === member.species && (taken.hp === 0) === (member.hp === 0);
  if (!isSame || refusalOfMember(taken) !== Refusal.None) return Played.Nothing;
  const played = taken.level === member.level ? Played.Move : Played.Level;
  member.copyFrom(taken);
  refreshMember(0, slot);
  grownSlot = slot;
  return played;
}

export function playStep(): Played {
  const first = takeByte();
  if (first < 0) return Played.Nothing;
  const upper = first >> 4;
  const lower: u32 = first & 15;
  if (upper === Mark.Growth) return playGrowth(lower);
  if (upper !== Mark.Item) return playTurn(lower, upper) === Refusal.None ? Played.Turn : Played.Nothing;
  if (!take(ITEM_BYTES)) return Played.Nothing;
  return playTurn((load<u32>(scratch) << 8) | Action.Item, lower) === Refusal.None ? Played.Turn : Played.Nothing;
}
