// The bag: a count, that many pairs of item and amount, and an end mark. An item may fill several slots.

import { Bytes } from "../../core/arrays";
import { cartridge, inHead } from "./draft";
import { BAG_SLOTS } from "./layout";
import { END_OF_LIST } from "./roster";

const MOST_IN_SLOT: u32 = 99;

function pairs(): Bytes {
  return changetype<Bytes>(inHead(cartridge.layout.bag) + 1);
}

/** A bag that glitches have overrun shows as empty and takes nothing, so that it is never written. */
function isSound(): bool {
  const count: u32 = load<u8>(inHead(cartridge.layout.bag));
  return count <= BAG_SLOTS && pairs()[2 * count] === END_OF_LIST;
}

export function resizeBag(count: u32): void {
  store<u8>(inHead(cartridge.layout.bag), count);
  pairs()[2 * count] = END_OF_LIST;
}

/** How many slots are in use. */
export function bagCount(): u32 {
  return isSound() ? load<u8>(inHead(cartridge.layout.bag)) : 0;
}

export function bagItem(slot: u32): u32 {
  return pairs()[2 * slot];
}

export function bagAmount(slot: u32): u32 {
  return pairs()[2 * slot + 1];
}

export function amountOf(item: u32): u32 {
  let amount: u32 = 0;
  for (let slot = bagCount(); slot-- > 0; ) if (bagItem(slot) === item) amount += bagAmount(slot);
  return amount;
}

function roomIn(slot: u32, item: u32): u32 {
  return bagItem(slot) === item ? MOST_IN_SLOT - min(bagAmount(slot), MOST_IN_SLOT) : 0;
}

/** How many more of an item would fit, and leave `keptSlots` empty. */
export function roomFor(item: u32, keptSlots: u32 = 0): u32 {
  if (!isSound()) return 0;
  let room = <u32>max<i32>(BAG_SLOTS - keptSlots - bagCount(), 0) * MOST_IN_SLOT;
  for (let slot = bagCount(); slot-- > 0; ) room += roomIn(slot, item);
  return room;
}

/** Adds all of them, or none and returns false. */
export function addItem(item: u32, amount: u32): bool {
  if (amount > roomFor(item)) return false;
  for (let slot: u32 = 0; amount > 0; slot++) {
    if (slot === bagCount()) {
      resizeBag(slot + 1);
      pairs()[2 * slot] = item;
      pairs()[2 * slot + 1] = 0;
    }
    const added = min(amount, roomIn(slot, item));
    pairs()[2 * slot + 1] = bagAmount(slot) + added;
    amount -= added;
  }
  return true;
}

/** Removes all of them, from the last slot that has any, or none and returns false. */
export function removeItem(item: u32, amount: u32): bool {
  if (amount > amountOf(item)) return false;
  for (let slot = bagCount(); amount > 0 && slot-- > 0; ) {
    if (bagItem(slot) !== item) continue;
    const taken = min(amount, bagAmount(slot));
    amount -= taken;
    pairs()[2 * slot + 1] = bagAmount(slot) - taken;
    if (bagAmount(slot) === 0) closeSlot(slot);
  }
  return true;
}

function closeSlot(slot: u32): void {
  const left = bagCount() - 1;
  const at = changetype<usize>(pairs()) + 2 * slot;
  memory.copy(at, at + 2, 2 * (left - slot));
  resizeBag(left);
}
