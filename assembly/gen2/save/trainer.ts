// The player: money, badges, and what the Pokédex notes of Unown.

import { Bytes } from "../../core/arrays";
import { SpeciesId } from "../../generated/rules";
import { MOST_MONEY, markInDex } from "../../save/player";
import { cartridge, DEX, GOODS, inHead } from "./draft";
import { AfterDex } from "./layout";

export const UNOWN_LETTERS: u32 = 26;

/** The badges won on the cartridge: Johto's from Zephyr in bit 0, and Kanto's from Boulder in bit 8. They are never written. */
export function cartridgeBadges(): u32 {
  return load<u16>(inHead(cartridge.layout.badges));
}

/** An editor may have left more than `MOST_MONEY`. */
export function money(): u32 {
  return bswap(load<u32>(GOODS)) >> 8;
}

/** Stops at `MOST_MONEY`, or at the greater sum that is there already. */
export function setMoney(amount: u32): void {
  amount = min(amount, max(MOST_MONEY, money()));
  for (let at: u32 = 3; at-- > 0; amount >>= 8) store<u8>(GOODS + at, amount);
}

/** 1 for A. It comes from the middle two bits of each DV. */
function unownLetter(dvs: u32): u32 {
  return (((dvs >> 7) & 0xc0) | ((dvs >> 5) & 0x30) | ((dvs >> 3) & 0x0c) | ((dvs >> 1) & 3)) / 10 + 1;
}

/** 0 for any other species. */
export function unownLetterOf(species: u32, dvs: u32): u32 {
  return species === SpeciesId.Unown ? unownLetter(dvs) : 0;
}

/** Quirk: with Unown in the Pokédex and no first letter, its page hangs Crystal and makes Gold overwrite the mail. */
export function markSeen(species: u32, dvs: u32 = 0): void {
  markInDex(cartridge.layout.dexSeen, species);
  const first = DEX + AfterDex.FirstUnown;
  if (species === SpeciesId.Unown && load<u8>(first) === 0) store<u8>(first, unownLetter(dvs));
}

/** Marks it as seen too. */
export function markOwned(species: u32, dvs: u32 = 0): void {
  markInDex(cartridge.layout.dexOwned, species);
  markSeen(species, dvs);
  if (species !== SpeciesId.Unown) return;
  const letters = changetype<Bytes>(DEX + AfterDex.UnownLetters);
  let at: u32 = 0;
  while (at < UNOWN_LETTERS && letters[at] !== 0 && letters[at] !== unownLetter(dvs)) at++;
  if (at < UNOWN_LETTERS) letters[at] = unownLetter(dvs);
}
