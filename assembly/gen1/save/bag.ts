// The bag, which is a single pocket.

import { Pocket } from "../../save/pocket";
import { cartridge, inHead } from "./draft";
import { BAG_SLOTS } from "./layout";

export const MOST_BAG_SLOTS: u32 = BAG_SLOTS;

function bag(): Pocket {
  return Pocket.at(inHead(cartridge.layout.bag), BAG_SLOTS);
}

export function emptyBag(): void {
  bag().resize(0);
}

export function bagCount(): u32 {
  return bag().count;
}

/** Machines have no pocket of their own. */
export function pocketedMachines(): u32 {
  return 0;
}

export function bagItem(slot: u32): u32 {
  return bag().item(slot);
}

export function bagAmount(slot: u32): u32 {
  return bag().amount(slot);
}

export function amountOf(item: u32): u32 {
  return bag().amountOf(item);
}

export function roomFor(item: u32, keptSlots: u32 = 0): u32 {
  return bag().roomFor(item, keptSlots);
}

export function addItem(item: u32, amount: u32): bool {
  return bag().add(item, amount);
}

export function removeItem(item: u32, amount: u32): bool {
  return bag().remove(item, amount);
}
