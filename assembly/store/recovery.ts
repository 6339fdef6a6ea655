// Carries out the journal on the card. A commit ends this way too, so its read-back is the very code of a recovery.
import { sameBytes } from "../core/bytes";
import { LONGEST_PATH, PATH_HEADER } from "../core/path";
import {
  abandon,
  chunk,
  DIGEST_BYTES,
  erase,
  fingerprintOf,
  finishHash,
  hasError,
  hashBytes,
  hashFile,
  read,
  SAVE_BYTES,
  sameDigest,
  setError,
  sizeOf,
  sync,
  takeError,
  write,
} from "./card";
import { StoreError } from "./error";
import {
  header,
  JOURNAL_MAGIC,
  JOURNAL_VERSION,
  JournalHeader,
  journalPath,
  LONGEST_PATCH,
  Patch,
  patch,
} from "./journal";
import {
  abandonOverlay,
  addToOverlay,
  beginOverlay,
  copyToOverlay,
  finishOverlay,
  retireOverlay,
} from "./overlay-writing";
import { PROGRESS_FILE_BYTES, ProgressState, readStored, stored, subject, wanted } from "./progress-file";

export const enum Recovery {
  /** There was no journal, or the card failed and it is still there. */
  None,
  Completed,
  /** The journal was incomplete, or the save has changed since. The save was left alone. */
  Dropped,
}

const promised: usize = memory.data(DIGEST_BYTES, 8);
const OLD: usize = chunk;
const NEW: usize = OLD + LONGEST_PATCH;
const FOUND: usize = NEW + LONGEST_PATCH;
let cursor: u32 = 0;
/** Whether the last rehearsal found every patch still to be made. */
let isUntouched: bool = false;
let hasPatches: bool = false;

function take(into: usize, length: u32): bool {
  cursor += length;
  return read(journalPath(), cursor - length, into, length) === length;
}

function readHeader(): bool {
  cursor = 0;
  if (!take(changetype<usize>(header), offsetof<JournalHeader>()) || header.magic !== JOURNAL_MAGIC) return false;
  if (header.pathLength === 0 || <i32>header.pathLength > LONGEST_PATH) return false;
  subject.length = header.pathLength;
  if (!take(subject.start, subject.length) || header.check !== header.computeCheck(subject)) return false;
  if (header.version > JOURNAL_VERSION) setError(StoreError.NewerJournal);
  return true;
}

/** Moves to the next patch's old bytes, unless the list ends or is garbled. */
function nextPatch(passed: u32): bool {
  if (!take(changetype<usize>(patch), offsetof<Patch>())) return false;
  const length: u32 = patch.length;
  return length > 0 && length <= LONGEST_PATCH && patch.offset >= passed && patch.offset + length <= SAVE_BYTES + 1;
}

/** Reads a patch, and checks the file against it byte by byte, since a torn sector holds some of each version. */
function isOldOrNew(length: u32): bool {
  take(OLD, length);
  take(NEW, length);
  read(subject, patch.offset, FOUND, length);
  if (sameBytes(FOUND, OLD, length)) return true;
  isUntouched = false;
  if (sameBytes(FOUND, NEW, length)) return true;
  for (let at: u32 = 0; at < length; at++) {
    const found = load<u8>(FOUND + at);
    if (found !== load<u8>(OLD + at) && found !== load<u8>(NEW + at)) return false;
  }
  return true;
}

/** Whether the patches would make the promised version of the file, which also proves that they are whole. */
function dryRunPatches(): bool {
  let fits = true;
  isUntouched = true;
  let passed: u32 = 0;
  while (nextPatch(passed)) {
    hashFile(subject, passed, patch.offset);
    if (!isOldOrNew(patch.length)) fits = false;
    if (patch.offset < SAVE_BYTES) hashBytes(NEW, patch.length);
    passed = patch.offset + <u32>patch.length;
  }
  hasPatches = passed > 0;
  hashFile(subject, passed, SAVE_BYTES);
  const outcome = finishHash();
  return take(promised, DIGEST_BYTES) && fits && sameDigest(outcome, promised);
}

