// Keeps any hour's transmissions within the region's duty cycle. The ledger lies in the settings, and airtime is stored
// before it is spent. No clock runs while the device is off, so that time is not counted: the error is towards silence.

import { wakeIn } from "../core/timers";
import { FileError, fileSync } from "../platform";
import { storeSettings } from "../store/settings";
import { radioSettings } from "./settings";

/** The ledger counts in hundredths of a second. */
const UNIT_MILLIS: u32 = 10;
const UNITS_IN_A_PERCENT: u32 = 3600;
const PERIOD_MILLIS: u32 = 300_000;
/** Newest first: the one under way, a whole hour, and one for a frame that began just before the hour. */
const PERIODS: u32 = 14;
/** After the periods: what may still be spent without storing the ledger again. */
const RESERVE: u32 = PERIODS;
const RESERVES_IN_AN_HOUR: u32 = 32;

let isAgeing: bool = false;

function allowance(): u32 {
  return radioSettings.region.dutyPercent * UNITS_IN_A_PERCENT;
}

function spent(): u32 {
  let sum: u32 = 0;
  for (let period: u32 = 0; period < PERIODS; period++) sum += radioSettings.airtime[period];
  return sum;
}

function keepAgeing(): void {
  if (isAgeing || spent() === 0) return;
  isAgeing = true;
  wakeIn(PERIOD_MILLIS, age);
}

function age(): void {
  const ledger = radioSettings.airtime;
  // Storing spares the next start a debt that has been paid, but is only worth the wear when the debt is large.
  const isWorthStoring = spent() > allowance() / 4;
  for (let period = PERIODS - 1; period > 0; period--) ledger[period] = ledger[period - 1];
  ledger[0] = 0;
  if (isWorthStoring) storeSettings();
  isAgeing = false;
  keepAgeing();
}

/** Whatever was in reserve when the power went may have been spent. */
export function startDutyCycle(): void {
  const ledger = radioSettings.airtime;
  ledger[0] = min<u32>(ledger[0] + ledger[RESERVE], 0xffff);
  ledger[RESERVE] = 0;
  keepAgeing();
}

export function hasDutyCycle(): bool {
  return radioSettings.region.dutyPercent < 100;
}

export function dutyUsedPercent(): u32 {
  return hasDutyCycle() && allowance() > 0 ? min<u32>((100 * spent()) / allowance(), 100) : 0;
}

/** Of the hour that ends now, in a region that has a duty cycle. */
export function airtimeLeftMillis(): u32 {
  return (allowance() - min(spent(), allowance())) * UNIT_MILLIS;
}

function unitsOf(millis: u32): u32 {
  return (millis + UNIT_MILLIS - 1) / UNIT_MILLIS;
}

/** Whether a frame may go now. */
export function reserveAirtime(millis: u32): bool {
  if (!hasDutyCycle()) return true;
  const ledger = radioSettings.airtime;
  const units = unitsOf(millis);
  if (spent() + units > allowance()) return false;
  const reserve = ledger[RESERVE];
  if (units <= reserve) return true;
  ledger[RESERVE] = max(units, allowance() / RESERVES_IN_AN_HOUR);
  // With no card at all, the next start is silent until a person picks the region again.
  if (storeSettings() || fileSync() === FileError.NoCard) return true;
  ledger[RESERVE] = reserve;
  return false;
}

export function spendAirtime(millis: u32): void {
  if (!hasDutyCycle()) return;
  const ledger = radioSettings.airtime;
  ledger[RESERVE] -= unitsOf(millis);
  ledger[0] += unitsOf(millis);
  keepAgeing();
}
