// A party for a card with no save. It is kept in the cartridge's own layout, under a name that no emulator looks for.

import { ownPath, Path } from "../../core/path";
import { Language, STARTER_TRAINER } from "../../generated/letters";
import { FileName } from "../../generated/wording";
import { entropy, packRead } from "../../platform";
import { keepBackup } from "../../store/backups";
import {
  CHUNK_BYTES,
  chunk,
  DIGEST_BYTES,
  erase,
  fail,
  fingerprintOf,
  sizeOf,
  stampOf,
  sync,
  takeFault,
  write,
} from "../../store/card";
import { history } from "../../store/history";
import { Problem } from "../../store/problem";
import { recallHistory } from "../../store/progress";
import { Member } from "../battle/state";
import { Build } from "../battle/stats";
import { resizeBag } from "./bag";
import { addCatch } from "./boxes";
import { clearDraft, FINGERPRINT, HEAD, party, save, savePath, settleDraft } from "./draft";
import { INTERNATIONAL, LONGEST_NAME, SAVE_BYTES } from "./layout";
import { setMoney, setTrainerId } from "./trainer";
import { isBlank } from "./verdict";

const FIRST_MONEY: u32 = 3000;

/** False if the new trainer was begun with no earlier party in sight, as when the card was out. */
let replacesParty: bool = false;

export function isStarterPath(path: Path): bool {
  return path.equals(ownPath.clear().word(FileName.StarterFile));
}

/** Opens a new trainer with one creature and an empty bag. It needs no card until the first commit. */
export function beginStarter(build: Build): void {
  clearDraft(INTERNATIONAL);
  savePath.clear().word(FileName.StarterFile);
  replacesParty = sizeOf(savePath) >= 0;
  takeFault();
  save.isOpen = true;
  save.isNew = true;
  save.language = Language.English;
  save.knowsLanguage = true;
  save.starter = build.species;
  packRead(STARTER_TRAINER, HEAD, LONGEST_NAME);
  entropy(chunk, 2);
  setTrainerId(load<u16>(chunk));
  setMoney(FIRST_MONEY);
  resizeBag(0);
  party.resize(0);
  const healthy = changetype<Member>(chunk);
  build.realise(healthy);
  addCatch(build, healthy);
  settleDraft();
}

/** Makes the file of zeros that the first commit then fills, after keeping any party that was there. */
export function createStarterFile(): void {
  if (save.awaitsJournal && sizeOf(savePath) >= 0) return;
  if (sizeOf(savePath) > 0 && !isBlank(savePath)) {
    if (!replacesParty) fail(Problem.Changed);
    recallHistory();
    keepBackup(history.folder, savePath, stampOf(fingerprintOf(savePath)));
  }
  erase(savePath);
  memory.fill(chunk, 0, CHUNK_BYTES);
  for (let at: u32 = 0; at < SAVE_BYTES; at += CHUNK_BYTES) write(savePath, at, chunk, CHUNK_BYTES);
  sync();
  memory.copy(FINGERPRINT, fingerprintOf(savePath), DIGEST_BYTES);
}
