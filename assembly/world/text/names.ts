// Finds names in the ROM, and puts them in the buffers that its texts show.

import { Text } from "../../core/text";
import { Language } from "../../generated/letters";
import { FIRST_MACHINE } from "../../generated/machines";
import { EGG, machineOf, spellSpecies, TM_COUNT } from "../../rules/journey";
import { wholeParty } from "../../rules/save";
import { isSpecies } from "../../rules/tables";
import { END_OF_LIST, END_OF_NAME } from "../../store/outline";
import { Ram, Rom } from "../addresses";
import { nearPointer, skipPast } from "../rom";
import { inMemory, peek, workAt } from "../work";
import { LETTER_A, LETTER_ZERO, NAME_BYTES, showString } from "./letters";

export const BUFFER_BYTES: u32 = 19;
export const LANDMARK_BYTES: u32 = 4;

/** Copies up to the terminator, and returns where that went. */
export function copyString(place: u32, into: usize, longest: u32 = BUFFER_BYTES - 1): usize {
  for (; longest > 0 && peek(place) !== END_OF_NAME; longest--) store<u8>(into++, peek(place++));
  store<u8>(into, END_OF_NAME);
  return into;
}

export function fillBuffer(buffer: u32, place: u32): void {
  copyString(place, workAt(buffer));
}

export function bufferPlace(buffer: u32): u32 {
  return inMemory(workAt(buffer));
}

/** With zeros before it, up to so many digits. Returns where the terminator went. */
export function spellNumber(value: u32, into: usize, digits: u32 = 1): usize {
  if (value >= 10 || digits > 1) into = spellNumber(value / 10, into, max<u32>(digits, 2) - 1);
  store<u8>(into, LETTER_ZERO + (value % 10));
  store<u8>(into, END_OF_NAME, 1);
  return into + 1;
}

// As on the cartridge, each of the next leaves the name in the first buffer, and returns that as a place.

function named(place: u32): u32 {
  fillBuffer(Ram.Buffer1, place);
  return bufferPlace(Ram.Buffer1);
}

export function nameSpecies(species: u32): u32 {
  if (species === EGG || !isSpecies(species)) return named(Rom.EggName);
  memory.copy(workAt(Ram.Buffer1), spellSpecies(species, Language.English), NAME_BYTES);
  return bufferPlace(Ram.Buffer1);
}

export function nameMember(slot: u32): u32 {
  copyString(inMemory(wholeParty.nickname(slot)), workAt(Ram.Buffer1), NAME_BYTES - 1);
  return bufferPlace(Ram.Buffer1);
}

export function nthString(list: u32, index: u32): u32 {
  return skipPast(END_OF_NAME, index & 0xff, list);
}

export function nameItem(item: u32): u32 {
  if (item < FIRST_MACHINE) return named(nthString(Rom.ItemNames, item - 1));
  const buffer = workAt(Ram.Buffer1);
  const machine = machineOf(item);
  store<u8>(buffer, LETTER_A + (machine < TM_COUNT ? 0x54 : 0x48) - 0x41);
  store<u8>(buffer, LETTER_A + 0x4d - 0x41, 1);
  spellNumber((machine % TM_COUNT) + 1, buffer + 2, 2);
  return bufferPlace(Ram.Buffer1);
}

export function nameMove(move: u32): u32 {
  return named(nthString(Rom.MoveNames, move - 1));
}

export function nameLandmark(landmark: u32): u32 {
  return named(nearPointer(Rom.Landmarks + landmark * LANDMARK_BYTES + 2));
}

export function nameTrainerClass(trainerClass: u32): u32 {
  return named(nthString(Rom.ClassNames, trainerClass - 1));
}

/** A trainer's entry, which begins with the name. */
export function trainerEntry(trainerClass: u32, id: u32): u32 {
  return skipPast(END_OF_LIST, (id - 1) & 0xff, nearPointer(Rom.TrainerGroups + 2 * ((trainerClass - 1) & 0xff)));
}

export function nameFoe(trainerClass: u32, id: u32): u32 {
  return named(trainerEntry(trainerClass, id));
}

/** For a screen: it leaves the buffers alone. */
export function showLandmark(landmark: u32, into: Text): Text {
  return showString(nearPointer(Rom.Landmarks + landmark * LANDMARK_BYTES + 2), into);
}
