// The journey's time. The cartridge adds `Saved.StartDay` and the three after it to its own clock. A handheld has none,
// so those four are the time itself here: it runs while the journey is open, and stands while it is not.

import { clock } from "../platform";
import { StatusBit } from "./facts";
import { Saved } from "./fields";
import { hasStatus } from "./flags";
import { MapField, map, mapField } from "./map";
import { saved, savedAt, savedWide, setSaved, setSavedWide } from "./saved";
import { witness } from "./witness";

/** The values of `Saved.Lighting` too, where darkness follows. */
export const enum Period {
  Morning,
  Day,
  Night,
}

/** How a map's header says that it is lit. */
const enum Lit {
  ByTime,
  AsDay,
  AsNight,
  AsMorning,
  ByFlash,
}

export const MINUTE: u32 = 60;
export const HOUR: u32 = 60 * MINUTE;
export const DAY: u32 = 24 * HOUR;
export const DAYS_IN_WEEK: u32 = 7;
/** The cartridge counts days up to twenty weeks. */
const DAYS_IN_CYCLE: u32 = 140;
const CYCLE: u32 = DAYS_IN_CYCLE * DAY;
const MOST_PLAY_SECONDS: u32 = 1000 * HOUR - 1;
const MORNING_HOUR: u32 = 4;
const DAY_HOUR: u32 = 10;
const NIGHT_HOUR: u32 = 18;
/** Values of `Saved.LightingSet`. Times this, a `Period` holds all day. */
const ALL_DAY: u32 = 0x55;
const LIT_BY_TIME: u32 = 0xe4;
const PITCH_DARK: u32 = 0xff;

let lastReading: u32 = 0;

/** The seconds in a saved day, hour, minute and second. */
export function secondsIn(field: u32): u32 {
  return saved(field) * DAY + saved(field + 1) * HOUR + saved(field + 2) * MINUTE + saved(field + 3);
}

export function worldSeconds(): u32 {
  return secondsIn(Saved.StartDay);
}

export function secondsSince(earlier: u32): u32 {
  return (worldSeconds() + 2 * CYCLE - earlier) % CYCLE;
}

export function setWorldSeconds(seconds: u32): void {
  seconds %= CYCLE;
  setSaved(Saved.StartDay, seconds / DAY);
  setSaved(Saved.StartHour, (seconds % DAY) / HOUR);
  setSaved(Saved.StartMinute, (seconds % HOUR) / MINUTE);
  setSaved(Saved.StartSecond, seconds % MINUTE);
}

export function copyTimeTo(field: u32): void {
  memory.copy(savedAt(field), savedAt(Saved.StartDay), 4);
}

export function today(): u32 {
  return saved(Saved.StartDay);
}

/** From Sunday. */
export function weekday(): u32 {
  return today() % DAYS_IN_WEEK;
}

export function hourOfDay(): u32 {
  return saved(Saved.StartHour);
}

export function minuteOfHour(): u32 {
  return saved(Saved.StartMinute);
}

export function period(): Period {
  const hour = hourOfDay();
  if (hour < MORNING_HOUR || hour >= NIGHT_HOUR) return Period.Night;
  return hour < DAY_HOUR ? Period.Morning : Period.Day;
}

/** The player's choice. Within the same day the clock is simply set; another day is the next one of that name. */
export function setWorldTime(dayOfWeek: u32, hour: u32, minute: u32): void {
  const day = today() + ((dayOfWeek + DAYS_IN_WEEK - weekday()) % DAYS_IN_WEEK);
  setWorldSeconds(day * DAY + (hour % 24) * HOUR + (minute % 60) * MINUTE);
}

function addPlayTime(seconds: u32): void {
  const before = savedWide(Saved.PlayHours) * HOUR + saved(Saved.PlayMinutes) * MINUTE + saved(Saved.PlaySeconds);
  const total = min(before + seconds, MOST_PLAY_SECONDS);
  setSavedWide(Saved.PlayHours, total / HOUR);
  setSaved(Saved.PlayMinutes, (total % HOUR) / MINUTE);
  setSaved(Saved.PlaySeconds, total % MINUTE);
  if (total === MOST_PLAY_SECONDS) setSaved(Saved.PlayTimeCap, 1);
}

export function startTime(): void {
  lastReading = clock();
}

/** Adds the whole seconds that have passed on the host. */
export function keepTime(): void {
  const seconds = (clock() - lastReading) / 1000;
  if (seconds === 0 || witness.holdsStill) return;
  lastReading += 1000 * seconds;
  setWorldSeconds(worldSeconds() + seconds);
  addPlayTime(seconds);
}

/** How many days have passed since the one in a field, which becomes today. */
export function takeDaysSince(field: u32): u32 {
  const then = saved(field);
  setSaved(field, today());
  return (today() - then + (today() < then ? DAYS_IN_CYCLE : 0)) & 0xff;
}

export function startDayTimer(field: u32, days: u32): void {
  setSaved(field, days);
  setSaved(field + 1, today());
}

/** Counts a timer's days down, and says whether none is left. */
export function hasDayTimerEnded(field: u32): bool {
  const days = takeDaysSince(field + 1);
  setSaved(field, saved(field) - min(days, saved(field)));
  return saved(field) === 0;
}

export function updateLighting(): void {
  setSaved(Saved.Day, today());
  setSaved(Saved.LitTimeOfDay, period());
  setSaved(Saved.Lighting, (saved(Saved.LightingSet) >> (2 * period())) & 3);
}

export function chooseLighting(): void {
  const lit: Lit = mapField(map.id, MapField.Lighting) & 15;
  let lightings = LIT_BY_TIME;
  if (lit === Lit.ByFlash) lightings = hasStatus(StatusBit.Flash) ? Period.Night * ALL_DAY : PITCH_DARK;
  else if (lit > Lit.ByTime && lit < Lit.ByFlash) lightings = (lit === Lit.AsMorning ? Period.Morning : lit) * ALL_DAY;
  setSaved(Saved.LightingSet, lightings);
  updateLighting();
}

export function isPitchDark(): bool {
  return saved(Saved.LightingSet) === PITCH_DARK;
}
