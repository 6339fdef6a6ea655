// The player's id and Pokédex.

import { cartridge, inHead } from "../gen1/save/draft";
import { DEX_BYTES } from "../gen1/save/layout";
import { BigShorts } from "./common-record";

export const MOST_MONEY: u32 = 999999;

export function trainerId(): u32 {
  return changetype<BigShorts>(inHead(cartridge.layout.trainerId))[0];
}

export function setTrainerId(id: u32): void {
  changetype<BigShorts>(inHead(cartridge.layout.trainerId))[0] = id;
}

function isMarked(list: u32, species: u32): bool {
  return ((load<u8>(inHead(list) + ((species - 1) >> 3)) >> <u8>((species - 1) & 7)) & 1) !== 0;
}

export function markInDex(list: u32, species: u32): void {
  const at = inHead(list) + ((species - 1) >> 3);
  store<u8>(at, <u32>load<u8>(at) | (1 << ((species - 1) & 7)));
}

/** Quirk: the cartridge also counts the spare bits at the end, which some editors set. */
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

export function seenCount(): u32 {
  return countMarked(cartridge.layout.dexSeen);
}

export function ownedCount(): u32 {
  return countMarked(cartridge.layout.dexOwned);
}
