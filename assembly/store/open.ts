import { Path } from "../core/path";
import { Language } from "../generated/letters";
import { DIGEST_BYTES, fingerprintOf, hasError, hashPath, sameDigest, setError, stampOf, takeError } from "./card";
import { StoreError } from "./error";
import { format } from "./format";
import { history } from "./history";
import { closeSave, FINGERPRINT, save, savePath, settleDraft } from "./open-save";
import { loadProgress } from "./progress";
import { ProgressState } from "./progress-file";
import { recover } from "./recovery";

function readHistory(): void {
  save.lostProgress = loadProgress() === ProgressState.Damaged;
  save.hasArrived = history.home !== hashPath(savePath);
  save.isAsLeft = !save.hasArrived && history.seen === stampOf(FINGERPRINT);
  if (!sameDigest(fingerprintOf(savePath), FINGERPRINT)) setError(StoreError.Changed);
}

/**
 * Closes the open save, completes any commit that was cut off, and opens this one. After a refusal that leaves
 * `save.isReadable`, the draft can still be looked at, though not committed.
 */
export function openSave(path: Path): StoreError {
  closeSave();
  savePath.copy(path);
  recover();
  memory.copy(FINGERPRINT, fingerprintOf(savePath), DIGEST_BYTES);
  const verdict = hasError() ? takeError() : format.load();
  if (!save.isReadable) return verdict;
  readHistory();
  if (hasError()) {
    closeSave();
    return takeError();
  }
  if (!save.knowsLanguage) format.guessLanguage();
  settleDraft();
  save.isOpen = verdict === StoreError.None;
  if (save.isOpen) format.afterOpening();
  return verdict;
}

/** Takes the player's word for the language of a Western save. The next commit remembers it. */
export function chooseLanguage(language: Language): void {
  if (save.language === Language.Japanese || <u32>language >= <u32>Language.Japanese) return;
  save.language = language;
  save.knowsLanguage = true;
}
