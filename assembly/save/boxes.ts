// The boxes. The draft holds one at a time, so a change to one box is committed or discarded before another is opened.

import { knowsMove, MOVE_SLOTS } from "../battle/member";
import { Text } from "../core/text";
import { Member } from "../gen1/battle/state";
import { Build } from "../gen1/battle/stats";
import { cartridge } from "../gen1/save/draft";
import { readBox } from "../gen1/save/loading";
import { Record } from "../gen1/save/record";
import { holdsFullBox, holdsInParty, holdsSpecies } from "../gen1/save/story";
import { Word } from "../generated/wording";
import { takeError } from "../store/card";
import { StoreError } from "../store/error";
import { NO_BOX, save } from "../store/open-save";
import { expForLevel, levelForExp } from "./curves";
import { explainHold } from "./holds";
import { passOverLocked } from "./lock";
import { enrol, signOwn } from "./members";
import { Roster } from "./roster";
import { BOX, box, party } from "./rosters";
import { strandsWithout } from "./stranding";

export const enum BoxRefusal {
  None,
  Unreadable,
  Damaged,
  Uncommitted,
  BoxFull,
  PartyFull,
  LastStanding,
  LastHolder,
  LastHolderForGood,
  Glitch,
  Egg,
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

/** Brings a box, numbered from 0, into `box`. One that cannot be read leaves `box` empty. */
export function openBox(number: u32): BoxRefusal {
  if (number === save.loadedBox) return BoxRefusal.None;
  if (save.boxChanged) return BoxRefusal.Uncommitted;
  // A box is written back whole, so even its unused bytes must be the file's own.
  if (save.isNew) {
    memory.fill(BOX, 0, cartridge.layout.boxBytes);
    box.resize(0);
  } else if (!readBox(number)) {
    return BoxRefusal.Damaged;
  }
  let refusal = box.isWellFormed ? BoxRefusal.None : BoxRefusal.Damaged;
  if (takeError() !== StoreError.None) refusal = BoxRefusal.Unreadable;
  if (refusal !== BoxRefusal.None) box.resize(0);
  signOwn(box);
  save.loadedBox = <u8>(refusal === BoxRefusal.None ? number : NO_BOX);
  return refusal;
}

function othersKnow(move: u32, roster: Roster, leaving: u32): bool {
  for (let slot: u32 = 0; slot < roster.count; slot++) {
    if (slot !== leaving && !roster.isEgg(slot) && knowsMove(roster.record(slot).packedMoves, move)) return true;
  }
  return false;
}

export function othersStand(leaving: u32): bool {
  for (let slot: u32 = 0; slot < party.count; slot++) if (slot !== leaving && party.record(slot).hp > 0) return true;
  return false;
}

/** For one that leaves the party or the open box. An HM move of its must stay known there, or in the party. */
export function refuseStranding(roster: Roster, slot: u32, arrivingMoves: u32, isForGood: bool): BoxRefusal {
  for (let at: u32 = 0; at < MOVE_SLOTS; at++) {
    const move = roster.record(slot).moves[at];
    const staysKnown = othersKnow(move, roster, slot) || (roster === box && othersKnow(move, party, party.capacity));
    const strands = !staysKnown && !knowsMove(arrivingMoves, move) && strandsWithout(move, isForGood);
    if (takeError() !== StoreError.None) return BoxRefusal.Unreadable;
    if (strands) return isForGood ? BoxRefusal.LastHolderForGood : BoxRefusal.LastHolder;
  }
  return BoxRefusal.None;
}

function refuseLeaving(slot: u32, arriving: Record | null): BoxRefusal {
  if (save.loadedBox === NO_BOX) return BoxRefusal.Unreadable;
  if (holdsInParty(slot)) return BoxRefusal.Held;
  if (!othersStand(slot) && !(arriving && arriving.arrivesStanding)) return BoxRefusal.LastStanding;
  return refuseStranding(party, slot, arriving ? arriving.packedMoves : 0, false);
}

function refuseArriving(boxSlot: u32): BoxRefusal {
  if (box.isEgg(boxSlot)) return BoxRefusal.Egg;
  return box.error(boxSlot) === StoreError.None ? BoxRefusal.None : BoxRefusal.Glitch;
}

function refuseBoxSlot(): BoxRefusal {
  if (box.isFull) return BoxRefusal.BoxFull;
  const fillsCurrent = save.loadedBox === cartridge.currentBox && box.count + 1 === box.capacity;
  return fillsCurrent && holdsFullBox() ? BoxRefusal.Held : BoxRefusal.None;
}

/** Opens this box or, if it can take no more, the next that can. With none, it stays at this one and says why. */
export function openBoxWithRoom(first: u32): BoxRefusal {
  for (let step: u32 = 0; step < boxCount(); step++) {
    const refusal = openBox((first + step) % boxCount());
    if (refusal === BoxRefusal.Damaged && step > 0) continue;
    if (refusal !== BoxRefusal.None || refuseBoxSlot() === BoxRefusal.None) return refusal;
  }
  return openBox(first) || refuseBoxSlot();
}

/** Catches go to the open box from now on, here and on the cartridge. That keeps it in a second place, so it counts as changed. */
export function makeBoxCurrent(): BoxRefusal {
  if (save.loadedBox === NO_BOX) return BoxRefusal.Unreadable;
  if (save.loadedBox === cartridge.currentBox) return BoxRefusal.None;
  if (box.isFull && holdsFullBox()) return BoxRefusal.Held;
  cartridge.currentBox = save.loadedBox;
  save.boxChanged = true;
  return BoxRefusal.None;
}

/** A withdrawal goes by EXP, so EXP that another program left behind the level is made up: no level goes down. */
function pack(record: Record): void {
  record.rest();
  record.exp = max(record.exp, expForLevel(record.species, record.level));
  save.boxChanged = true;
}

function unpack(record: Record): void {
  record.level = levelForExp(record.species, record.exp);
  record.recomputeStats();
  record.wake();
  save.boxChanged = true;
}

/** Moves a member of the party to the end of the open box. */
export function deposit(slot: u32): BoxRefusal {
  const refusal = refuseBoxSlot() || refuseLeaving(slot, null);
  if (refusal !== BoxRefusal.None) return refusal;
  pack(party.record(slot));
  box.insert(box.count);
  box.copy(box.count - 1, party, slot);
  party.remove(slot);
  passOverLocked();
  return BoxRefusal.None;
}

/** Moves one of the open box to the end of the party. */
export function withdraw(boxSlot: u32): BoxRefusal {
  if (party.isFull) return BoxRefusal.PartyFull;
  const refusal = refuseArriving(boxSlot);
  if (refusal !== BoxRefusal.None) return refusal;
  const slot = party.count;
  party.insert(slot);
  party.copy(slot, box, boxSlot);
  box.remove(boxSlot);
  unpack(party.record(slot));
  return BoxRefusal.None;
}

/** A deposit and a withdrawal in one, which needs no free slot. */
export function swapWithBox(slot: u32, boxSlot: u32): BoxRefusal {
  const refusal = refuseArriving(boxSlot) || refuseLeaving(slot, box.record(boxSlot));
  if (refusal !== BoxRefusal.None) return refusal;
  pack(party.record(slot));
  party.exchange(slot, box, boxSlot);
  unpack(party.record(slot));
  return BoxRefusal.None;
}

/** Why a catch could not be kept. With a full party it opens the current box or, if it `overflows`, the next with room. */
export function refuseCatch(species: u32, overflows: bool = true): BoxRefusal {
  if (holdsSpecies(species)) return BoxRefusal.Held;
  if (!party.isFull) return BoxRefusal.None;
  return overflows ? openBoxWithRoom(cartridge.currentBox) : openBox(cartridge.currentBox) || refuseBoxSlot();
}

/**
 * Puts a catch that `refuseCatch` has just allowed, with the HP and status of `caught`, last in the party or, as the
 * cartridge does, first in the box. It reads nothing from the card, so it cannot fail.
 */
export function placeCatch(build: Build, caught: Member): void {
  const boxed = party.isFull;
  const roster = boxed ? box : party;
  const slot = boxed ? 0 : party.count;
  roster.insert(slot);
  enrol(roster, slot, build, caught);
  if (boxed) save.boxChanged = true;
}

export function addCatch(build: Build, caught: Member, overflows: bool = true): BoxRefusal {
  const refusal = refuseCatch(build.species, overflows);
  if (refusal === BoxRefusal.None) placeCatch(build, caught);
  return refusal;
}
