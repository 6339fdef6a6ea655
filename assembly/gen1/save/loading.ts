// Reads what the draft needs, and works out the release as far as the file tells.

import { Language } from "../../generated/letters";
import { SpeciesId } from "../../generated/rules";
import { read, readNumber } from "../../store/card";
import { StoreError } from "../../store/error";
import { save, savePath } from "../../store/open-save";
import { isStarterPath } from "../../store/starter-file";
import { speciesOfIndex } from "../tables/species";
import { openBox } from "./boxes";
import { box, cartridge, FRIENDSHIP, HEAD, layDraft, PARTY, party, wholeParty } from "./draft";
import { JAPANESE, Layout, MAIN } from "./layout";
import { isUnnamed } from "./names";
import { Roster } from "./roster";
import { readStory } from "./story";
import { friendship, trainerId } from "./trainer";
import { judge, judgedLayout } from "./verdict";

const ALL_WESTERN: u32 = (1 << Language.English) | (1 << Language.French) | (1 << Language.German);

/** Narrows a set of languages by the names that the player's own catches came with. A trade could mislead. */
function narrow(languages: u32, roster: Roster): u32 {
  for (let slot: u32 = 0; slot < roster.count; slot++) {
    if (roster.record(slot).trainerId !== trainerId()) continue;
    let fitting: u32 = 0;
    for (let language = Language.English; language <= Language.German; language++) {
      if (isUnnamed(roster, slot, language)) fitting |= 1 << language;
    }
    if (fitting !== 0) languages &= fitting;
  }
  return languages;
}

/** English, Spanish and Italian share their species' names, so only French and German can be told. */
export function guessLanguage(): void {
  let languages = narrow(ALL_WESTERN, wholeParty);
  if (popcnt(languages) > 1) {
    openBox(cartridge.currentBox);
    languages = narrow(languages, box);
  }
  save.knowsLanguage = languages === 1 << Language.French || languages === 1 << Language.German;
  save.language = save.knowsLanguage ? ctz(languages) : Language.English;
}

function readDraft(layout: Layout): void {
  read(savePath, MAIN, HEAD, layout.headBytes);
  read(savePath, layout.party, PARTY, party.bytes);
  read(savePath, layout.friendship, FRIENDSHIP, 1);
  cartridge.boxChoice = <u8>readNumber(savePath, layout.boxChoice, 1);
  const starter = speciesOfIndex(readNumber(savePath, layout.starter, 1));
  const isOurs = isStarterPath(savePath);
  cartridge.starter = <u8>starter;
  cartridge.isYellow = !isOurs && (starter === SpeciesId.Pikachu || (starter === SpeciesId.None && friendship() > 0));
  save.language = layout === JAPANESE ? Language.Japanese : Language.English;
  save.knowsLanguage = layout === JAPANESE || isOurs;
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
