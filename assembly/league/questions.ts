// A battle is saved before its lessons and evolutions are settled, so those that wait are saved with it.

import { PARTY_LIMIT } from "../battle/member";
import { TIME_COUNT } from "../rules/region";
import { party } from "../rules/save";
import { setTimeOfDay, timeOfDay } from "./clock";
import { syncParty } from "./condition";
import { clearEvolutions, nextForm, offerEvolution } from "./evolution";
import { clearLessons, resumeLessons, waitingLessons } from "./lessons";
import { openQuestions, TIME_OF_QUESTIONS } from "./progress";

/** Above a bit for each lesson. */
const EVOLUTION: u32 = 0x8000;

/** Puts them in the draft. */
export function noteQuestions(): void {
  for (let slot: u32 = 0; slot < PARTY_LIMIT; slot++) {
    openQuestions[slot] = waitingLessons(slot) | (nextForm(slot) !== 0 ? EVOLUTION : 0);
  }
  if (TIME_COUNT > 1) store<u8>(TIME_OF_QUESTIONS, timeOfDay);
}

/** For a save that has just been opened. They lapse if the party has changed since. */
export function recallQuestions(): void {
  clearLessons();
  clearEvolutions();
  if (TIME_COUNT > 1) setTimeOfDay(load<u8>(TIME_OF_QUESTIONS));
  for (let slot: u32 = 0; slot < party.count; slot++) {
    if (openQuestions[slot] === 0) continue;
    syncParty();
    resumeLessons(slot, openQuestions[slot]);
    if ((openQuestions[slot] & EVOLUTION) !== 0) offerEvolution(slot);
  }
}
