// Finds the saves on the card, in slices and a batch at a time, so that no number of files or folders is too many.

import { LONGEST_PATH, ownPath, PATH_HEADER, Path } from "../core/path";
import { FileName } from "../generated/wording";
import { checked, LARGEST_FILE, SAVE_BYTES, sizeOf, takeError } from "./card";
import { StoreError } from "./error";
import { format } from "./format";
import { GLANCE_BYTES, Glance } from "./glance";
import { mayBeMissingSave, missingPath, nextMissing } from "./losses";
import { Reached, WALK_BYTES, Walk } from "./walk";

const BATCH_BYTES: u32 = 900;
const LONGEST_LISTING: u32 = GLANCE_BYTES + PATH_HEADER + LONGEST_PATH + 1;
const NAMES_IN_SLICE: u32 = 64;

/** A glance and then a path, packed one after another. */
@unmanaged
export class Listing extends Glance {
  get path(): Path {
    return changetype<Path>(changetype<usize>(this) + GLANCE_BYTES);
  }

  get next(): Listing {
    return changetype<Listing>((this.path.start + this.path.length + 1) & ~1);
  }
}

const batch: usize = memory.data(BATCH_BYTES, 2);
export const firstListing: Listing = changetype<Listing>(batch);
/** Follows the last listing. */
export let endOfListings: Listing = changetype<Listing>(batch);

const walk: Walk = changetype<Walk>(memory.data(WALK_BYTES, 4));

/** Saves that are gone but have backups are listed after the walk: where to go on among them, or -1. */
let missingAt: i32 = -1;
export let filesSeen: u32 = 0;

/** What kept the card from being read. */
export function scanError(): StoreError {
  checked(walk.error);
  return takeError();
}

/** Whether the batch filled up before the card ended. */
export function hasMoreBatches(): bool {
  return missingAt >= 0;
}

export function beginNextBatch(): void {
  endOfListings = firstListing;
}

function addListing(path: Path): void {
  endOfListings.path.copy(path);
  endOfListings = endOfListings.next;
}

/** A file that is named like a save is always listed, so that the player learns why it is refused. */
function consider(path: Path, isNamedLikeSave: bool): void {
  format.glance(path, endOfListings);
  const verdict = endOfListings.error;
  const isOurFormat =
    verdict === StoreError.None || verdict === StoreError.BadChecksum || verdict >= StoreError.EmptyParty;
  const isOtherGame =
    verdict >= StoreError.OtherGeneration && verdict <= StoreError.Generation3 && verdict !== StoreError.UnknownLayout;
  if (isNamedLikeSave || isOurFormat || isOtherGame) addListing(path);
}

export function beginScan(): void {
  beginNextBatch();
  walk.begin();
  missingAt = 0;
  filesSeen = 0;
  consider(ownPath.clear().word(FileName.StarterFile), false);
  consider(ownPath.clear().word(FileName.OtherStarterFile), false);
}

/** Returns whether the file had to be read. A card may hold thousands of ROMs, which are passed over by name. */
function visitFile(path: Path): bool {
  filesSeen++;
  if (path.hasExtension(FileName.OtherExtensions)) return false;
  const isNamedLikeSave = path.hasExtension(FileName.SaveExtensions);
  const isWorthReading = isNamedLikeSave || <u32>sizeOf(path) - SAVE_BYTES <= LARGEST_FILE - SAVE_BYTES;
  takeError();
  if (isWorthReading) consider(path, isNamedLikeSave);
  return isWorthReading;
}

/** One that seems only to have been renamed is left out. */
function considerMissing(): void {
  missingAt = nextMissing(missingAt);
  if (missingAt === 0) {
    missingAt = -1;
    return;
  }
  for (let listing = firstListing; listing !== endOfListings; listing = listing.next) {
    if (listing.path.equals(missingPath) || (listing.error === StoreError.None && mayBeMissingSave(listing.path)))
      return;
  }
  endOfListings.verdict = <u8>StoreError.NotFound;
  addListing(missingPath);
}

/** Looks at a few more names. True once the batch is complete. */
export function continueScan(): bool {
  for (let names: u32 = 0; names < NAMES_IN_SLICE; names++) {
    if (!hasMoreBatches() || changetype<usize>(endOfListings) + LONGEST_LISTING > batch + BATCH_BYTES) return true;
    if (walk.depth < 0) {
      considerMissing();
      continue;
    }
    const step = walk.step();
    if (step === Reached.File && visitFile(walk.path)) break;
    if (step === Reached.Folder && walk.path.equals(ownPath.clear().word(FileName.OwnFolder))) walk.leave();
    if (step === Reached.OutOfReach) {
      endOfListings.verdict = <u8>StoreError.PathTooLong;
      addListing(walk.path);
    }
  }
  return false;
}
