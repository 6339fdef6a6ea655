// The player: money, badges, Pokédex, and in Yellow the friendship of Pikachu.

import { Bytes } from "../../core/arrays";
import { MOST_MONEY, markInDex } from "../../save/player";
import { cartridge, FRIENDSHIP, inHead } from "./draft";

const MONEY_BYTES: u32 = 3;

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

/** A creature's DVs make no difference to this Pokédex. */
export function markSeen(species: u32, _dvs: u32 = 0): void {
  markInDex(cartridge.layout.dexSeen, species);
}

/** Marks it as seen too. */
export function markOwned(species: u32, _dvs: u32 = 0): void {
  markInDex(cartridge.layout.dexOwned, species);
  markSeen(species);
}

export function friendship(): u32 {
  return load<u8>(FRIENDSHIP);
}

/** Stops at 255. Only Yellow has the byte. */
export function setFriendship(value: u32): void {
  if (cartridge.isYellow) store<u8>(FRIENDSHIP, min<u32>(value, 255));
}
