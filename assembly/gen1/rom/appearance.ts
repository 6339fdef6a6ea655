// An appearance is all that decides a creature's picture, which in this generation is its species.

export const PICTURE_COUNT: u32 = 151;
export const SHINY_BIT: u32 = 0;

export function appearanceOf(species: u32, _dvs: u32): u32 {
  return species;
}

/** Which of our own pictures it has, from 1. */
export function pictureNumber(appearance: u32): u32 {
  return appearance;
}
