// Moves an item between the bag and a member of the party. After a refusal nothing has changed, and `explainHold` says why.

import { PocketKind } from "../../generated/save-layouts";
import { Word } from "../../generated/wording";
import { holdIf } from "../../save/holds";
import { party } from "../../save/rosters";
import { chunk } from "../../store/card";
import { addItem, amountOf, pocketKindOf, removeItem, roomFor } from "./bag";
import { GOODS, GOODS_BYTES } from "./draft";
import { holdsInParty, holdsItem } from "./story";

export function heldItem(slot: u32): u32 {
  return party.record(slot).item;
}

/** Mail is left out, since it needs a letter. */
export function canBeHeld(item: u32): bool {
  const kind = pocketKindOf(item);
  return kind === PocketKind.Items || kind === PocketKind.Balls || kind === PocketKind.Machines;
}

export function takeItem(slot: u32): bool {
  const item = heldItem(slot);
  if (holdIf(item === 0, Word.HeldNothing) || holdsInParty(slot)) return false;
  if (holdIf(roomFor(item) === 0, Word.HeldNoRoom) || holdsItem(item, 1)) return false;
  party.record(slot).item = 0;
  return addItem(item, 1);
}

/** What it held goes into the bag, where it may take the slot of the one that is given. */
export function giveItem(slot: u32, item: u32): bool {
  if (holdIf(!canBeHeld(item), Word.HeldUnholdable) || holdIf(amountOf(item) === 0, Word.HeldNotInBag)) return false;
  memory.copy(chunk, GOODS, GOODS_BYTES);
  removeItem(item, 1);
  if (heldItem(slot) !== 0 && !takeItem(slot)) {
    memory.copy(GOODS, chunk, GOODS_BYTES);
    return false;
  }
  party.record(slot).item = item;
  return true;
}
