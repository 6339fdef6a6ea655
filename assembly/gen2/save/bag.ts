// The bag's pockets behind one set of calls. Its slots are those of the items and then those of the balls. Machines can
// be counted, added and removed, but are not listed. Key items and mail are never added or removed.

import { FIRST_MACHINE_PLACE, ITEM_PLACES, PocketKind } from "../../generated/save-layouts";
import { packRead } from "../../platform";
import { MOST_IN_SLOT, Pocket } from "../../save/pocket";
import { END_OF_LIST } from "../../store/outline";
import { GOODS } from "./draft";
import { Goods } from "./layout";

export const ITEM_SLOTS: u32 = 20;
export const BALL_SLOTS: u32 = 12;
const TM_COUNT: u32 = 50;

const place: usize = memory.data(1);

function placeOf(item: u32): u32 {
  packRead(ITEM_PLACES + (item & 0xff), place, 1);
  return load<u8>(place);
}

/** An HM counts as a key item: the story gives it once. */
export function pocketKindOf(item: u32): PocketKind {
  const found = placeOf(item);
  if (found < FIRST_MACHINE_PLACE) return found;
  return found < FIRST_MACHINE_PLACE + TM_COUNT ? PocketKind.Machines : PocketKind.KeyItems;
}

function machineAmount(item: u32): usize {
  return GOODS + Goods.Machines + placeOf(item) - FIRST_MACHINE_PLACE;
}

function itemPocket(): Pocket {
  return Pocket.at(GOODS + Goods.Items, ITEM_SLOTS);
}

function ballPocket(): Pocket {
  return Pocket.at(GOODS + Goods.Balls, BALL_SLOTS);
}

function pocketOf(item: u32): Pocket | null {
  const kind = pocketKindOf(item);
  if (kind === PocketKind.Balls) return ballPocket();
  return kind === PocketKind.Items ? itemPocket() : null;
}

export function emptyBag(): void {
  itemPocket().resize(0);
  ballPocket().resize(0);
  store<u8>(GOODS + Goods.KeyItems + 1, END_OF_LIST);
}

export function bagCount(): u32 {
  const items = itemPocket().count;
  return items + ballPocket().count;
}

export function bagItem(slot: u32): u32 {
  const items = itemPocket().count;
  return slot < items ? itemPocket().item(slot) : ballPocket().item(slot - items);
}

export function bagAmount(slot: u32): u32 {
  const items = itemPocket().count;
  return slot < items ? itemPocket().amount(slot) : ballPocket().amount(slot - items);
}

/** How many can be taken out. One that an editor put in the wrong pocket cannot. */
export function amountOf(item: u32): u32 {
  if (pocketKindOf(item) === PocketKind.Machines) return load<u8>(machineAmount(item));
  const pocket = pocketOf(item);
  return pocket ? pocket.amountOf(item) : 0;
}

/** How many more of an item would fit, and leave `keptSlots` of its pocket empty. */
export function roomFor(item: u32, keptSlots: u32 = 0): u32 {
  if (pocketKindOf(item) === PocketKind.Machines) return MOST_IN_SLOT - min(amountOf(item), MOST_IN_SLOT);
  const pocket = pocketOf(item);
  return pocket ? pocket.roomFor(item, keptSlots) : 0;
}

function changeMachines(item: u32, change: i32): bool {
  if (change !== 0) store<u8>(machineAmount(item), amountOf(item) + change);
  return true;
}

/** Adds all of them, or none and returns false. */
export function addItem(item: u32, amount: u32): bool {
  if (amount > roomFor(item)) return false;
  const pocket = pocketOf(item);
  return pocket ? pocket.add(item, amount) : changeMachines(item, amount);
}

/** Removes all of them, or none and returns false. */
export function removeItem(item: u32, amount: u32): bool {
  if (amount > amountOf(item)) return false;
  const pocket = pocketOf(item);
  return pocket ? pocket.remove(item, amount) : changeMachines(item, -amount);
}
