// The boxes. The draft holds one at a time, so a change to one box is committed or discarded before another is opened.

import { knowsMove, MOVE_SLOTS } from "../../battle/member";
import { Text } from "../../core/text";
import { MoveId } from "../../generated/rules";
import { Word } from "../../generated/wording";
import { read, takeError } from "../../store/card";
import { StoreError } from "../../store/error";
import { NO_BOX, save, savePath } from "../../store/open-save";
import { Member } from "../battle/state";
import { Build } from "../battle/stats";
import { BOX, box, cartridge, party } from "./draft";
import { expForLevel, levelForExp } from "./experience";
import { enrol } from "./members";
import { Record } from "./record";
import { explainHold, holdsInParty, holdsSpecies } from "./story";

export const enum BoxRefusal {
  None,
  Unreadable,
  Damaged,
  Uncommitted,
  BoxFull,
  PartyFull,
  LastStanding,
  LastHolder,
  Glitch,
  /** It would harm the cartridge's story, which has the reason. */
  Held,
}

/** Appends the reason that was last returned. */
export function explainBoxRefusal(refusal: BoxRefusal, into: Text): Text {
  return refusal === BoxRefusal.Held ? explainHold(into) : into.word(Word.BoxRefusals + refusal);
}

export function boxCount(): u32 {
  return cartridge.layout.boxCount;
}

/** The current box lives in the main block; its stored copy is stale. */
function boxOffset(number: u32): u32 {
  return number === cartridge.currentBox ? cartridge.layout.currentBox : cartridge.layout.storedBox(number);
}

/** Brings a box, numbered from 0, into `box`. One that cannot be read leaves `box` empty. */
export function openBox(number: u32): BoxRefusal {
  if (number === save.loadedBox) return BoxRefusal.None;
  if (save.boxChanged) return BoxRefusal.Uncommitted;
  // With no telling which box is current, any of them may be the stale one.
  if (cartridge.currentBox >= boxCount()) return BoxRefusal.Damaged;
  // A box is written back whole, so even its unused bytes must be the file's own.
  if (save.isNew) memory.fill(BOX, 0, cartridge.layout.boxBytes);
  else read(savePath, boxOffset(number), BOX, cartridge.layout.boxBytes);
  // Until the cartridge first changes box, the stored ones are garbage.
  if (save.isNew || !(cartridge.boxesInitialised || number === cartridge.currentBox)) box.resize(0);
  let refusal = box.isWellFormed ? BoxRefusal.None : BoxRefusal.Damaged;
  if (takeError() !== StoreError.None) refusal = BoxRefusal.Unreadable;
  if (refusal !== BoxRefusal.None) box.resize(0);
  save.loadedBox = <u8>(refusal === BoxRefusal.None ? number : NO_BOX);
  return refusal;
}

/** Whether a move comes from an HM, without which the cartridge's player could be stranded. */
export function isHmMove(move: u32): bool {
  return (
    move === MoveId.Cut ||
    move === MoveId.Fly ||
    move === MoveId.Surf ||
    move === MoveId.Strength ||
    move === MoveId.Flash
  );
}

function othersKnow(move: u32, leaving: u32): bool {
  for (let slot: u32 = 0; slot < party.count; slot++) {
    if (slot !== leaving && knowsMove(party.record(slot).packedMoves, move)) return true;
  }
  return false;
}

function othersStand(leaving: u32): bool {
  for (let slot: u32 = 0; slot < party.count; slot++) if (slot !== leaving && party.record(slot).hp > 0) return true;
  return false;
}

function refuseLeaving(slot: u32, arriving: Record | null): BoxRefusal {
  if (save.loadedBox === NO_BOX) return BoxRefusal.Unreadable;
  if (holdsInParty(slot)) return BoxRefusal.Held;
  if (!othersStand(slot) && !(arriving && arriving.hp > 0)) return BoxRefusal.LastStanding;
  const arrivingMoves = arriving ? arriving.packedMoves : 0;
  for (let at: u32 = 0; at < MOVE_SLOTS; at++) {
    const move = party.record(slot).moves[at];
    if (isHmMove(move) && !othersKnow(move, slot) && !knowsMove(arrivingMoves, move)) return BoxRefusal.LastHolder;
  }
  return BoxRefusal.None;
}

/** A withdrawal goes by EXP, so EXP that another program left behind the level is made up: no level goes down. */
function pack(record: Record): void {
  record.boxLevel = record.level;
  record.exp = max(record.exp, expForLevel(record.species, record.level));
  save.boxChanged = true;
}

function unpack(record: Record): void {
  record.level = levelForExp(record.species, record.exp);
  record.recomputeStats();
  record.hp = min(record.hp, record.stats[0]);
  save.boxChanged = true;
}

/** Moves a member of the party to the end of the open box. */
export function deposit(slot: u32): BoxRefusal {
  const refusal = box.isFull ? BoxRefusal.BoxFull : refuseLeaving(slot, null);
  if (refusal !== BoxRefusal.None) return refusal;
  pack(party.record(slot));
  box.insert(box.count);
  box.copy(box.count - 1, party, slot);
  party.remove(slot);
  return BoxRefusal.None;
}

/** Moves one of the open box to the end of the party. */
export function withdraw(boxSlot: u32): BoxRefusal {
  if (party.isFull) return BoxRefusal.PartyFull;
  if (box.error(boxSlot) !== StoreError.None) return BoxRefusal.Glitch;
  const slot = party.count;
  party.insert(slot);
  party.copy(slot, box, boxSlot);
  box.remove(boxSlot);
  unpack(party.record(slot));
  return BoxRefusal.None;
}

/** A deposit and a withdrawal in one, which needs no free slot. */
export function swapWithBox(slot: u32, boxSlot: u32): BoxRefusal {
  const refusal = box.error(boxSlot) !== StoreError.None ? BoxRefusal.Glitch : refuseLeaving(slot, box.record(boxSlot));
  if (refusal !== BoxRefusal.None) return refusal;
  pack(party.record(slot));
  party.exchange(slot, box, boxSlot);
  unpack(party.record(slot));
  return BoxRefusal.None;
}

/** Why a catch could not be kept. With a full party it opens the current box. */
export function refuseCatch(species: u32): BoxRefusal {
  if (holdsSpecies(species)) return BoxRefusal.Held;
  if (!party.isFull) return BoxRefusal.None;
  const refusal = openBox(cartridge.currentBox);
  return refusal === BoxRefusal.None && box.isFull ? BoxRefusal.BoxFull : refusal;
}

/** Puts a catch, with the HP and status of `caught`, last in the party or, as the cartridge does, first in the box. */
export function addCatch(build: Build, caught: Member): BoxRefusal {
  const refusal = refuseCatch(build.species);
  if (refusal !== BoxRefusal.None) return refusal;
  const boxed = party.isFull;
  const roster = boxed ? box : party;
  const slot = boxed ? 0 : party.count;
  roster.insert(slot);
  enrol(roster, slot, build, caught);
  if (boxed) save.boxChanged = true;
  return BoxRefusal.None;
}
