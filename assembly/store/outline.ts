// Enough of every generation's layouts to tell whose edition a file is for. Both editions ask here, so they never disagree.

import { PARTY_LIMIT } from "../battle/member";
import { ownPath, Path } from "../core/path";
import { STARTER_TRAINER } from "../generated/letters";
import { OUTLINE_COUNT, OUTLINES, OutlineFields } from "../generated/save-outlines";
import { packRead } from "../platform";
import { chunk, read, readNumber, sumFile, takeError } from "./card";
import { StoreError } from "./error";
import { Glance } from "./glance";
import { nameTrainer } from "./progress-file";

export const END_OF_NAME: u32 = 0x50;
export const END_OF_LIST: u32 = 0xff;
const WESTERN_NAME_BYTES: u32 = 11;
/** Two of the cartridge's codes, which it never leaves in a name's field. They lie beyond a trainer's longest name. */
const CHOSEN_MARK: u16 = 0x4754;
export const CHOSEN_MARK_OFFSET: u32 = 9;

/** From Generation 2 on, a copy of the game lies between two markers. The second follows the checksum. */
export const FIRST_MARKER: u32 = 0x63;
export const LAST_MARKER: u32 = 0x7f;
export const PRIMARY_MARKER_OFFSET: u32 = 0x2008;
const KOREAN_CHECKSUM_OFFSET: u32 = 0x2dab;

function outlineAt(index: u32): OutlineFields {
  return changetype<OutlineFields>(OUTLINES + index * offsetof<OutlineFields>());
}

/** How many letters come before the terminator, or all of a field that lacks one. */
export function nameLength(name: usize, nameBytes: u32): u32 {
  let length: u32 = 0;
  while (length < nameBytes && load<u8>(name + length) !== END_OF_NAME) length++;
  return length;
}

export function markNameAsChosen(name: usize): void {
  store<u16>(name, CHOSEN_MARK, CHOSEN_MARK_OFFSET);
}

/** Whether this is a name that the player gave to the trainer of a starter party. */
export function isChosenName(name: usize, nameBytes: u32): bool {
  return nameBytes === WESTERN_NAME_BYTES && load<u16>(name, CHOSEN_MARK_OFFSET) === CHOSEN_MARK;
}

/**
 * Turns a trainer's name into what their progress goes by, and returns its length. A starter party's stays the name that
 * it began with. Generation 2's has its terminator, so that its progress is its own.
 */
export function closeTrainerName(name: usize, nameBytes: u32, generation: u32): u32 {
  if (isChosenName(name, nameBytes)) packRead(STARTER_TRAINER, name, nameBytes);
  const length = nameLength(name, nameBytes);
  memory.fill(name + length, 0, nameBytes - length);
  if (generation > 1) store<u8>(name + length, END_OF_NAME);
  return length + generation - 1;
}

/** Whether a file is a save of the trainer whom `nameTrainer` calls so. */
export function holdsTrainer(path: Path, trainer: Path): bool {
  for (let index: u32 = 0; index < OUTLINE_COUNT; index++) {
    const outline = outlineAt(index);
    const id = bswap(readNumber(path, outline.trainerId, 2)) >> 16;
    read(path, outline.name, chunk, outline.nameBytes);
    const length = closeTrainerName(chunk, outline.nameBytes, outline.generation);
    if (nameTrainer(ownPath, id, chunk, length).equals(trainer)) return true;
  }
  return false;
}

export function hasMarkers(path: Path, marker: u32, checksum: u32): bool {
  return readNumber(path, marker, 1) === FIRST_MARKER && readNumber(path, checksum + 2, 1) === LAST_MARKER;
}

export function hasFirstMarker(path: Path): bool {
  return readNumber(path, PRIMARY_MARKER_OFFSET, 1) === FIRST_MARKER;
}

export function isKorean(path: Path): bool {
  const sum = sumFile(path, PRIMARY_MARKER_OFFSET + 1, KOREAN_CHECKSUM_OFFSET);
  return sum !== 0 && (sum & 0xffff) === readNumber(path, KOREAN_CHECKSUM_OFFSET, 2);
}

function hasPartyList(path: Path, outline: OutlineFields): bool {
  read(path, outline.party, chunk, PARTY_LIMIT + 2);
  const count: u32 = load<u8>(chunk);
  return count <= PARTY_LIMIT && load<u8>(chunk + 1 + count) === END_OF_LIST;
}

/** A whole Generation-1 save beats markers, which an earlier game may have left in the same memory. */
function likelihoodOf(path: Path, outline: OutlineFields): u32 {
  if (outline.generation > 1) {
    const isMarked =
      hasMarkers(path, PRIMARY_MARKER_OFFSET, outline.checksum) ||
      hasMarkers(path, outline.backupMarker, outline.backupChecksum);
    return isMarked ? 2 + <u32>hasPartyList(path, outline) : 0;
  }
  read(path, outline.name, chunk, outline.nameBytes);
  if (nameLength(chunk, outline.nameBytes) === outline.nameBytes || !hasPartyList(path, outline)) return 0;
  return (sumFile(path, outline.name, outline.checksum + 1) & 0xff) === 0xff ? 4 : 1;
}

/** The layout that a file most likely has. Only its own edition can say whether it is sound. */
export function outlineOf(path: Path): OutlineFields | null {
  let best: OutlineFields | null = null;
  let most: u32 = 0;
  for (let index: u32 = 0; index < OUTLINE_COUNT; index++) {
    const likelihood = likelihoodOf(path, outlineAt(index));
    if (likelihood > most) best = outlineAt(index);
    most = max(most, likelihood);
  }
  return best;
}

/** For a save of the other generation. */
export function glanceByOutline(path: Path, into: Glance): void {
  const outline = outlineOf(path);
  if (outline) {
    const time = bswap(readNumber(path, outline.playTime, 4));
    into.hours = <u16>(time >> (outline.generation > 1 ? 16 : 24));
    into.minutes = <u8>(time >> 8);
    into.badges = <u8>popcnt(readNumber(path, outline.badges, outline.generation));
    into.isJapanese = outline.nameBytes < WESTERN_NAME_BYTES;
    into.leadSpecies = into.leadLevel = 0;
    read(path, outline.name, into.name, outline.nameBytes);
  }
  const error = takeError();
  if (error !== StoreError.None) into.verdict = <u8>error;
}
