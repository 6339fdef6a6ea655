// What may have to be said or asked, one thing after another, when a save has just been opened.
import { Task } from "../../core/timers";
import { Word } from "../../generated/wording";
import { syncParty } from "../../league/condition";
import { recallQuestions } from "../../league/questions";
import { countBlankTrainers, party } from "../../rules/save";
import { save } from "../../store/open-save";
import { askDefaultNo, say, tell } from "../kit";
import { evolveParty } from "../league/evolution";
import { offerLostVersion } from "./backups";
import { askLanguage } from "./language";
import { mendTrainerNames } from "./mend";
import { commitIfPossible } from "./saving";

let next: Task | null = null;

export function welcome(then: Task | null): void {
  next = then;
  if (save.lostProgress) tell(say(Word.SaveProgressLost), checkVersion);
  else checkVersion();
}

function checkVersion(): void {
  offerLostVersion(keepFile, resumeGrowth);
}

/** A commit notes that this version is here, so that it is not asked about again and no copy takes its history. */
function keepFile(): void {
  commitIfPossible(resumeGrowth);
}

/** The questions that followed a battle may have been cut off. */
function resumeGrowth(): void {
  recallQuestions();
  syncParty();
  evolveParty(checkLanguage);
}

function checkLanguage(): void {
  if (save.knowsLanguage) offerMending();
  else askLanguage(offerMending);
}

function offerMending(): void {
  const then = next;
  const blanks = save.leavesNamesBlank ? 0 : countBlankTrainers(party);
  if (blanks > 0) askDefaultNo(say(Word.MendOffer, blanks), mend, leaveBlank);
  else if (then) then();
}

function mend(): void {
  mendTrainerNames(next);
}

function leaveBlank(): void {
  save.leavesNamesBlank = true;
  commitIfPossible(next);
}
