// A text file that a person has put in the card's root, under a name in any case. `wanted` is in lower case.

import { DOT, Path } from "../core/path";
import { Text } from "../core/text";
import { fileSize } from "../platform";

/** Room for "channel.txt.txt", as Windows names the file when it hides extensions. */
export const ROOT_NAME_BYTES: i32 = 15;
const EXTENSION_BYTES: u32 = 4;
const LOWER_CASE: u32 = 0x20;
/** "gym.txt", "Gym.txt" and "GYM.TXT", each also with another ".txt". */
const USUAL_SPELLINGS: u32 = 6;
/** "{\rt", with which rich text begins. */
const RICH_TEXT: u32 = 0x74725c7b;

/** Of a file's first bytes. */
export function isRichText(start: usize, length: u32): bool {
  return length >= sizeof<u32>() && load<u32>(start) === RICH_TEXT;
}

export function isInAnyCase(at: usize, lowerCase: usize, length: u32): bool {
  for (let index: u32 = 0; index < length; index++) {
    const code: u32 = load<u8>(at + index);
    if ((code - 0x41 < 26 ? code | LOWER_CASE : code) !== load<u8>(lowerCase + index)) return false;
  }
  return true;
}

export function isSpellingOf(wanted: Text, name: Path): bool {
  const size: u32 = wanted.length;
  const length: u32 = name.length;
  const extension = wanted.start + size - EXTENSION_BYTES;
  const isDoubled = length === size + EXTENSION_BYTES && isInAnyCase(name.start + size, extension, EXTENSION_BYTES);
  return (length === size || isDoubled) && isInAnyCase(name.start, wanted.start, size);
}

/** Asks for the usual spellings, and leaves in `found` one that is there. Any other takes a listing of the root. */
export function findRootFile(wanted: Text, found: Path): bool {
  const size: u32 = wanted.length;
  for (let spelling: u32 = 0; spelling < USUAL_SPELLINGS; spelling++) {
    const capitals = spelling < 4 ? spelling >> 1 : size;
    found.clear();
    for (let at: u32 = 0; at < size + (spelling & 1) * EXTENSION_BYTES; at++) {
      const code = wanted.glyphs[at < size ? at : at - EXTENSION_BYTES];
      found.add(at < capitals && code !== DOT ? code - LOWER_CASE : code);
    }
    if (fileSize(found.start, found.length) >= 0) return true;
  }
  return false;
}
