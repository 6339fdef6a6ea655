// The bag's pockets behind one set of calls. Its slots are those of the items, of the balls and of the machines. Key
// items and mail are never added or removed, and an HM is only ever added, as a starter's gift.

import { Bytes } from "../../core/arrays";
import { FIRST_MACHINE_PLACE, ITEM_PLACES, PocketKind } from "../../generated/save-layouts";
import { packRead } from "../../platform";
import { MOST_IN_SLOT, Pocket } from "../../save/pocket";
import { END_OF_LIST } from "../../store/outline";
import { itemOfMachine, MACHINE_COUNT, TM_COUNT } from "../tables/machines";
import { cartridge, GOODS } from "./draft";
import { Goods } from "./layout";

export const ITEM_SLOTS: u32 = 20;
export const BALL_SLOTS: u32 = 12;
export const MOST_BAG_SLOTS: u32 = ITEM_SLOTS + BALL_SLOTS + MACHINE_COUNT;

const place: usize = memory.data(1);
const machineAmounts: Bytes = changetype<Bytes>(GOODS + Goods.Machines);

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

/** From 0 for TM01, or at least `MACHINE_COUNT` for any other item. */
function machinePlaceOf(item: u32): u32 {
  return placeOf(item) - FIRST_MACHINE_PLACE;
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

/** The slots of the items and the balls. Those of `pocketedMachines` follow them. */
export function bagCount(): u32 {
  const items = itemPocket().count;
  return items + ballPocket().count;
}

/** How many different machines the bag has. */
export function pocketedMachines(): u32 {
  let count: u32 = 0;
  for (let machine: u32 = 0; machine < MACHINE_COUNT; machine++) count += <u32>(machineAmounts[machine] !== 0);
  return count;
}

function machineInSlot(slot: u32): u32 {
  let machine: u32 = 0;
  for (let at = bagCount(); machineAmounts[machine] === 0 || at++ < slot; ) machine++;
  return machine;
}

export function bagItem(slot: u32): u32 {
  const items = itemPocket().count;
  if (slot < items) return itemPocket().item(slot);
  return slot < bagCount() ? ballPocket().item(slot - items) : itemOfMachine(machineInSlot(slot));
}

export function bagAmount(slot: u32): u32 {
  const items = itemPocket().count;
  if (slot < items) return itemPocket().amount(slot);
  return slot < bagCount() ? ballPocket().amount(slot - items) : machineAmounts[machineInSlot(slot)];
}

/** How many the bag has. One that an editor put in the wrong pocket does not count. */
export function amountOf(item: u32): u32 {
  if (machinePlaceOf(item) < MACHINE_COUNT) return machineAmounts[machinePlaceOf(item)];
  const pocket = pocketOf(item);
  return pocket ? pocket.amountOf(item) : 0;
}

/** How many more of an item would fit, and leave `keptSlots` of its pocket empty. */
export function roomFor(item: u32, keptSlots: u32 = 0): u32 {
  // A story hands out its own HMs, so only a starter party has room for one.
  if (cartridge.isStarterParty ? machinePlaceOf(item) < MACHINE_COUNT : pocketKindOf(item) === PocketKind.Machines)
    return MOST_IN_SLOT - min(amountOf(item), MOST_IN_SLOT);
  const pocket = pocketOf(item);
  return pocket ? pocket.roomFor(item, keptSlots) : 0;
}

function changeMachines(item: u32, change: i32): bool {
  if (change !== 0) machineAmounts[machinePlaceOf(item)] += change;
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
  if (amount > (pocketKindOf(item) === PocketKind.KeyItems ? 0 : amountOf(item))) return false;
  const pocket = pocketOf(item);
  return pocket ? pocket.remove(item, amount) : changeMachines(item, -amount);
}
