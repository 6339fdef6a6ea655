// Reads what the draft needs.

import { Language } from "../../generated/letters";
import { judge } from "../../save/judge";
import { judgedLayout } from "../../save/judging";
import { BOX, party } from "../../save/rosters";
import { read } from "../../store/card";
import { StoreError } from "../../store/error";
import { save, savePath } from "../../store/open-save";
import { isStarterPath } from "../../store/starter-file";
import {
  ASIDE,
  cartridge,
  eachRegion,
  FAME,
  isJourneyOpen,
  layDraft,
  MAIL,
  mailBytes,
  OPTIONS,
  optionsOffset,
  readSaved,
} from "./draft";
import { isJapanese, Whole } from "./layout";
import { hasStory, readStory } from "./story";
import { peekedCopy } from "./verdict";

/** Fills `BOX`. CONTINUE puts the stored box over the active one, so only that counts. */
export function readBox(number: u32): bool {
  read(savePath, cartridge.layout.storedBox(number), BOX, cartridge.layout.boxBytes);
  return true;
}

function readAside(): void {
  read(savePath, Whole.Mailbox, ASIDE, Whole.MailboxBytes);
  read(savePath, optionsOffset(), OPTIONS, Whole.OptionsBytes);
  read(savePath, Whole.Fame, FAME, Whole.FameBytes);
}

export function loadDraft(): StoreError {
  let verdict = judge(savePath);
  const layout = judgedLayout();
  if (!layout) return verdict;
  layDraft(layout);
  cartridge.copy = peekedCopy;
  cartridge.isStarterParty = isStarterPath(savePath) && !hasStory();
  eachRegion(readSaved);
  read(savePath, layout.savedMail, MAIL, mailBytes());
  if (isJourneyOpen()) {
    readAside();
    if (verdict === StoreError.EmptyParty) verdict = StoreError.None;
  }
  save.language = isJapanese(layout) ? Language.Japanese : Language.English;
  save.knowsLanguage = isJapanese(layout) || isStarterPath(savePath) || isJourneyOpen();
  readStory();
  if (verdict === StoreError.None) party.passOverUnsound();
  save.isReadable = true;
  return verdict;
}
