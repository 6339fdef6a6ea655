// The player's pack, with the key items, HMs and mail that only a journey touches, and the items in the PC.

import { MACHINE_COUNT, machineOf, Pocket } from "../rules/journey";
import {
  addItem,
  amountOf,
  bagAmount,
  bagCount,
  bagItem,
  MOST_MONEY,
  pocketedMachines,
  removeItem,
} from "../rules/save";
import { END_OF_LIST } from "../store/outline";
import { Rom } from "./addresses";
import { Saved } from "./fields";
import { romByte, romShort } from "./rom";
import { saved, savedAt, savedWide, setSaved, setSavedWide } from "./saved";

/** As the ROM numbers them. */
export const enum Compartment {
  Items = 1,
  KeyItems,
  Balls,
  Machines,
}

/** Where the ROM's row for an item holds what. */
const enum ItemField {
  Price = 0,
  Limits = 4,
  Compartment = 5,
  Bytes = 7,
}

export const MOST_COINS: u32 = 9999;
const ITEM_SLOTS: u32 = 20;
const KEY_ITEM_SLOTS: u32 = 25;
const PC_SLOTS: u32 = 50;
const MOST_OF_MACHINE: u32 = 99;
const CANNOT_REGISTER: u32 = 0x40;
const CANNOT_PART_WITH: u32 = 0x80;
const KEY_ITEM_POCKET: u32 = 0x80;

function itemField(item: u32, field: ItemField): u32 {
  return Rom.Items + ((item - 1) & 0xff) * ItemField.Bytes + field;
}

export function compartmentOf(item: u32): Compartment {
  return romByte(itemField(item, ItemField.Compartment)) & 15;
}

export function listPrice(item: u32): u32 {
  return romShort(itemField(item, ItemField.Price));
}

/** Whether it may be sold or thrown away. */
export function canPartWith(item: u32): bool {
  return (romByte(itemField(item, ItemField.Limits)) & CANNOT_PART_WITH) === 0;
}

export function canRegister(item: u32): bool {
  return (romByte(itemField(item, ItemField.Limits)) & CANNOT_REGISTER) === 0;
}

/** The next call of this, or for the bag, replaces it. */
export function pcPocket(): Pocket {
  return Pocket.at(savedAt(Saved.PcItems), PC_SLOTS);
}

function itemPocket(): Pocket {
  return Pocket.at(savedAt(Saved.Items), ITEM_SLOTS);
}

export function keyItemCount(): u32 {
  return min(saved(Saved.KeyItems), KEY_ITEM_SLOTS);
}

export function keyItemAt(index: u32): u32 {
  return saved(Saved.KeyItems + 1 + index);
}

function keyItemIndex(item: u32): u32 {
  let index: u32 = 0;
  while (index < keyItemCount() && keyItemAt(index) !== item) index++;
  return index;
}

function resizeKeyItems(count: u32): void {
  setSaved(Saved.KeyItems, count);
  setSaved(Saved.KeyItems + 1 + count, END_OF_LIST);
}

function isMachine(item: u32): bool {
  return compartmentOf(item) === Compartment.Machines && machineOf(item) < MACHINE_COUNT;
}

/** How many of any item the player has. */
export function carried(item: u32): u32 {
  if (isMachine(item)) return saved(Saved.Machines + machineOf(item));
  if (compartmentOf(item) === Compartment.KeyItems) return u32(keyItemIndex(item) < keyItemCount());
  return compartmentOf(item) === Compartment.Balls ? amountOf(item) : itemPocket().amountOf(item);
}

function changeMachines(item: u32, change: i32): bool {
  const amount: u32 = carried(item) + change;
  if (amount <= MOST_OF_MACHINE) setSaved(Saved.Machines + machineOf(item), amount);
  return amount <= MOST_OF_MACHINE;
}

/** Quirk: an order of none from Kurt still takes a slot. */
function receiveNoBall(item: u32): bool {
  if (amountOf(item) !== 0) return true;
  if (!addItem(item, 1)) return false;
  setSaved(Saved.Balls + 2 * saved(Saved.Balls), 0);
  return true;
}

/** Adds all of them, or none and returns false. */
export function receiveItem(item: u32, amount: u32 = 1): bool {
  if (isMachine(item)) return changeMachines(item, amount);
  if (compartmentOf(item) === Compartment.Balls) return amount === 0 ? receiveNoBall(item) : addItem(item, amount);
  if (compartmentOf(item) !== Compartment.KeyItems) return itemPocket().add(item, amount);
  const count = keyItemCount();
  if (count === KEY_ITEM_SLOTS) return false;
  setSaved(Saved.KeyItems + 1 + count, item);
  resizeKeyItems(count + 1);
  return true;
}

/** Removes all of them, or none and returns false. */
export function surrenderItem(item: u32, amount: u32 = 1): bool {
  if (isMachine(item)) return changeMachines(item, -amount);
  if (compartmentOf(item) === Compartment.Balls) return removeItem(item, amount);
  if (compartmentOf(item) !== Compartment.KeyItems) return itemPocket().remove(item, amount);
  const index = keyItemIndex(item);
  if (index === keyItemCount()) return false;
  const entry = savedAt(Saved.KeyItems + 1 + index);
  memory.copy(entry, entry + 1, keyItemCount() - index);
  resizeKeyItems(keyItemCount() - 1);
  return true;
}

/** For a key item that `canRegister`, or 0 for none. */
export function registerItem(item: u32): void {
  setSaved(Saved.RegisteredItem, item);
  setSaved(Saved.RegisteredPlace, item === 0 ? 0 : KEY_ITEM_POCKET | (keyItemIndex(item) + 1));
}

/** 0 if there is none, or it has gone. */
export function registeredItem(): u32 {
  if (saved(Saved.RegisteredPlace) === 0 || carried(saved(Saved.RegisteredItem)) === 0) registerItem(0);
  return saved(Saved.RegisteredItem);
}

export function moneyIn(account: Saved): u32 {
  return savedWide(account, account === Saved.Coins ? 2 : 3);
}

/** For the player's money, their mother's, or coins. It stops at nothing and at the most. */
export function credit(account: Saved, change: i32): void {
  const most = account === Saved.Coins ? MOST_COINS : MOST_MONEY;
  setSavedWide(account, min<i32>(max<i32>(moneyIn(account) + change, 0), most), account === Saved.Coins ? 2 : 3);
}

/** What lies at a place of a compartment, as its amount above the item, or 0 past its end. It does not read the ROM. */
export function packedAt(compartment: Compartment, index: u32): u32 {
  if (compartment === Compartment.KeyItems) return index < keyItemCount() ? 0x100 | keyItemAt(index) : 0;
  let start: u32 = 0;
  let end = itemPocket().count;
  if (compartment !== Compartment.Items) {
    start = compartment === Compartment.Balls ? end : bagCount();
    end = bagCount() + (compartment === Compartment.Balls ? 0 : pocketedMachines());
  }
  return start + index < end ? (bagAmount(start + index) << 8) | bagItem(start + index) : 0;
}
