// Notices when something that was earned here is no longer in its file.

import { Path } from "../core/path";
import { Backup, listBackup, NO_BACKUP } from "./backup-files";
import { hashPath, sizeOf, stampOf, takeError } from "./card";
import { StoreError } from "./error";
import { format } from "./format";
import { history } from "./history";
import { FINGERPRINT, save, savePath } from "./open-save";
import { holdsTrainer } from "./outline";
import { recallHistory, trainerPath } from "./progress";
import { nextHistory, readHome, stored, subject } from "./progress-file";
import { backupPath, gatherBackups, lastVersion } from "./versions";

/** Says which file the calls of versions.ts and restore.ts are about. */
export function surveyBackups(path: Path): void {
  const isOpen = save.isOpen && path.equals(savePath);
  if (isOpen) recallHistory();
  gatherBackups(path, isOpen, isOpen ? stampOf(FINGERPRINT) : 0);
}

/** For a save that has just been opened: our last version of it, if the file does not carry on from that. */
export function overwrittenVersion(): Backup {
  if (save.isAsLeft) return NO_BACKUP;
  surveyBackups(savePath);
  const last = lastVersion(false);
  const stamp = stampOf(FINGERPRINT);
  const isOther = last !== NO_BACKUP && <u32>last !== stamp;
  const isLost = isOther && (stamp === history.baseStamp || !format.carriesOnFrom(backupPath(last)));
  takeError();
  return isLost ? last : NO_BACKUP;
}

/** After `overwrittenVersion`: our last version of another save, whose place this one has taken. */
export function replacedVersion(): Backup {
  return save.hasArrived ? lastVersion(true) : NO_BACKUP;
}

/** For a save that has just been opened: whether it is its history's last version, at another path. */
export function wasRenamed(): bool {
  return save.hasArrived && history.seen === stampOf(FINGERPRINT);
}

/** Where the save is missing that `nextMissing` last found. It lasts until the card is next written or a save opened. */
export const missingPath: Path = subject;

/** Steps through the saves that have backups but are gone. It starts from 0 and returns where to go on, or 0. */
export function nextMissing(index: u32): u32 {
  for (index = nextHistory(index); index > 0; index = nextHistory(index)) {
    const isGone = readHome() && sizeOf(subject) < 0 && listBackup(stored.history.folder, 0);
    if (takeError() === StoreError.None && isGone) break;
  }
  if (index > 0) stored.trainer(trainerPath);
  takeError();
  return index;
}

/** Whether a file may be the missing save under a new name: it is that trainer's, and was never committed there. */
export function mayBeMissingSave(path: Path): bool {
  const home = hashPath(path);
  let mayBe = holdsTrainer(path, trainerPath);
  for (let next = mayBe ? nextHistory(0) : 0; next > 0; next = nextHistory(next)) {
    if (stored.history.home === home) mayBe = false;
  }
  takeError();
  return mayBe;
}