/** Keeps the promised version among the backups, as `wanted` says. It is done before the save is touched. */
function keepVersion(): void {
  readHeader();
  beginOverlay(wanted);
  let passed: u32 = 0;
  while (nextPatch(0)) {
    copyToOverlay(subject, passed, patch.offset);
    cursor += patch.length;
    take(NEW, patch.length);
    addToOverlay(NEW, patch.length);
    passed = patch.offset + <u32>patch.length;
  }
  copyToOverlay(subject, passed, SAVE_BYTES);
  finishOverlay();
}

/** Never by way of a rename: on FAT a rename that is cut off can cross-link the file. */
function overwrite(): void {
  readHeader();
  while (nextPatch(0)) {
    cursor += patch.length;
    take(NEW, patch.length);
    write(subject, patch.offset, NEW, patch.length);
  }
  sync();
  if (!sameDigest(fingerprintOf(subject), promised)) setError(StoreError.Failed);
}

/** If the card refused before the save was touched, the journal goes too: the commit has simply not happened. */
function withdraw(hasOverlay: bool): void {
  const error = takeError();
  const isHarmless = readHeader() && dryRunPatches() && isUntouched;
  if (takeError() === StoreError.None && isHarmless) {
    abandon(journalPath());
    if (hasOverlay) abandonOverlay();
  }
  setError(error);
}

function takeProgress(offset: u32): bool {
  cursor = offset;
  take(changetype<usize>(wanted), PROGRESS_FILE_BYTES);
  return wanted.state === ProgressState.Sound;
}

function writeProgress(): void {
  const path = wanted.path;
  write(path, 0, changetype<usize>(wanted), wanted.bytes);
  if (wanted.hasHistory) write(path, wanted.bytes, changetype<usize>(subject), PATH_HEADER + subject.length);
  sync();
  read(path, 0, changetype<usize>(stored), wanted.bytes);
  if (!sameBytes(changetype<usize>(wanted), changetype<usize>(stored), wanted.bytes)) setError(StoreError.Failed);
}

/** For a save that is gone, which no patch fits. */
function skipPatches(): bool {
  while (nextPatch(0)) cursor += 2 * <u32>patch.length;
  cursor += DIGEST_BYTES;
  return false;
}

function carryOut(): bool {
  if (!readHeader()) return false;
  const fits = sizeOf(subject) < 0 ? skipPatches() : dryRunPatches();
  const progress = cursor;
  const hasProgress = header.hasProgress;
  if (hasProgress && !takeProgress(progress)) return false;
  if (!fits) {
    // Progress is written last. If it is torn, the save was whole before somebody played on from it or moved it.
    if (hasProgress && readStored() === ProgressState.Damaged) writeProgress();
    return false;
  }
  const keepsVersion = hasProgress && wanted.hasHistory && hasPatches;
  const writesOverlay = keepsVersion && isUntouched;
  if (writesOverlay) keepVersion();
  overwrite();
  if (hasError()) withdraw(writesOverlay);
  if (!hasProgress || !takeProgress(progress)) return true;
  if (keepsVersion && readStored() === ProgressState.Sound) retireOverlay(stored, wanted);
  writeProgress();
  return true;
}

let dropped: bool = false;

/** For start-up, and for whenever a card may have been put in. An error will show again when a save is opened. */
export function recoverQuietly(): void {
  if (recover() === Recovery.Dropped) dropped = true;
  takeError();
}

/** Whether `recoverQuietly` has had to drop a commit since this was last asked. */
export function takeDroppedCommit(): bool {
  const answer = dropped;
  dropped = false;
  return answer;
}

/** Completes or drops the journal, if there is one. An error is left for the caller to take. */
export function recover(): Recovery {
  if (sizeOf(journalPath()) < 0) return Recovery.None;
  const completed = carryOut();
  erase(journalPath());
  if (hasError()) return Recovery.None;
  return completed ? Recovery.Completed : Recovery.Dropped;
}
