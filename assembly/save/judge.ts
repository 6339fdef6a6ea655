import { Path } from "../core/path";
import { judgeContents } from "../gen1/save/verdict";
import { LARGEST_FILE, SAVE_BYTES, sizeOf, takeError } from "../store/card";
import { StoreError } from "../store/error";
import { judgeOther, noteLayout } from "./judging";

function judgeFile(path: Path, size: u32): StoreError {
  return size < SAVE_BYTES || size > LARGEST_FILE ? judgeOther(path, size) : judgeContents(path, size);
}

/** Why a file cannot be played, if it cannot. The open save is left alone. */
export function judge(path: Path): StoreError {
  noteLayout(null);
  const size = sizeOf(path);
  const verdict = size < 0 ? StoreError.NotFound : judgeFile(path, size);
  const error = takeError();
  if (error === StoreError.None) return verdict;
  noteLayout(null);
  return error;
}
