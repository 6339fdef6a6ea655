// Bounds how often other people's frames make us write. On the Wio each write that is synced erases a flash page.
import { clock } from "../platform";

/** How much of the allowance must be left for a kind of write, so that the least important stop first. */
export const enum Wear {
  DirectText = 0,
  /** A NodeInfo that was sent to this node. */
  Introduction = 8,
  ChannelText = 16,
  StrangersName = 32,
}

const MOST_WRITES: u32 = 80;
/** One write in this time can be kept up for ever. */
export const WRITE_MILLIS: u32 = 180_000;

let spent: u32 = 0;
let countedAt: u32 = 0;

/** Counts a write, if it is allowed. */
export function mayWear(kind: Wear): bool {
  const earned = (clock() - countedAt) / WRITE_MILLIS;
  countedAt += earned * WRITE_MILLIS;
  spent -= min(earned, spent);
  if (spent + kind >= MOST_WRITES) return false;
  spent++;
  return true;
}

/** A player who is reading or writing must not run out of answers. */
export function forgiveWear(): void {
  spent = 0;
}
