// Opens a save: reads what the draft needs, and works out the release as far as the file tells.

import { Path } from "../../core/path";
import { Language } from "../../generated/letters";
import { SpeciesId } from "../../generated/rules";
import {
  DIGEST_BYTES,
  fail,
  fingerprintOf,
  hashPath,
  read,
  readNumber,
  sameDigest,
  stampOf,
  takeFault,
} from "../../store/card";
import { history } from "../../store/history";
import { Problem } from "../../store/problem";
import { loadProgress } from "../../store/progress";
import { ProgressState } from "../../store/progress-file";
import { recover } from "../../store/recovery";
import { speciesOfIndex } from "../tables/species";
import { openBox } from "./boxes";
import { box, clearDraft, FINGERPRINT, FRIENDSHIP, HEAD, PARTY, party, save, savePath, settleDraft } from "./draft";
import { INTERNATIONAL, JAPANESE, Layout, MAIN } from "./layout";
import { isUnnamed } from "./names";
import { Roster } from "./roster";
import { isStarterPath } from "./starter";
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
function guessLanguage(): void {
  let languages = narrow(ALL_WESTERN, party);
  if (popcnt(languages) > 1) {
    openBox(save.currentBox);
    languages = narrow(languages, box);
  }
  save.knowsLanguage = languages === 1 << Language.French || languages === 1 << Language.German;
  save.language = save.knowsLanguage ? ctz(languages) : Language.English;
}

function readDraft(layout: Layout): void {
  read(savePath, MAIN, HEAD, layout.headBytes);
  read(savePath, layout.party, PARTY, party.bytes);
  read(savePath, layout.friendship, FRIENDSHIP, 1);
  save.boxChoice = <u8>readNumber(savePath, layout.boxChoice, 1);
  const starter = speciesOfIndex(readNumber(savePath, layout.starter, 1));
  const isOurs = isStarterPath(savePath);
  save.starter = <u8>starter;
  save.isYellow = !isOurs && (starter === SpeciesId.Pikachu || (starter === SpeciesId.None && friendship() > 0));
  save.language = layout === JAPANESE ? Language.Japanese : Language.English;
  save.knowsLanguage = layout === JAPANESE || isOurs;
  readStory();
  save.lostProgress = loadProgress() === ProgressState.Damaged;
  save.hasArrived = history.home !== hashPath(savePath);
  save.isAsLeft = !save.hasArrived && history.seen === stampOf(FINGERPRINT);
  if (!sameDigest(fingerprintOf(savePath), FINGERPRINT)) fail(Problem.Changed);
}

export function closeSave(): void {
  clearDraft(INTERNATIONAL);
  settleDraft();
}

/**
 * Closes the open save, completes any commit that was cut off, and opens this one. After a refusal that leaves a
 * `judgedLayout`, the draft can still be looked at, though not committed.
 */
export function openSave(path: Path): Problem {
  closeSave();
  savePath.copy(path);
  recover();
  memory.copy(FINGERPRINT, fingerprintOf(savePath), DIGEST_BYTES);
  let fault = takeFault();
  if (fault !== Problem.None) return fault;
  const verdict = judge(savePath);
  const layout = judgedLayout();
  if (!layout) return verdict;
  clearDraft(layout);
  readDraft(layout);
  fault = takeFault();
  if (fault !== Problem.None) {
    closeSave();
    return fault;
  }
  if (!save.knowsLanguage) guessLanguage();
  if (verdict === Problem.None) party.passOverFlawed();
  settleDraft();
  save.isOpen = verdict === Problem.None;
  return verdict;
}

/** Takes the player's word for the language of a Western save. The next commit remembers it. */
export function chooseLanguage(language: Language): void {
  if (save.layout === JAPANESE || <u32>language >= <u32>Language.Japanese) return;
  save.language = language;
  save.knowsLanguage = true;
}
