// Journey's own menu: the journeys on the card, and the two ways to begin another.

import { TEXT_HEADER, Text } from "../../core/text";
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { canBecomeJourney, isJourneyOpen } from "../../rules/journey";
import { showPlayerName } from "../../rules/save";
import { explainError, StoreError } from "../../store/error";
import { copyAsJourney, hasJourney, JOURNEY_LIMIT, journeyAt, journeyPath } from "../../store/journey-file";
import { openSave } from "../../store/open";
import { closeSave, save, savePath } from "../../store/open-save";
import { tradeLock } from "../../store/trade-lock";
import { continueJourney } from "../../world/beginning";
import { showJourney } from "../../world/shelf";
import {
  ask,
  blank,
  chosen,
  closeAll,
  detail,
  entry,
  gap,
  highlight,
  menuKey,
  open,
  paragraph,
  say,
  tell,
  title,
} from "../kit";
import { offerBackups } from "../save/backups";
import { welcome } from "../save/welcome";
import { openIntroduction } from "./introduction";
import { walkJourney } from "./requests";
import { withRom } from "./rom";

const LONGEST_NOTE: u32 = 15;
const NOTES: usize = memory.data(JOURNEY_LIMIT * (TEXT_HEADER + LONGEST_NOTE));

/** A bit for each number that is taken. */
let taken: u32 = 0;
let free: u32 = 0;
let canCopy: bool = false;

function noteOf(number: u32): Text {
  return Text.over(NOTES + (number - 1) * (TEXT_HEADER + LONGEST_NOTE), LONGEST_NOTE);
}

export function enterJourney(): void {
  withRom(openJourneys);
}

function openJourneys(): void {
  const current = save.isOpen ? journeyAt(savePath) : 0;
  taken = free = 0;
  for (let number = JOURNEY_LIMIT; number > 0; number--) {
    if (!hasJourney(number)) free = number;
    else {
      taken |= 1 << number;
      showJourney(number, noteOf(number).clear());
    }
  }
  canCopy = current === 0 && canBecomeJourney();
  open(draw, menuKey);
  highlight(popcnt(taken & ((1 << current) - 1)));
}

function draw(): void {
  title(say(Word.JourneyMenu));
  for (let left = taken; left !== 0; left &= left - 1) {
    entry(say(Word.ContinueJourney, ctz(left)), goOn, ctz(left));
    detail(noteOf(ctz(left)), Colour.Blue);
  }
  if (free !== 0) entry(say(Word.BeginAnew), (): void => openIntroduction(free));
  if (free !== 0 && canCopy) entry(say(Word.BeginFromCopy), offerCopy);
  gap();
  if (free === 0) paragraph(say(Word.JourneysFull), Colour.Slate);
  else if (!canCopy) paragraph(say(Word.CopyHelp), Colour.Slate);
}

function offerCopy(): void {
  ask(say(Word.CopyQuestion, showPlayerName(blank()).argument), (): void => takeUpFile(copyAsJourney(free)));
}

function goOn(): void {
  takeUpFile(openSave(journeyPath(chosen())));
}

function takeUpFile(error: StoreError): void {
  canCopy = canCopy && error !== StoreError.None && save.isOpen;
  if (error === StoreError.None && !isJourneyOpen()) {
    closeSave();
    tell(say(Word.NotAJourney, journeyAt(savePath)));
  } else if (error === StoreError.None) welcome(walkOn);
  else if (save.isOpen) tell(explainError(error, blank()));
  else offerBackups(savePath, error);
}

/** A member that is promised in a trade must not be changed. */
function walkOn(): void {
  if (tradeLock.isSet) {
    closeAll();
    tell(say(Word.TradeUnfinished));
    return;
  }
  continueJourney();
  walkJourney();
}
