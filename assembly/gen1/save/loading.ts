// Reads what the draft needs, and works out the release as far as the file tells.

import { FIRST_GIVEN_BYTE, GIVEN_BYTES } from "../../generated/gifts";
import { Language } from "../../generated/letters";
import { SpeciesId } from "../../generated/rules";
import { judge } from "../../save/judge";
import { judgedLayout } from "../../save/judging";
import { BOX, box, party } from "../../save/rosters";
import { read, readNumber } from "../../store/card";
import { StoreError } from "../../store/error";
import { save, savePath } from "../../store/open-save";
import { isStarterPath } from "../../store/starter-file";
import { speciesOfIndex } from "../tables/species";
import { BOX_CHOICE, cartridge, FRIENDSHIP, GIVEN, HEAD, layDraft, PARTY } from "./draft";
import { JAPANESE, Layout, MAIN } from "./layout";
import { hasStory, readStory } from "./story";
import { friendship } from "./trainer";

/** Fills `BOX`. The current box lives in the main block, and its stored copy is stale. */
export function readBox(number: u32): bool {
  const layout = cartridge.layout;
  // With no telling which box is current, any of them may be the stale one.
  if (cartridge.currentBox >= layout.boxCount) return false;
  const isCurrent = number === cartridge.currentBox;
  read(savePath, isCurrent ? layout.currentBox : layout.storedBox(number), BOX, layout.boxBytes);
  // Until the cartridge first changes box, the stored ones are garbage.
  if (!isCurrent && !cartridge.boxesInitialised) box.resize(0);
  return true;
}

function readDraft(layout: Layout): void {
  read(savePath, MAIN, HEAD, layout.headBytes);
  read(savePath, layout.party, PARTY, party.bytes);
  read(savePath, layout.friendship, FRIENDSHIP, 2);
  read(savePath, layout.boxChoice, BOX_CHOICE, 1);
  const starter = speciesOfIndex(readNumber(savePath, layout.starter, 1));
  const isOurs = isStarterPath(savePath);
  cartridge.starter = <u8>starter;
  cartridge.isYellow = !isOurs && (starter === SpeciesId.Pikachu || (starter === SpeciesId.None && friendship() > 0));
  save.language = layout === JAPANESE ? Language.Japanese : Language.English;
  save.knowsLanguage = layout === JAPANESE || isOurs;
  cartridge.isStarterParty = isOurs && !hasStory();
  if (cartridge.isStarterParty) read(savePath, layout.events + FIRST_GIVEN_BYTE, GIVEN, GIVEN_BYTES);
  readStory();
}

export function loadDraft(): StoreError {
  const verdict = judge(savePath);
  const layout = judgedLayout();
  if (!layout) return verdict;
  layDraft(layout);
  readDraft(layout);
  if (verdict === StoreError.None) party.passOverUnsound();
  save.isReadable = true;
  return verdict;
}
