// Tells a Western save's language from its creatures' names.

import { cartridge } from "../gen1/save/draft";
import { Language } from "../generated/letters";
import { save } from "../store/open-save";
import { openBox } from "./boxes";
import { isUnnamed } from "./names";
import { trainerId } from "./player";
import { Roster } from "./roster";
import { box, wholeParty } from "./rosters";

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
