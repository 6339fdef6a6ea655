// Writes our next version of a save as an overlay, from the file as it is and the journal's patches.
import { Path } from "../core/path";
import { backupOf, fileOf } from "./backup-files";
import { abandon, CHUNK_BYTES, chunk, erase, finishHash, hashBytes, hashFile, read, setError, stampOf } from "./card";
import { StoreError } from "./error";
import { append, beginAppending, finishAppending } from "./journal";
import {
  BLOCK_BYTES,
  BLOCK_SET_BYTES,
  OVERLAY_HEADER_BYTES,
  OVERLAY_MAGIC,
  OVERLAY_VERSION,
  overlay,
  underlay,
} from "./overlay";
import { ProgressFile } from "./progress-file";

/** No overlay is read meanwhile, so that path is free to name the file. */
const file: Path = underlay;

function overlayOf(progress: ProgressFile): Path {
  return fileOf(progress.history.folder, backupOf(progress.history.ours, stampOf(progress.written), true));
}

export function addToOverlay(from: usize, length: u32): void {
  hashBytes(from, length);
  append(from, length);
}

/** For the version that a progress file tells of. */
export function beginOverlay(progress: ProgressFile): void {
  overlay.magic = OVERLAY_MAGIC;
  overlay.version = OVERLAY_VERSION;
  overlay.base = progress.history.base;
  overlay.baseStamp = progress.history.baseStamp;
  memory.copy(changetype<usize>(overlay.blocks), changetype<usize>(progress.history.changed), BLOCK_SET_BYTES);
  beginAppending(file.copy(overlayOf(progress)));
  addToOverlay(changetype<usize>(overlay), OVERLAY_HEADER_BYTES);
}

/** Adds as much of a run of a file as lies in changed blocks. */
export function copyToOverlay(path: Path, from: u32, to: u32): void {
  while (from < to) {
    const end = overlay.blocks.endOfRun(from, min(to, from + CHUNK_BYTES));
    if (overlay.blocks.has(from / BLOCK_BYTES)) {
      read(path, from, chunk, end - from);
      addToOverlay(chunk, end - from);
    }
    from = end;
  }
}

/** Syncs it, and reads it back. */
export function finishOverlay(): void {
  const stamp = stampOf(finishHash());
  hashFile(file, 0, finishAppending());
  if (stampOf(finishHash()) !== stamp) setError(StoreError.Failed);
}

export function abandonOverlay(): void {
  abandon(file);
}

/** A version of ours takes the place of the one that it was made from. */
export function retireOverlay(before: ProgressFile, after: ProgressFile): void {
  const isReplaced = before.history.ours === after.history.ours && stampOf(before.written) !== stampOf(after.written);
  if (isReplaced) erase(overlayOf(before));
}
