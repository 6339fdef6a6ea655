// Keeps a cursor on its entry while the list changes under it. An entry is known by its action and its value.
import { Screen } from "./stack";

const NOWHERE: i32 = -1;

/** The entry under the cursor was not among those in view, so the next drawing goes through them all. */
export let isSeeking: bool = false;
let foundAt: i32 = NOWHERE;

export function beginEntries(): void {
  foundAt = NOWHERE;
}

export function noteEntry(screen: Screen, index: i32, action: usize, value: u32): void {
  const hasCursor = index === screen.cursor;
  if (hasCursor && !screen.isAnchored) {
    screen.anchorAction = action;
    screen.anchorValue = value;
    screen.isAnchored = true;
  }
  const isAnchor = screen.isAnchored && action === screen.anchorAction && value === screen.anchorValue;
  if (isAnchor && (hasCursor || foundAt === NOWHERE)) foundAt = index;
}

/** After a drawing: whether it must be done again. If its entry is gone, the cursor takes the one now in that place. */
export function followAnchor(screen: Screen): bool {
  if (!screen.isAnchored || foundAt === screen.cursor) return false;
  if (foundAt !== NOWHERE) screen.cursor = <i16>foundAt;
  else if (isSeeking) screen.isAnchored = false;
  else isSeeking = true;
  return true;
}

export function stopSeeking(): void {
  isSeeking = false;
}
