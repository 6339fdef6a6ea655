// The save that was last played opens at the next start, so that a full card need not be searched.
import { readBookmark, writeBookmark } from "../data/bookmark";
import { Path } from "../data/path";
import { Word } from "../generated/wording";
import { chunk } from "./card";
import { save, savePath } from "./draft";

/** It lasts until the next call of this folder's functions. */
export function lastSavePath(): Path | null {
  const path = changetype<Path>(chunk);
  return readBookmark(Word.LastSaveFile, path) ? path : null;
}

export function rememberOpenSave(): void {
  if (!save.isOpen || save.isNew) return;
  const last = lastSavePath();
  if (!last || !last.equals(savePath)) writeBookmark(Word.LastSaveFile, savePath);
}
