// Which edition ran last, so that a start can go straight to it. The mark is a file that is there or not.
import { ownPath } from "../core/path";
import { FileName } from "../generated/wording";
import { fileRemove, fileSize, fileSync, fileWrite } from "../platform";

export function markedGeneration(): u32 {
  const path = ownPath.clear().word(FileName.EditionMark);
  return fileSize(path.start, path.length) < 0 ? 1 : 2;
}

/** If the card refuses, the next start is only in the other edition. */
export function markGeneration(generation: u32): void {
  if (markedGeneration() === generation) return;
  const path = ownPath;
  if (generation === 1) fileRemove(path.start, path.length);
  else fileWrite(path.start, path.length, 0, path.start, path.length);
  fileSync();
}
