// Makes backups: a whole copy of each version that came from elsewhere, on which our own versions then lie.

import { isFilledWith } from "../core/bytes";
import { ownPath, Path } from "../core/path";
import { FileName } from "../generated/wording";
import {
  Backup,
  backupNumber,
  backupOf,
  fileOf,
  isOverlay,
  isSound,
  listBackup,
  listed,
  NO_BACKUP,
  parseHex,
  STAMP_DIGITS,
} from "./backup-files";
import {
  abandon,
  chunk,
  copyFile,
  DIGEST_BYTES,
  hasError,
  hashPath,
  LARGEST_FILE,
  listEntry,
  SAVE_BYTES,
  sameDigest,
  setError,
  sizeOf,
  stampOf,
  takeReadFailure,
} from "./card";
import { StoreError } from "./error";
import { history, WRITTEN } from "./history";
import { holdsTrainer } from "./outline";
import { BLOCK_SET_BYTES, underlay } from "./overlay";

/** The highest number in the folder that `findCopy` last went through. */
let highest: u32 = 0;
/** A whole backup is read through once, and not at every commit. */
let proven: Backup = NO_BACKUP;

/** The whole backup that has this stamp, or `NO_BACKUP`. */
export function findCopy(folder: u32, stamp: u32): Backup {
  let found = NO_BACKUP;
  highest = 0;
  for (let index: u32 = 0; listBackup(folder, index); index++) {
    highest = max(highest, backupNumber(listed));
    if (<u32>listed === stamp && !isOverlay(listed)) found = listed;
  }
  return found;
}

/** Makes sure that a folder has a whole copy of a file, which has this stamp. An error is left for the caller. */
export function keepBackup(folder: u32, path: Path, stamp: u32): Backup {
  const size = sizeOf(path);
  if (size > <i32>LARGEST_FILE) setError(StoreError.TooLarge);
  let backup = findCopy(folder, stamp);
  // One that lacks only a footer or padding is added to, and so is never at risk.
  const isKept = backup !== NO_BACKUP && isSound(folder, backup, min<i32>(size, SAVE_BYTES));
  const held = isKept ? sizeOf(fileOf(folder, backup)) : 0;
  if (hasError() || size <= held) return isKept ? backup : NO_BACKUP;
  if (backup === NO_BACKUP) backup = backupOf(++highest, stamp, false);
  copyFile(path, fileOf(folder, backup), held, size);
  if (!isSound(folder, backup, size)) setError(StoreError.Failed);
  if (hasError() && !isKept) abandon(fileOf(folder, backup));
  return backup;
}

function hasBase(): bool {
  const base = backupOf(history.base, history.baseStamp, false);
  if (history.base === 0) return history.ours !== 0;
  if (base === proven) return sizeOf(fileOf(history.folder, base)) >= <i32>SAVE_BYTES;
  if (isSound(history.folder, base)) proven = base;
  takeReadFailure();
  return base === proven;
}

/**
 * Before a save is changed: unless it is our last version and the backup under that is still there, keeps it whole and
 * numbers a new version of ours. A file of zeros needs no copy. Returns whether the folder is to grow.
 */
export function keepBase(path: Path, fingerprint: usize, isZeros: bool): bool {
  if (hasError() || (sameDigest(fingerprint, WRITTEN) && hasBase())) return false;
  history.base = history.ours = 0;
  if (isZeros) findCopy(history.folder, 0);
  const base = isZeros ? NO_BACKUP : keepBackup(history.folder, path, stampOf(fingerprint));
  if (hasError()) return false;
  proven = base;
  history.base = <u16>backupNumber(base);
  history.baseStamp = <u32>base;
  history.ours = <u16>(highest + 1);
  memory.fill(changetype<usize>(history.changed), 0, BLOCK_SET_BYTES);
  return true;
}

function isTrainersFolder(folder: u32, trainer: Path): bool {
  if (folder === history.folder || !listBackup(folder, 0) || listed === NO_BACKUP) return false;
  return holdsTrainer(underlay.copy(fileOf(folder, listed)), trainer);
}

/**
 * Beside progress of version 1, backups went by the save's path. If a save that was written then has none under its
 * path, it has been renamed since, and its trainer tells its folder.
 */
export function noteEarlierFolder(trainer: Path, path: Path): void {
  history.earlierFolder = hashPath(path);
  if (isFilledWith(0, WRITTEN, DIGEST_BYTES) || listBackup(history.earlierFolder, 0)) return;
  for (let index: u32 = 0; ; index++) {
    ownPath.clear().word(FileName.BackupFolder).length--;
    const length = listEntry(ownPath, index, STAMP_DIGITS);
    if (length === 0) return;
    const folder = length === STAMP_DIGITS + 1 ? parseHex(chunk, STAMP_DIGITS) : -1;
    if (folder < 0 || !isTrainersFolder(<u32>folder, trainer)) continue;
    history.earlierFolder = <u32>folder;
    return;
  }
}
