// The player: id, money, badges, Pokédex, and in Yellow the friendship of Pikachu.

import { Bytes } from "../../core/arrays";
import { cartridge, FRIENDSHIP, inHead } from "./draft";
import { BigShorts } from "./record";

export const MOST_MONEY: u32 = 999999;
const MONEY_BYTES: u32 = 3;
const DEX_BYTES: u32 = 19;

export function trainerId(): u32 {
  return changetype<BigShorts>(inHead(cartridge.layout.trainerId))[0];
}

export function setTrainerId(id: u32): void {
  changetype<BigShorts>(inHead(cartridge.layout.trainerId))[0] = id;
}

/** The badges won on the cartridge, from Boulder in bit 0. They are never written. */
export function cartridgeBadges(): u32 {
  return load<u8>(inHead(cartridge.layout.badges));
}

/** An editor's digit above 9 counts as 9. */
export function money(): u32 {
  const pairs = changetype<Bytes>(inHead(cartridge.layout.money));
  let amount: u32 = 0;
  for (let at: u32 = 0; at < MONEY_BYTES; at++) {
    amount = amount * 100 + min<u32>(pairs[at] >> 4, 9) * 10 + min<u32>(pairs[at] & 15, 9);
  }
  return amount;
}

/** Stops at `MOST_MONEY`. */
export function setMoney(amount: u32): void {
  const pairs = changetype<Bytes>(inHead(cartridge.layout.money));
  amount = min(amount, MOST_MONEY);
  if (amount === money()) return;
  for (let at = MONEY_BYTES; at-- > 0; amount /= 100) pairs[at] = (((amount / 10) % 10) << 4) | (amount % 10);
}

function isMarked(list: u32, species: u32): bool {
  return ((load<u8>(inHead(list) + ((species - 1) >> 3)) >> <u8>((species - 1) & 7)) & 1) !== 0;
}

function mark(list: u32, species: u32): void {
  const at = inHead(list) + ((species - 1) >> 3);
  store<u8>(at, <u32>load<u8>(at) | (1 << ((species - 1) & 7)));
}

/** Quirk: the cartridge also counts the spare last bit, which some editors set. */
function countMarked(list: u32): u32 {
  let count: u32 = 0;
  for (let at: u32 = 0; at < DEX_BYTES; at++) count += popcnt<u32>(load<u8>(inHead(list) + at));
  return count;
}

export function hasSeen(species: u32): bool {
  return isMarked(cartridge.layout.dexSeen, species);
}

export function hasOwned(species: u32): bool {
  return isMarked(cartridge.layout.dexOwned, species);
}

export function markSeen(species: u32): void {
  mark(cartridge.layout.dexSeen, species);
}

/** Marks it as seen too. */
export function markOwned(species: u32): void {
  mark(cartridge.layout.dexOwned, species);
  markSeen(species);
}

export function seenCount(): u32 {
  return countMarked(cartridge.layout.dexSeen);
}

export function ownedCount(): u32 {
  return countMarked(cartridge.layout.dexOwned);
}

export function friendship(): u32 {
  return load<u8>(FRIENDSHIP);
}

/** Stops at 255. Only Yellow has the byte. */
export function setFriendship(value: u32): void {
  if (cartridge.isYellow) store<u8>(FRIENDSHIP, min<u32>(value, 255));
}
