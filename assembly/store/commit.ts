// Writes the draft back: the save and its progress file change together or not at all.
import { keepBase } from "./backups";
import {
  abandon,
  DIGEST_BYTES,
  fingerprintOf,
  hasError,
  sameDigest,
  setError,
  sizeOf,
  stampOf,
  takeError,
} from "./card";
import { StoreError } from "./error";
import { format } from "./format";
import { history, moveHistory, WRITTEN } from "./history";
import { append, beginJournal, endPatches, finishAppending, journalPath, OUTCOME } from "./journal";
import { changesCartridge, FINGERPRINT, save, savePath, settleDraft } from "./open-save";
import { describeDraft, recallHistory, reserveProgress } from "./progress";
import { PROGRESS_FILE_BYTES, ProgressState, readStored, stored, wanted } from "./progress-file";
import { Recovery, recover } from "./recovery";
import { createStarterFile } from "./starter-file";
import { makeRoom, spare, thinByRule } from "./thinning";

function writeJournal(): void {
  beginJournal(savePath, true);
  format.patch();
  endPatches();
  // An emulator may have saved while the backup was made, and then the patches are of its version.
  if (!sameDigest(fingerprintOf(savePath), FINGERPRINT)) setError(StoreError.Changed);
  if (changesCartridge()) memory.copy(WRITTEN, OUTCOME, DIGEST_BYTES);
  history.seen = stampOf(OUTCOME);
  append(changetype<usize>(describeDraft()), PROGRESS_FILE_BYTES);
  finishAppending();
  if (hasError()) abandon(journalPath());
}

function isProgressStored(): bool {
  describeDraft();
  return readStored() === ProgressState.Sound && sameDigest(wanted.seal, stored.seal);
}

/** Nothing is written over a file that has changed, unless by a failed commit of ours that was since completed. */
function checkUnchanged(): void {
  if (sizeOf(savePath) < 0) setError(StoreError.NotFound);
  const found = fingerprintOf(savePath);
  if (!hasError() && save.awaitsJournal && sameDigest(found, OUTCOME) && !sameDigest(found, FINGERPRINT)) {
    memory.copy(FINGERPRINT, found, DIGEST_BYTES);
    save.isAheadOfFile = true;
  }
  if (!sameDigest(found, FINGERPRINT)) setError(StoreError.Changed);
}

function writeDraft(): void {
  recover();
  if (save.isNew) createStarterFile();
  checkUnchanged();
  if (hasError()) return;
  recallHistory();
  moveHistory(savePath);
  history.seen = stampOf(FINGERPRINT);
  if (!changesCartridge() && isProgressStored()) return;
  const addsBackups = changesCartridge() && keepBase(savePath, FINGERPRINT, save.isNew && history.ours === 0);
  spare(0, history.folder, history.base);
  spare(1, history.folder, history.ours);
  reserveProgress();
  if (hasError()) return;
  // Even a sync that fails may have got the journal through.
  save.awaitsJournal = true;
  writeJournal();
  if (recover() !== Recovery.Completed) setError(StoreError.Failed);
  if (hasError()) return;
  memory.copy(FINGERPRINT, OUTCOME, DIGEST_BYTES);
  if (addsBackups) thinByRule(history.folder);
}

/** After an error the draft is as it was: commit again, or discard. After `StoreError.Changed` only opening helps. */
export function commit(): StoreError {
  if (!save.isOpen) return StoreError.NotFound;
  do writeDraft();
  while (makeRoom(history.folder));
  const error = takeError();
  if (error !== StoreError.None) return error;
  format.afterCommit();
  save.isNew = false;
  save.isUnsaved = false;
  save.isAheadOfFile = false;
  save.awaitsJournal = false;
  settleDraft();
  return StoreError.None;
}
