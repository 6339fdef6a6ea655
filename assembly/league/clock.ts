// A handheld has no clock, so the player chooses the time of day. It holds for every battle until it is changed.
import { TimeOfDay } from "../core/time-of-day";
import { TIME_COUNT } from "../rules/region";

export let timeOfDay: TimeOfDay = TimeOfDay.Day;

export function setTimeOfDay(time: u32): void {
  if (TIME_COUNT > 1) timeOfDay = time % TIME_COUNT;
}
