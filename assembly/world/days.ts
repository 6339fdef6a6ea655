// What happens as time passes: a new day, the end of the contest, and calls.

import { wholeParty } from "../rules/save";
import { StatusBit } from "./facts";
import { Saved } from "./fields";
import { hasStatus } from "./flags";
import { memberAt } from "./members";
import { saved, savedAt, setSaved } from "./saved";
import { onSpecial } from "./script/machine";
import { Special } from "./script/specials";
import { hasDayTimerEnded, startDayTimer, takeDaysSince } from "./time";
import { timeContest } from "./town/contest";
import { takeRandomCall } from "./town/phone";
import { Chance, randomByte } from "./witness";

const DAILY_FLAG_BYTES: u32 = 4;
const DAILY_PHONE_BYTES: u32 = 12;
const SHORTEST_BREAK: u32 = 3;

function planKenjisBreak(): void {
  setSaved(Saved.KenjisBreak, SHORTEST_BREAK + (randomByte(Chance.SampleKenjiBreakCountdown) & 3));
}

onSpecial(Special.SampleKenjiBreakCountdown, planKenjisBreak);

function beginDay(): void {
  memory.fill(savedAt(Saved.DailyFlags1), 0, DAILY_FLAG_BYTES);
  memory.fill(savedAt(Saved.DailyPhoneFlags), 0, DAILY_PHONE_BYTES);
  if (saved(Saved.KenjisBreak) > 1) setSaved(Saved.KenjisBreak, saved(Saved.KenjisBreak) - 1);
  else planKenjisBreak();
  startDayTimer(Saved.DailyTimer, 1);
}

function outgrowPokerus(days: u32): void {
  for (let slot: u32 = 0; days > 0 && slot < wholeParty.count; slot++) {
    const record = memberAt(slot);
    record.pokerus = record.pokerus - min(days, record.pokerus & 15);
  }
}

/** Returns whether a script has begun. */
export function passTime(): bool {
  if (hasStatus(StatusBit.InContest)) return timeContest();
  if (hasDayTimerEnded(Saved.DailyTimer)) beginDay();
  outgrowPokerus(takeDaysSince(Saved.PokerusDay));
  return takeRandomCall();
}
