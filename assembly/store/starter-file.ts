// The file of a player who has no save, under a name that no emulator looks for.
import { ownPath, Path } from "../core/path";
import { Language } from "../generated/letters";
import { FileName } from "../generated/wording";
import { keepBackup } from "./backups";
import {
  CHUNK_BYTES,
  chunk,
  DIGEST_BYTES,
  erase,
  fingerprintOf,
  SAVE_BYTES,
  setError,
  sizeOf,
  stampOf,
  sumFile,
  sync,
  takeError,
  write,
} from "./card";
import { StoreError } from "./error";
import { history } from "./history";
import { closeSave, FINGERPRINT, save, savePath } from "./open-save";
import { recallHistory } from "./progress";

/** False if the new trainer was begun with no earlier party in sight, as when the card was out. */
let replacesParty: bool = false;

export function isStarterPath(path: Path): bool {
  return path.equals(ownPath.clear().word(FileName.StarterFile));
}

export function openStarterFile(): void {
  openNewFile(ownPath.clear().word(FileName.StarterFile));
}

/** Opens an empty draft. It needs no card until the first commit. */
export function openNewFile(path: Path): void {
  closeSave();
  savePath.copy(path);
  replacesParty = sizeOf(savePath) >= 0;
  takeError();
  save.isOpen = true;
  save.isNew = true;
  save.language = Language.English;
  save.knowsLanguage = true;
}

/** Makes the file of zeros that the first commit then fills, after keeping any party that was there. */
export function createStarterFile(): void {
  if (save.awaitsJournal && sizeOf(savePath) >= 0) return;
  // A full card is thinned in favour of `history`, which is still that of the last save.
  recallHistory();
  if (sizeOf(savePath) > 0 && sumFile(savePath, 0, SAVE_BYTES) !== 0) {
    if (!replacesParty) setError(StoreError.Changed);
    keepBackup(history.folder, savePath, stampOf(fingerprintOf(savePath)));
  }
  erase(savePath);
  memory.fill(chunk, 0, CHUNK_BYTES);
  for (let at: u32 = 0; at < SAVE_BYTES; at += CHUNK_BYTES) write(savePath, at, chunk, CHUNK_BYTES);
  sync();
  memory.copy(FINGERPRINT, fingerprintOf(savePath), DIGEST_BYTES);
}
