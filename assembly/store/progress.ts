// Brings the draft's progress from the card and into a progress file.

import { ownPath, PATH_HEADER, Path } from "../core/path";
import { Language } from "../generated/letters";
import { noteEarlierFolder } from "./backups";
import { chunk, DIGEST_BYTES, hashPath, setError, sizeOf, sync, write } from "./card";
import { StoreError } from "./error";
import { format } from "./format";
import { findHistory, history, WRITTEN } from "./history";
import { FINGERPRINT, PROGRESS, save, savePath } from "./open-save";
import {
  HEADER_BYTES,
  HISTORY_BYTES,
  PROGRESS_BYTES,
  PROGRESS_FILE_BYTES,
  PROGRESS_MAGIC,
  PROGRESS_VERSION,
  ProgressFile,
  ProgressState,
  readStored,
  stored,
  wanted,
} from "./progress-file";
import { tradeLock } from "./trade-lock";

const UNKNOWN_LANGUAGE: u8 = 0xff;
const TRAINER_PATH_BYTES: i32 = 52;

/** Room for what `nameTrainer` gives. */
export const trainerPath: Path = changetype<Path>(memory.data(PATH_HEADER + TRAINER_PATH_BYTES, 2));

/** Makes `wanted` describe the draft. */
export function describeDraft(): ProgressFile {
  memory.fill(changetype<usize>(wanted), 0, HEADER_BYTES);
  wanted.magic = PROGRESS_MAGIC;
  wanted.version = PROGRESS_VERSION;
  wanted.language = save.knowsLanguage ? <u8>save.language : UNKNOWN_LANGUAGE;
  wanted.leavesNamesBlank = save.leavesNamesBlank;
  format.identify(wanted);
  memory.copy(wanted.written, WRITTEN, DIGEST_BYTES);
  memory.copy(wanted.body, PROGRESS, PROGRESS_BYTES);
  memory.copy(changetype<usize>(wanted.history), changetype<usize>(history), HISTORY_BYTES);
  wanted.close();
  return wanted;
}

/** It is the same for all of a trainer's saves, and through a change of name. */
export function hashOfTrainer(): u32 {
  return hashPath(describeDraft().trainer(ownPath));
}

function findOwnHistory(): ProgressState {
  const state = findHistory(describeDraft().trainer(trainerPath), savePath, FINGERPRINT);
  if (state === ProgressState.Newer) setError(StoreError.NewerProgress);
  return state;
}

/** Reads the open save's history as the card has it now, which a failed commit may have changed. */
export function recallHistory(): void {
  findOwnHistory();
  if (history.home === 0) noteEarlierFolder(trainerPath, savePath);
}

/**
 * Claims the file's room on the card, so that it cannot be the one thing that a commit fails to write. A damaged file
 * is blanked, so that damage found beside a journal can only be that commit's own.
 */
export function reserveProgress(): void {
  const path = describeDraft().path;
  const size = PROGRESS_FILE_BYTES + PATH_HEADER + savePath.length;
  const kept: u32 = readStored() === ProgressState.Damaged ? 0 : max(sizeOf(path), 0);
  if (kept >= size) return;
  memory.fill(chunk, 0, size);
  write(path, kept, chunk, size - kept);
  sync();
}

/** Fills the draft's progress from the card. */
export function loadProgress(): ProgressState {
  const state = findOwnHistory();
  if (state !== ProgressState.Sound) return state;
  memory.copy(PROGRESS, stored.body, PROGRESS_BYTES);
  if (tradeLock.copy !== history.copy) tradeLock.isSet = false;
  save.leavesNamesBlank = stored.leavesNamesBlank;
  // The layout alone says whether a save is Japanese.
  if (<i32>stored.language < Language.Japanese && save.language !== Language.Japanese) {
    save.language = stored.language;
    save.knowsLanguage = true;
  }
  return state;
}
