// The journal's format, and writing one. docs/formats.md describes it; recovery.ts carries one out.

import { sharedStart, sumBytes } from "../core/bytes";
import { PATH_HEADER, Path } from "../core/path";
import { FileName } from "../generated/wording";
import {
  CHUNK_BYTES,
  chunk,
  DIGEST_BYTES,
  finishHash,
  hashBytes,
  hashPath,
  read,
  SAVE_BYTES,
  sync,
  write,
} from "./card";
import { history } from "./history";

/** "TGJN". */
export const JOURNAL_MAGIC: u32 = 0x4e4a4754;
export const JOURNAL_VERSION: u8 = 2;
/** `chunk` has room for a patch's old bytes, its new ones, and those of the file. */
export const LONGEST_PATCH: u32 = 336;

/** Followed by the save's path. Every version of the format begins so. */
@unmanaged
export class JournalHeader {
  magic: u32;
  version: u8;
  /** Whether a progress file follows the patches. */
  hasProgress: bool;
  pathLength: u16;
  check: u32;

  /** Of the fields above and the path. */
  computeCheck(path: Path): u32 {
    hashBytes(changetype<usize>(this), offsetof<JournalHeader>("check"));
    return hashPath(path);
  }
}
if (offsetof<JournalHeader>() !== 12) ERROR("A format depends on this size");

/** Followed by the old bytes and then the new. One of length 0 ends the list. */
@unmanaged
export class Patch {
  offset: u16;
  length: u16;
}
if (offsetof<Patch>() !== 4) ERROR("A format depends on this size");

export const header: JournalHeader = changetype<JournalHeader>(memory.data(offsetof<JournalHeader>(), 4));
export const patch: Patch = changetype<Patch>(memory.data(offsetof<Patch>(), 4));
/** The fingerprint that the save has once the last journal is carried out. */
export const OUTCOME: usize = memory.data(DIGEST_BYTES, 8);

const ownName: Path = changetype<Path>(memory.data(PATH_HEADER + 32, 2));

export function journalPath(): Path {
  return ownName.length > 0 ? ownName : ownName.word(FileName.JournalFile);
}

// Every write to flash has a price whatever its size, so the journal's small pieces are gathered first.
const PENDING_BYTES: u32 = 512;
const pending: usize = memory.data(PENDING_BYTES);
let appended: u32 = 0;
let destination: Path = ownName;

let target: Path = ownName;
/** How far into the new version the hash and the sum have come. */
let passed: u32 = 0;
let sum: u32 = 0;

export function beginAppending(path: Path): void {
  destination = path;
  appended = 0;
}

export function append(from: usize, length: u32): void {
  while (length > 0) {
    const held = appended % PENDING_BYTES;
    const taken = min(length, PENDING_BYTES - held);
    memory.copy(pending + held, from, taken);
    appended += taken;
    from += taken;
    length -= taken;
    if (held + taken === PENDING_BYTES) write(destination, appended - PENDING_BYTES, pending, PENDING_BYTES);
  }
}

/** Writes the rest, syncs, and returns the length of the file. */
export function finishAppending(): u32 {
  const held = appended % PENDING_BYTES;
  if (held > 0) write(destination, appended - held, pending, held);
  sync();
  return appended;
}

/** There must be no journal on the card. */
export function beginJournal(path: Path, hasProgress: bool): void {
  target = path;
  beginAppending(journalPath());
  passed = 0;
  header.magic = JOURNAL_MAGIC;
  header.version = JOURNAL_VERSION;
  header.hasProgress = hasProgress;
  header.pathLength = path.length;
  header.check = header.computeCheck(path);
  append(changetype<usize>(header), offsetof<JournalHeader>());
  append(path.start, path.length);
}

function pass(from: usize, length: u32): void {
  hashBytes(from, length);
  sum += sumBytes(from, length);
  passed += length;
}

/** Leaves the file as it is up to an offset. Two results differ by the sum of the new version's bytes between them. */
export function keepUpTo(offset: u32): u32 {
  while (passed < offset) {
    const length = min(offset - passed, CHUNK_BYTES);
    read(target, passed, chunk, length);
    pass(chunk, length);
  }
  return sum;
}

function appendPatch(offset: u32, length: u32): void {
  patch.offset = <u16>offset;
  patch.length = <u16>length;
  append(changetype<usize>(patch), offsetof<Patch>());
}

/** Gives the new version these bytes. Calls come in rising order of offset; what is the same already is left out. */
export function change(offset: u32, from: usize, length: u32): void {
  keepUpTo(offset);
  for (const end = from + length; from < end; from += LONGEST_PATCH) {
    const piece = min(<u32>(end - from), LONGEST_PATCH);
    const found = read(target, passed, chunk, piece);
    const first = sharedStart(chunk, from, found);
    let last = piece;
    while (last > first && last <= found && load<u8>(chunk + last - 1) === load<u8>(from + last - 1)) last--;
    if (first < last) {
      history.changed.cover(passed + first, last - first);
      appendPatch(passed + first, last - first);
      append(chunk + first, last - first);
      append(from + first, last - first);
    }
    pass(from, piece);
  }
}

/** Japanese Crystal keeps one byte of its game just after the part that a fingerprint covers. This comes last. */
export function changeByteBeyond(value: u32): void {
  keepUpTo(SAVE_BYTES);
  read(target, SAVE_BYTES, chunk, 1);
  store<u8>(chunk, value, 1);
  appendPatch(SAVE_BYTES, 1);
  append(chunk, 2);
}

/** Ends the patches with the fingerprint of the new version, which it leaves in `OUTCOME`. */
export function endPatches(): void {
  keepUpTo(SAVE_BYTES);
  memory.copy(OUTCOME, finishHash(), DIGEST_BYTES);
  appendPatch(0, 0);
  append(OUTCOME, DIGEST_BYTES);
}
