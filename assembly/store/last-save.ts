// The save that was last played opens at the next start, so that a full card need not be searched.

import { Path } from "../core/path";
import { FileName } from "../generated/wording";
import { readBookmark, writeBookmark } from "./bookmark";
import { chunk } from "./card";
import { save, savePath } from "./open-save";

/** It lasts until the next call of this folder's functions. */
export function lastSavePath(): Path | null {
  const path = changetype<Path>(chunk);
  return readBookmark(FileName.LastSaveFile, path) ? path : null;
}

export function rememberOpenSave(): void {
  if (!save.isOpen || save.isNew) return;
  const last = lastSavePath();
  if (!last || !last.equals(savePath)) writeBookmark(FileName.LastSaveFile, savePath);
}
