// Beginning a journey's file, and a look into any of its boxes.

import { Roster } from "../../save/roster";
import { box } from "../../save/rosters";
import { read, takeError } from "../../store/card";
import { StoreError } from "../../store/error";
import { journeyPath } from "../../store/journey-file";
import { save, savePath } from "../../store/open-save";
import { openNewFile } from "../../store/starter-file";
import { cartridge, layDraft } from "./draft";
import { BOX_BYTES, JOURNEY_LAYOUT } from "./layout";

const PEEKED: usize = memory.data(BOX_BYTES, 8);
const peeked: Roster = changetype<Roster>(memory.data(offsetof<Roster>(), 4));

/** Whether the open save is Western Crystal's, so that `copyAsJourney` makes a journey of it. */
export function canBecomeJourney(): bool {
  return save.isOpen && !save.isNew && cartridge.layout === JOURNEY_LAYOUT;
}

/** Opens an empty draft under a number that is free. It needs no card until the first commit. */
export function openNewJourney(number: u32): void {
  openNewFile(journeyPath(number));
  layDraft(JOURNEY_LAYOUT);
}

/** A box to look at until the next call, whichever the draft holds. One that cannot be read is empty. */
export function peekBox(number: u32): Roster {
  if (number === save.loadedBox) return box;
  const layout = cartridge.layout;
  peeked.asBox(PEEKED, layout).resize(0);
  if (!save.isNew) read(savePath, layout.storedBox(number), PEEKED, layout.boxBytes);
  if (takeError() !== StoreError.None || !peeked.isWellFormed) peeked.resize(0);
  return peeked;
}
