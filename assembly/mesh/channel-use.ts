// How busy the channel has been lately, with everybody's frames and our own.
import { millisUntil } from "../core/timers";
import { clock } from "../platform";

const MEMORY_MILLIS: u32 = 60_000;

let busyMillis: u32 = 0;
let countedAt: u32 = 0;

/** Airtime fades from the count over about a minute. */
function busyNow(): u32 {
  const kept = millisUntil(countedAt, MEMORY_MILLIS);
  return <u32>((<u64>busyMillis * kept) / MEMORY_MILLIS);
}

export function countChannelUse(millis: u32): void {
  busyMillis = min(busyNow() + millis, MEMORY_MILLIS);
  countedAt = clock();
}

export function channelUsePercent(): u32 {
  return busyNow() / (MEMORY_MILLIS / 100);
}
