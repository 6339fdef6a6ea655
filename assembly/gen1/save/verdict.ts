// Tells what a file is from its contents: neither its size nor its name identifies a game.

import { isFilledWith, sameBytes } from "../../core/bytes";
import { Path } from "../../core/path";
import { SIGNATURE_BYTES, SIGNATURE_COUNT, SIGNATURES } from "../../generated/signatures";
import { packRead } from "../../platform";
import {
  CHUNK_BYTES,
  chunk,
  LARGEST_FILE,
  read,
  readNumber,
  SAVE_BYTES,
  sizeOf,
  sumFile,
  takeError,
} from "../../store/card";
import { blame, StoreError } from "../../store/error";
import { BOXES_INITIALISED, INTERNATIONAL, JAPANESE, Layout, MAIN } from "./layout";
import { nameLength } from "./names";
import { Roster } from "./roster";

const GENERATION_2_START: u32 = 0x2009;
/** Where each release's sum ends, in rising order, and where it is kept. */
const GENERATION_2_SUMS: StaticArray<u16> = [
  0x2ae3, 0x2d0d, 0x2b83, 0x2d0d, 0x2c8c, 0x2d0d, 0x2d69, 0x2d69, 0x2dab, 0x2dab,
];
const GENERATION_3_SECTOR: u32 = 0x1000;
const GENERATION_3_MARK_OFFSET: u32 = 0xff8;
const GENERATION_3_MARK: u32 = 0x08012025;
/** SameBoy and others end a snapshot with "BESS". */
const SNAPSHOT_FOOTER: u32 = 0x53534542;

const ALL_SIGNS: u32 = 3;

/** How a file of another kind begins: see data/parts/signatures.ts. */
@unmanaged
class Signature {
  /** Counted from `StoreError.SaveState`. */
  kind: u8;
  length: u8;

  get start(): usize {
    return changetype<usize>(this) + offsetof<Signature>();
  }
}

const roster: Roster = changetype<Roster>(memory.data(offsetof<Roster>(), 4));
let found: Layout | null = null;

/** The layout of the file that was last judged, if it is a whole Generation-1 save, even with an unplayable party. */
export function judgedLayout(): Layout | null {
  return found;
}

/** Reads a save's party for a look. It lasts until the card is next used. */
export function peekParty(path: Path, layout: Layout): Roster {
  read(path, layout.party, chunk, roster.asParty(chunk, layout).bytes);
  return roster;
}

function hasBoxList(path: Path, layout: Layout): bool {
  if ((readNumber(path, layout.boxChoice, 1) & ~BOXES_INITIALISED) >= layout.boxCount) return false;
  read(path, layout.currentBox, chunk, roster.asBox(chunk, layout).listBytes);
  return roster.isWellFormed;
}

/** Counts a sound party list, box list and checksum. A checksum alone passes too many files of the other layout. */
function signsOf(path: Path, layout: Layout): u32 {
  read(path, MAIN, chunk, layout.nameBytes);
  if (nameLength(chunk, layout.nameBytes) === layout.nameBytes) return 0;
  const lists = <u32>peekParty(path, layout).isWellFormed + <u32>hasBoxList(path, layout);
  return lists === 0 ? 0 : lists + <u32>hasChecksum(path, layout);
}

function hasChecksum(path: Path, layout: Layout): bool {
  // The checksum is the inverse of the sum before it, so that with it the sum is all ones.
  return (sumFile(path, MAIN, layout.checksum + 1) & 0xff) === 0xff;
}

/** A glitch species refuses the whole party. Any other error does so only if nobody is left to battle. */
function judgeParty(party: Roster): StoreError {
  let hasSound = false;
  for (let slot: u32 = 0; slot < party.count; slot++) {
    const error = party.error(slot);
    blame(slot);
    if (error === StoreError.GlitchSpecies || error === StoreError.MismatchedSpecies) return error;
    if (error === StoreError.None) hasSound = true;
  }
  blame(0);
  if (hasSound) return StoreError.None;
  return party.count === 0 ? StoreError.EmptyParty : party.error(0);
}

