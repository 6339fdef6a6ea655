// The search behind the handheld's entry points, so that the M4 can count it. bench/figures/search.ts is the other half.
import { beginSearch, continueSearch, searchedAction } from "../../assembly/ai/search";
import { NEVER, radioSend } from "../../assembly/platform";
import { STATE, STATE_BYTES } from "../../assembly/rules/state";

const FRAME: usize = memory.data(255, 4);
let received: usize = 0;

export function boot(_columns: u32, _rows: u32, _features: u32): u32 {
  return NEVER;
}

export function frameBuffer(): usize {
  return FRAME;
}

/** Takes the next piece of a state. */
export function frame(length: u32, _snr: i32): u32 {
  memory.copy(STATE + received, FRAME, length);
  received = (received + length) % STATE_BYTES;
  return NEVER;
}

/** Searches for side 0, with the key as the seed. */
export function key(seed: u32): u32 {
  beginSearch(0, seed);
  return 0;
}

/** Sends the action once it is found. */
export function tick(): u32 {
  if (!continueSearch()) return 0;
  store<u8>(FRAME, searchedAction());
  radioSend(FRAME, 1);
  return NEVER;
}
