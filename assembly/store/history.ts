// Which of a trainer's progress files is this save's. A save keeps its own through a rename, a move or play elsewhere;
// a second save of the same trainer gets another.

import { ownPath, Path } from "../core/path";
import { DIGEST_BYTES, fingerprintOf, hasError, hashPath, sameDigest, sizeOf, stampOf, takeReadFailure } from "./card";
import { holdsTrainer } from "./outline";
import {
  HISTORY_BYTES,
  History,
  nextHistory,
  ProgressState,
  progressPath,
  readHome,
  readProgress,
  stored,
  subject,
} from "./progress-file";

const NONE: i32 = -1;
const LOWER_CASE: u32 = 0x20;

/** Of the save that `findHistory` was last asked about. */
export const history: History = changetype<History>(memory.data(HISTORY_BYTES, 4));
/** The fingerprint of the last version of that save that we wrote. */
export const WRITTEN: usize = memory.data(DIGEST_BYTES, 8);

function differsOnlyInCase(first: Path, second: Path): bool {
  let at: u32 = 0;
  while (at < first.length && (first.bytes[at] | LOWER_CASE) === (second.bytes[at] | LOWER_CASE)) at++;
  return at === second.length && at === first.length;
}

/** Whether the save of `stored` is no longer at its home. With `byVersion`, another version there is not that save. */
function hasLeftHome(trainer: Path, path: Path, fingerprint: usize, byVersion: bool): bool {
  const isKnown = readHome();
  if (hasError()) return false;
  let hasLeft = !isKnown || sizeOf(subject) < 0;
  if (!hasLeft) {
    // On FAT the old name still leads to a file that was renamed only in case.
    if (differsOnlyInCase(subject, path)) hasLeft = sameDigest(fingerprintOf(subject), fingerprint);
    else hasLeft = byVersion ? !sameDigest(fingerprintOf(subject), fingerprint) : !holdsTrainer(subject, trainer);
  }
  return !takeReadFailure() && !hasError() && hasLeft;
}

function readCopy(trainer: Path, copy: u32): ProgressState {
  return readProgress(progressPath(trainer, copy));
}

/** Whether a trainer has a file with this number or, since one may have been deleted, a higher one. */
function hasCopyFrom(trainer: Path, copy: u32): bool {
  if (sizeOf(progressPath(trainer, copy)) >= 0) return true;
  for (let next = nextHistory(0); next > 0; next = nextHistory(next)) {
    if (stored.history.copy > copy && stored.trainer(ownPath).equals(trainer)) return true;
  }
  return false;
}

function begin(trainer: Path, copy: u32): void {
  memory.fill(changetype<usize>(history), 0, HISTORY_BYTES);
  memory.fill(WRITTEN, 0, DIGEST_BYTES);
  history.copy = <u16>copy;
  history.folder = hashPath(progressPath(trainer, copy));
}

function adoptStored(trainer: Path, copy: u32): ProgressState {
  begin(trainer, copy);
  if (stored.hasHistory) memory.copy(changetype<usize>(history), changetype<usize>(stored.history), HISTORY_BYTES);
  memory.copy(WRITTEN, stored.written, DIGEST_BYTES);
  return ProgressState.Sound;
}

function adopt(trainer: Path, copy: u32): ProgressState {
  readCopy(trainer, copy);
  return adoptStored(trainer, copy);
}

/** Fills `history` and `WRITTEN`. After `Sound`, `stored` has the progress to go on from, which may be an original's. */
export function findHistory(trainer: Path, path: Path, fingerprint: usize): ProgressState {
  const home = hashPath(path);
  const stamp = stampOf(fingerprint);
  let resident = NONE;
  let claim: u32 = 0;
  let unused = NONE;
  let damaged = NONE;
  let count = 0;
  for (; hasCopyFrom(trainer, count); count++) {
    const state = readCopy(trainer, count);
    if (state === ProgressState.Newer) return state;
    if (state === ProgressState.Absent) unused = count;
    if (state === ProgressState.Damaged) damaged = count;
    if (state !== ProgressState.Sound || stored.history.home !== home) continue;
    if (stored.history.seen === stamp) return adoptStored(trainer, count);
    if (stored.history.claim < claim) continue;
    resident = count;
    claim = stored.history.claim;
  }

  let original = NONE;
  let stray = NONE;
  let isCopy = false;
  for (let copy = 0; copy < count; copy++) {
    if (copy === resident || readCopy(trainer, copy) !== ProgressState.Sound) continue;
    const isSameVersion = stored.history.seen === stamp;
    if (isSameVersion || original === NONE) original = copy;
    if (isSameVersion) {
      if (hasLeftHome(trainer, path, fingerprint, resident !== NONE)) return adopt(trainer, copy);
      isCopy = true;
    } else if (resident === NONE && stray === NONE && hasLeftHome(trainer, path, fingerprint, false)) {
      stray = copy;
    }
  }

  if (resident !== NONE) return adopt(trainer, resident);
  if (damaged !== NONE && !isCopy) {
    begin(trainer, damaged);
    return ProgressState.Damaged;
  }
  if (stray !== NONE && !isCopy) return adopt(trainer, stray);
  begin(trainer, unused === NONE ? count : unused);
  return original === NONE ? ProgressState.Absent : readCopy(trainer, original);
}

/** Makes a path the home of `history`, ahead of whichever saves were there before. */
export function moveHistory(path: Path): void {
  const home = hashPath(path);
  if (history.home === home) return;
  history.home = home;
  history.claim = 0;
  for (let next = nextHistory(0); next > 0; next = nextHistory(next)) {
    if (stored.history.home === home) history.claim = <u16>max<u32>(history.claim, stored.history.claim + 1);
  }
}
