// Puts one of the gathered backups back in a file, in two steps that each take a tick.

import { Path } from "../core/path";
import { Backup, backupNumber, isSound, NO_BACKUP } from "./backup-files";
import { findCopy, keepBackup } from "./backups";
import {
  abandon,
  chunk,
  copyFile,
  fingerprintOf,
  hasError,
  read,
  readNumber,
  SAVE_BYTES,
  setError,
  sizeOf,
  stampOf,
  takeError,
} from "./card";
import { StoreError } from "./error";
import {
  beginJournal,
  change,
  changeByteBeyond,
  endPatches,
  finishAppending,
  journalPath,
  LONGEST_PATCH,
  OUTCOME,
} from "./journal";
import { save, savePath } from "./open-save";
import { outlineOf } from "./outline";
import { Recovery, recover } from "./recovery";
import { makeRoom, spare, thinByRule } from "./thinning";
import { tradeLock } from "./trade-lock";
import { backupPath, folderOf, keepingFolder, lastVersion, ownFolder } from "./versions";

/** Japanese Crystal's. Of its second half, the game itself needs only the first byte. */
const LONG_SAVE_BYTES: i32 = 2 * SAVE_BYTES;

/** The first step: whoever wrote the version that the backup replaces, that one is kept too. */
export function prepareRestore(path: Path, backup: Backup): StoreError {
  const folder = keepingFolder;
  let kept = NO_BACKUP;
  // Our last version still has the member that was promised.
  const isLocked = save.isOpen && tradeLock.isSet && path.equals(savePath);
  if (isLocked && backup !== lastVersion(false)) return StoreError.Trading;
  if (!isSound(folderOf(backup), backup)) setError(StoreError.DamagedBackup);
  spare(0, folderOf(backup), backupNumber(backup));
  spare(1, 0, 0);
  do {
    recover();
    if (sizeOf(path) > 0) kept = keepBackup(folder, path, stampOf(fingerprintOf(path)));
  } while (makeRoom(ownFolder()));
  spare(1, folder, backupNumber(kept));
  return takeError();
}

function writeBack(path: Path, backup: Backup): void {
  recover();
  const version = backupPath(backup);
  // What a file lacks cannot be lost, and would make a journal of twice its size.
  const size = sizeOf(path);
  if (size < <i32>SAVE_BYTES) copyFile(version, path, max(size, 0), max(sizeOf(version), 0));
  const outline = outlineOf(version);
  const isLong = outline !== null && outline.gender === SAVE_BYTES && sizeOf(version) >= LONG_SAVE_BYTES;
  if (isLong && size >= <i32>SAVE_BYTES && size < LONG_SAVE_BYTES) copyFile(version, path, SAVE_BYTES, sizeOf(version));
  // `change` uses only the start of `chunk` when there is nothing to keep between its calls.
  const piece = chunk + LONGEST_PATCH;
  beginJournal(path, false);
  for (let at: u32 = 0; at < SAVE_BYTES; at += LONGEST_PATCH) {
    const length = min(SAVE_BYTES - at, LONGEST_PATCH);
    read(version, at, piece, length);
    change(at, piece, length);
  }
  if (isLong) changeByteBeyond(readNumber(version, SAVE_BYTES, 1));
  endPatches();
  if (stampOf(OUTCOME) !== <u32>backup) setError(StoreError.DamagedBackup);
  finishAppending();
  if (hasError()) abandon(journalPath());
  if (recover() !== Recovery.Completed) setError(StoreError.Failed);
}

/** The second step: puts a backup's game in the file, as safely as a commit. The save must be opened anew. */
export function restoreBackup(path: Path, backup: Backup): StoreError {
  if (sizeOf(path) > 0 && findCopy(keepingFolder, stampOf(fingerprintOf(path))) === NO_BACKUP) {
    setError(StoreError.Changed);
  }
  do writeBack(path, backup);
  while (makeRoom(ownFolder()));
  if (!hasError() && ownFolder() !== 0) thinByRule(ownFolder());
  return takeError();
}
