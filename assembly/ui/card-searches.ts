// The searches that nobody waits for keep out of the way of finding and opening a save.
import { moveWake } from "../core/timers";
import { continueRootSearch, searchRoot } from "../link/root-search";
import { continueRomSearch, searchForRom } from "../pictures/rom-search";
import { chunk } from "../store/card";
import { lastSavePath } from "../store/last-save";

/** A title that is left alone for so long may be that of a device that only hosts a gym. */
const TITLE_MILLIS: u32 = 10_000;
const PAUSE_MILLIS: u32 = 1000;

export function startCardSearches(): void {
  const delay = lastSavePath() ? TITLE_MILLIS : 0;
  searchRoot(delay, chunk);
  searchForRom(delay);
}

/** They go on a moment after the last call. */
export function pauseCardSearches(): void {
  moveWake(PAUSE_MILLIS, continueRootSearch);
  moveWake(PAUSE_MILLIS, continueRomSearch);
}

export function searchRootAgain(): void {
  searchRoot(0, chunk);
}
