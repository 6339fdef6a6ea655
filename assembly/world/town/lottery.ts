// The Lucky Number Show, which draws a trainer's id every Friday.

import { peekBox, Roster } from "../../rules/journey";
import { boxCount, wholeParty } from "../../rules/save";
import { Ram, RomText } from "../addresses";
import { speak } from "../ask";
import { Aside, Saved } from "../fields";
import { aside, asideAt, savedAt, savedWide, setAside, setSavedBit } from "../saved";
import { onSpecial, setTruth, setValue } from "../script/machine";
import { Special } from "../script/specials";
import { script } from "../state";
import { nameSpecies, spellNumber } from "../text/names";
import { DAYS_IN_WEEK, hasDayTimerEnded, startDayTimer, today, weekday } from "../time";
import { Chance, randomByte } from "../witness";
import { workAt } from "../work";

const FRIDAY: u32 = 5;
const DIGITS: u32 = 5;

let isWinnerInBox: bool = false;

/** Drawing again on the same day gives the same. */
export function drawLuckyNumber(): void {
  if (aside(Aside.LuckyNumberDay) !== today() + 1) {
    setAside(Aside.LuckyNumberDay, today() + 1);
    setAside(Aside.KeptLuckyNumber + 1, randomByte(Chance.LoadOrRegenerateLuckyIDNumber));
    setAside(Aside.KeptLuckyNumber, randomByte(Chance.LoadOrRegenerateLuckyIDNumber));
  }
  memory.copy(savedAt(Saved.LuckyNumber), asideAt(Aside.KeptLuckyNumber), 2);
}

function beginLuckyWeek(): void {
  startDayTimer(Saved.LuckyNumberTimer, ((FRIDAY + DAYS_IN_WEEK - 1 - weekday()) % DAYS_IN_WEEK) + 1);
  setSavedBit(Saved.LuckyNumberShow, 0, false);
  drawLuckyNumber();
}

export function thisWeeksNumber(): u32 {
  if (hasDayTimerEnded(Saved.LuckyNumberTimer)) beginLuckyWeek();
  return savedWide(Saved.LuckyNumber);
}

/** First for all five digits, second for the last three, third for the last two, and otherwise 0. */
function prizeFor(id: u32): u32 {
  const lucky = savedWide(Saved.LuckyNumber);
  return id === lucky ? 1 : id % 1000 === lucky % 1000 ? 2 : id % 100 === lucky % 100 ? 3 : 0;
}

function searchForWinner(roster: Roster): void {
  for (let slot: u32 = 0; slot < roster.count; slot++) {
    const prize = prizeFor(roster.record(slot).trainerId);
    if (roster.isEgg(slot) || prize === 0 || (script.value !== 0 && script.value < prize)) continue;
    setValue(prize);
    nameSpecies(roster.record(slot).speciesIndex);
    isWinnerInBox = roster !== wholeParty;
  }
}

onSpecial(Special.CheckForLuckyNumberWinners, (): void => {
  setValue(0);
  searchForWinner(wholeParty);
  for (let number: u32 = 0; number < boxCount(); number++) searchForWinner(peekBox(number));
  if (script.value !== 0) speak(isWinnerInBox ? RomText.LuckyNumberMatchPC : RomText.LuckyNumberMatchParty);
});
onSpecial(Special.CheckLuckyNumberShowFlag, (): void => setTruth(hasDayTimerEnded(Saved.LuckyNumberTimer)));
onSpecial(Special.ResetLuckyNumberShowFlag, beginLuckyWeek);
onSpecial(Special.PrintTodaysLuckyNumber, (): void => {
  spellNumber(savedWide(Saved.LuckyNumber), workAt(Ram.Buffer3), DIGITS);
});
