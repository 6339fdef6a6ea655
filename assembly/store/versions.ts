// All the backups that belong to a file: its own, those that went by path, and those of saves that it has replaced.
import { Path } from "../core/path";
import {
  AFTER_ALL_BACKUPS,
  Backup,
  backupNumber,
  baseOf,
  fileOf,
  isOverlay,
  isSound,
  listBackup,
  listed,
  NO_BACKUP,
  versionOf,
} from "./backup-files";
import { erase, hashPath, takeError } from "./card";
import { StoreError } from "./error";
import { history } from "./history";
import { nextHistory, stored } from "./progress-file";

/** A backup's top byte is the place of its folder among these, so the file's own backups come last. */
const FOLDER_LIMIT: u32 = 16;
const PLACE_SHIFT: u64 = 56;
const OWN: u32 = FOLDER_LIMIT - 1;
/** That of the save that was at this path before. */
const REPLACED: u32 = OWN - 1;
/** 0 where there is none. */
const FOLDERS: usize = memory.data(FOLDER_LIMIT * sizeof<u32>(), 4);

/** Our version with this stamp is the file itself, and is not listed. */
let present: u32 = 0;
/** Where a restore keeps the version that it replaces. Without a history on the card, only its path leads there. */
export let keepingFolder: u32 = 0;

function folderAt(place: u32): u32 {
  return load<u32>(FOLDERS + place * sizeof<u32>());
}

/** Gives a folder this place and no other. */
function putFolder(place: u32, folder: u32): void {
  for (let other: u32 = 0; other < FOLDER_LIMIT; other++) {
    if (other === place || folderAt(other) === folder) {
      store<u32>(FOLDERS + other * sizeof<u32>(), other === place ? folder : 0);
    }
  }
}

function addFolder(folder: u32): void {
  let place: u32 = 0;
  while (place < REPLACED && folderAt(place) !== 0 && folderAt(place) !== folder) place++;
  if (place < REPLACED && folderAt(place) === 0 && listBackup(folder, 0)) putFolder(place, folder);
}

export function folderOf(backup: Backup): u32 {
  return folderAt(<u32>(backup >> PLACE_SHIFT));
}

/** The folder of the file's history, or 0 if it has none. */
export function ownFolder(): u32 {
  return folderAt(OWN);
}

/**
 * Says which file the calls below are about. With `isKnown`, `history` is its own, and `stamp` is that of its contents.
 * Any other file, be it refused or gone, is taken for the last save that was at its path.
 */
export function gatherBackups(path: Path, isKnown: bool, stamp: u32): void {
  const home = hashPath(path);
  let latest: u32 = 0;
  let claim: u32 = 0;
  memory.fill(FOLDERS, 0, FOLDER_LIMIT * sizeof<u32>());
  present = stamp;
  if (isKnown) addFolder(history.earlierFolder);
  addFolder(home);
  for (let next = nextHistory(0); next > 0; next = nextHistory(next)) {
    const other = stored.history;
    if (other.home !== home || (isKnown && other.folder === history.folder)) continue;
    addFolder(other.earlierFolder);
    addFolder(other.folder);
    if (other.claim < claim) continue;
    claim = other.claim;
    latest = other.folder;
  }
  putFolder(isKnown ? REPLACED : OWN, latest);
  if (isKnown) putFolder(OWN, history.folder);
  keepingFolder = (isKnown ? history.home : latest) === 0 ? home : ownFolder();
  takeError();
}

/** How many backups the last `nearest` found before where it started. */
let earlier: u32 = 0;

/** The backup nearest to `from` on one side of it, or `NO_BACKUP`. */
function nearest(from: Backup, older: bool, withPresent: bool): Backup {
  let best = NO_BACKUP;
  earlier = 0;
  for (let place: u32 = 0; place < FOLDER_LIMIT; place++) {
    for (let index: u32 = 0; folderAt(place) !== 0 && listBackup(folderAt(place), index); index++) {
      if (listed === NO_BACKUP || (!withPresent && isOverlay(listed) && <u32>listed === present)) continue;
      const found = listed | ((<u64>place) << PLACE_SHIFT);
      earlier += <u32>(found < from);
      if (older ? found < from && found > best : found > from && (best === NO_BACKUP || found < best)) best = found;
    }
  }
  takeError();
  return best;
}

/** Steps through the backups from the newest, starting with `AFTER_ALL_BACKUPS`, until `NO_BACKUP`. */
export function backupBefore(before: Backup): Backup {
  return nearest(before, true, false);
}

export function backupAfter(after: Backup): Backup {
  return nearest(after, false, false);
}

/** Counts from 1 for the oldest. */
export function rankOf(backup: Backup): u32 {
  backupBefore(backup);
  return earlier + 1;
}

/** A path that reads as the whole backup. It lasts until another of our own files is named. */
export function backupPath(backup: Backup): Path {
  return versionOf(folderOf(backup), backup);
}

/** The last version that we wrote of this save, or of the one that it replaced, and that is sound. Or `NO_BACKUP`. */
export function lastVersion(ofReplaced: bool): Backup {
  const place = ofReplaced ? REPLACED : OWN;
  let backup = nearest(ofReplaced ? (<u64>OWN) << PLACE_SHIFT : AFTER_ALL_BACKUPS, true, true);
  for (; <u32>(backup >> PLACE_SHIFT) === place; backup = nearest(backup, true, true)) {
    const isFound = isOverlay(backup) && isSound(folderAt(place), backup);
    if (takeError() === StoreError.None && isFound) return backup;
  }
  return NO_BACKUP;
}

/** A version of ours that lies on a whole backup, or `NO_BACKUP`. */
function overlayOn(backup: Backup, withPresent: bool): Backup {
  const folder = folderOf(backup);
  for (let index: u32 = 0; listBackup(folder, index); index++) {
    if (!isOverlay(listed) || (!withPresent && <u32>listed === present)) continue;
    if (baseOf(folder, listed) === <i32>backupNumber(backup)) return listed;
  }
  return NO_BACKUP;
}

/** Whether deleting it would take another of the list with it. */
export function isBuiltOn(backup: Backup): bool {
  const answer = overlayOn(backup, false) !== NO_BACKUP;
  takeError();
  return answer;
}

export function deleteBackup(backup: Backup): StoreError {
  const folder = folderOf(backup);
  for (let ours = overlayOn(backup, true); ours !== NO_BACKUP; ours = overlayOn(backup, true)) {
    erase(fileOf(folder, ours));
  }
  erase(fileOf(folder, backup));
  return takeError();
}
