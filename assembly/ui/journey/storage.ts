// What the screens of the boxes gain at a journey's PC.

import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { isJourneying } from "../../league/journeying";
import { BoxRefusal, box } from "../../rules/save";
import { NO_SLOT } from "../../world/members";
import { depositEgg, firstEgg, withdrawEgg } from "../../world/town/storage";
import { ask, entry, say } from "../kit";

let conclude: (refusal: BoxRefusal) => void = (): void => {};
let boxSlot: u32 = 0;

/** `changed` takes how each change went. */
export function observeStorage(changed: (refusal: BoxRefusal) => void): void {
  conclude = changed;
}

export function storageRows(): void {
  if (!isJourneying) return;
  if (firstEgg() !== NO_SLOT) entry(say(Word.DepositEgg), (): void => conclude(depositEgg()), 0, Colour.Forest);
}

/** Returns whether the slot has an egg that can be taken along. */
export function offerEgg(slot: u32): bool {
  boxSlot = slot;
  if (!isJourneying || !box.isEgg(slot)) return false;
  ask(say(Word.WithdrawEggQuestion), (): void => conclude(withdrawEgg(boxSlot)));
  return true;
}