function judgeSignature(path: Path, size: u32): StoreError {
  if (size >= 4 && readNumber(path, size - 4, 4) === SNAPSHOT_FOOTER) return StoreError.SaveState;
  read(path, 0, chunk, SIGNATURE_BYTES);
  const signature = changetype<Signature>(chunk + SIGNATURE_BYTES);
  for (let index: u32 = 0; index < SIGNATURE_COUNT; index++) {
    packRead(SIGNATURES + index * SIGNATURE_BYTES, changetype<usize>(signature), SIGNATURE_BYTES);
    if (sameBytes(chunk, signature.start, signature.length)) return StoreError.SaveState + signature.kind;
  }
  return StoreError.None;
}

function isGeneration2(path: Path): bool {
  let from = GENERATION_2_START;
  let sum: u32 = 0;
  for (let at = 0; at < GENERATION_2_SUMS.length; at += 2) {
    sum += sumFile(path, from, GENERATION_2_SUMS[at]);
    from = GENERATION_2_SUMS[at];
    if (sum !== 0 && (sum & 0xffff) === readNumber(path, GENERATION_2_SUMS[at + 1], 2)) return true;
  }
  return false;
}

function isGeneration3(path: Path, size: u32): bool {
  for (let at = GENERATION_3_MARK_OFFSET; at < min(size, LARGEST_FILE); at += GENERATION_3_SECTOR) {
    if (readNumber(path, at, 4) === GENERATION_3_MARK) return true;
  }
  return false;
}

/** The cartridge uses the first bank for other work, so a game that was never saved is blank only further on. */
function isBlank(path: Path): bool {
  for (let at = MAIN; at < MAIN + 2 * CHUNK_BYTES; at += CHUNK_BYTES) {
    read(path, at, chunk, CHUNK_BYTES);
    if (!isFilledWith(0, chunk, CHUNK_BYTES) && !isFilledWith(0xff, chunk, CHUNK_BYTES)) return false;
  }
  return true;
}

function judgeOther(path: Path, size: u32): StoreError {
  const signed = judgeSignature(path, size);
  if (signed !== StoreError.None) return signed;
  if (size < SAVE_BYTES) return size === 0 ? StoreError.Blank : StoreError.TooShort;
  if (isGeneration3(path, size)) return StoreError.Generation3;
  if (size > LARGEST_FILE) return StoreError.TooLarge;
  if (isGeneration2(path)) return StoreError.Generation2;
  return isBlank(path) ? StoreError.Blank : StoreError.NotASave;
}

function judgeContents(path: Path, size: u32): StoreError {
  if (size < SAVE_BYTES || size > LARGEST_FILE) return judgeOther(path, size);
  const international = signsOf(path, INTERNATIONAL);
  const japanese: u32 = international === ALL_SIGNS ? 0 : signsOf(path, JAPANESE);
  const layout = japanese > international ? JAPANESE : INTERNATIONAL;
  const signs = max(international, japanese);
  if (signs === ALL_SIGNS) {
    found = layout;
    return judgeParty(peekParty(path, layout));
  }
  const other = judgeOther(path, size);
  if (other !== StoreError.NotASave || signs === 0) return other;
  if (!hasChecksum(path, layout)) return StoreError.BadChecksum;
  const party = peekParty(path, layout);
  if (!party.isWellFormed || party.count === 0) return StoreError.DamagedLists;
  // Only the current box is garbled. The game loads such a save, and `openBox` leaves the box shut.
  found = layout;
  return judgeParty(party);
}

/** Why a file cannot be played, if it cannot. The open save is left alone. */
export function judge(path: Path): StoreError {
  found = null;
  const size = sizeOf(path);
  const verdict = size < 0 ? StoreError.NotFound : judgeContents(path, size);
  const error = takeError();
  if (error === StoreError.None) return verdict;
  found = null;
  return error;
}
