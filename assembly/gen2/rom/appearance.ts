// An appearance is all that decides a creature's picture: its species in the low byte, then whether it is shiny, then
// an Unown's letter. So a species' number alone is its usual appearance.

import { isShiny } from "../battle/stats";

/** The species, and then the egg. */
export const PICTURE_COUNT: u32 = 252;
export const SHINY_BIT: u32 = 0x100;
export const LETTER_SHIFT: u32 = 9;
/** The cartridge's number for an egg. */
export const EGG_APPEARANCE: u32 = 253;
export const LETTERED_SPECIES: u32 = 201;

/** `dvs` has Attack in its top four bits, and then Defense, Speed and Special. */
export function appearanceOf(species: u32, dvs: u32): u32 {
  if (species === EGG_APPEARANCE) return species;
  const middleBits = ((dvs >> 7) & 0xc0) | ((dvs >> 5) & 0x30) | ((dvs >> 3) & 0x0c) | ((dvs >> 1) & 0x03);
  const letter = species === LETTERED_SPECIES ? middleBits / 10 : 0;
  return species | (isShiny(dvs) ? SHINY_BIT : 0) | (letter << LETTER_SHIFT);
}

/** Which of our own pictures it has, from 1, or 0. */
export function pictureNumber(appearance: u32): u32 {
  const species = appearance & 0xff;
  if (species === EGG_APPEARANCE) return PICTURE_COUNT;
  return species < PICTURE_COUNT ? species : 0;
}
