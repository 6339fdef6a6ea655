// Keeps backups bounded. Only a history's own folder is thinned, so backups that went by path are never touched.
import {
  Backup,
  backupNumber,
  baseOf,
  fileOf,
  isOverlay,
  isSound,
  listBackup,
  listed,
  NO_BACKUP,
} from "./backup-files";
import { erase, fingerprintOf, hasError, setError, sizeOf, stampOf, takeError } from "./card";
import { StoreError } from "./error";
import { nextHistory, readHome, stored, subject } from "./progress-file";

/** Two stays here, each as the save came and as it left. With the first backup, that is what the smallest card holds. */
const NEWEST_KEPT: u32 = 4;
const TABLE_LIMIT: u32 = 12;

/** A folder's backups, from the oldest. */
const TABLE: usize = memory.data(TABLE_LIMIT * sizeof<Backup>(), 8);
let count: u32 = 0;
/** Two backups that the work under way needs, each as its folder over its number. */
const SPARED: usize = memory.data(2 * sizeof<u64>(), 8);

function placeOf(index: u32): usize {
  return TABLE + index * sizeof<Backup>();
}

function at(index: u32): Backup {
  return load<Backup>(placeOf(index));
}

/** Of too many, those after the oldest are left for another time. */
function survey(folder: u32): void {
  count = 0;
  for (let index: u32 = 0; listBackup(folder, index); index++) {
    if (listed === NO_BACKUP) continue;
    let place = count++;
    for (; place > 0 && at(place - 1) > listed; place--) store<Backup>(placeOf(place), at(place - 1));
    store<Backup>(placeOf(place), listed);
    const middle = TABLE_LIMIT / 2;
    if (count === TABLE_LIMIT) memory.copy(placeOf(middle), placeOf(middle + 1), (--count - middle) * sizeof<Backup>());
  }
}

/** Keeps thinning away from a backup. `which` is 0 or 1. */
export function spare(which: u32, folder: u32, number: u32): void {
  store<u64>(SPARED + which * sizeof<u64>(), ((<u64>folder) << 32) | number);
}

function isSpared(folder: u32, backup: Backup): bool {
  const key = ((<u64>folder) << 32) | backupNumber(backup);
  return load<u64>(SPARED) === key || load<u64>(SPARED, sizeof<u64>()) === key;
}

/** A copy that a power cut left in part does not count as the first. */
function firstCopy(folder: u32): u32 {
  let index: u32 = 0;
  while (index < count && (isOverlay(at(index)) || !isSound(folder, at(index)))) index++;
  return index;
}

/** Removes all but the first, so many of the newest, and what those lie on. Returns whether there was any. */
function thin(folder: u32, newest: u32, keepsOurLast: bool): bool {
  survey(folder);
  if (count <= newest) return false;
  const first = firstCopy(folder);
  let needed: u32 = 0;
  let hasThinned = false;
  for (let index = count; index-- > 0; ) {
    const backup = at(index);
    const isOurs = isOverlay(backup);
    const isWanted = isOurs ? keepsOurLast : index <= first || ((needed >> index) & 1) !== 0;
    if (!isWanted && index + newest < count && !isSpared(folder, backup)) {
      erase(fileOf(folder, backup));
      hasThinned = true;
    } else if (isOurs) {
      const base = baseOf(folder, backup);
      for (let under: u32 = 0; under < index; under++)
        needed |= (<u32>(backupNumber(at(under)) === <u32>base)) << under;
      if (keepsOurLast && isSound(folder, backup)) keepsOurLast = false;
    }
  }
  return hasThinned;
}

/** The rule for a folder that has grown. What fails is left for the next time. */
export function thinByRule(folder: u32): void {
  thin(folder, NEWEST_KEPT, true);
  takeError();
}

/** Whether the save of `stored` is our last version of it, so that its backups hold nothing earned that it lacks. */
function isAsWeLeftIt(): bool {
  const written = stampOf(stored.written);
  return readHome() && sizeOf(subject) > 0 && stampOf(fingerprintOf(subject)) === written;
}

function thinAnother(own: u32, isLastResort: bool): bool {
  for (let next = nextHistory(0); next > 0; next = nextHistory(next)) {
    const folder = stored.history.folder;
    if (folder === own) continue;
    if (isLastResort ? isAsWeLeftIt() && thin(folder, 0, false) : thin(folder, 1, true)) return true;
  }
  return false;
}

/** Removes a file that is no part of a save, and says whether there was one. The dearest go only as a last resort. */
export type RoomMaker = (isLastResort: bool) => bool;

let removeOtherFile: RoomMaker = (_isLastResort: bool): bool => false;

export function setRoomMaker(roomMaker: RoomMaker): void {
  removeOtherFile = roomMaker;
}

/** What is least missed goes first. */
function thinFurther(own: u32): bool {
  if ((own !== 0 && thin(own, 1, true)) || thinAnother(own, false)) return true;
  if (!hasError() && removeOtherFile(false)) return true;
  if (thinAnother(own, true) || (own !== 0 && thin(own, 0, false))) return true;
  return !hasError() && removeOtherFile(true);
}

/**
 * If the error is a full card, and a file can go, it takes the error and returns true: try again. `own` is the
 * folder of the save at hand, or 0.
 */
export function makeRoom(own: u32): bool {
  const error = takeError();
  if (error === StoreError.Full && thinFurther(own) && !hasError()) return true;
  takeError();
  setError(error);
  return false;
}
