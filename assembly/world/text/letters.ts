// Between the cartridge's letters and the screen's glyphs.

import { Text } from "../../core/text";
import { Language } from "../../generated/letters";
import { Word } from "../../generated/wording";
import { showName } from "../../rules/journey";
import { END_OF_NAME } from "../../store/outline";
import { Saved } from "../fields";
import { savedAt } from "../saved";
import { peek } from "../work";

export const NAME_BYTES: u32 = 11;
export const LETTER_SPACE: u32 = 0x7f;
export const LETTER_A: u32 = 0x80;
export const LETTER_ZERO: u32 = 0xf6;
/** Nothing that is named is longer. */
export const LONGEST_STRING: u32 = 32;
const LETTER_SMALL_A: u32 = 0xa0;
const ALPHABET: u32 = 26;

/** In the order of `Word.RomLetters`: those that stand for several, or that no name can have. */
const SPECIAL_LETTERS: StaticArray<u8> = [
  0x1f, 0x22, 0x24, 0x25, 0x4a, 0x54, 0x56, 0x5b, 0x5c, 0x5e, 0x5f, 0x6d, 0x6e, 0x6f, 0x70, 0x71, 0x72, 0x73, 0x74,
  0x75, 0xdf, 0xeb, 0xec, 0xed, 0xee, 0xf0,
];

const one: usize = memory.data(1);

function namedField(letter: u32): u32 {
  if (letter === 0x52 || letter === 0x14) return Saved.PlayerName;
  if (letter === 0x53) return Saved.RivalName;
  if (letter === 0x49) return Saved.MothersName;
  if (letter === 0x38) return Saved.RedsName;
  return letter === 0x39 ? Saved.GreensName : 0;
}

export function showLetter(letter: u32, into: Text): Text {
  if (letter - LETTER_A < ALPHABET) return into.glyph(0x41 + letter - LETTER_A);
  if (letter - LETTER_SMALL_A < ALPHABET) return into.glyph(0x61 + letter - LETTER_SMALL_A);
  if (letter === LETTER_SPACE) return into.glyph(0x20);
  if (namedField(letter) !== 0) return showName(savedAt(namedField(letter)), NAME_BYTES, Language.English, into);
  for (let index = 0; index < SPECIAL_LETTERS.length; index++)
    if (SPECIAL_LETTERS[index] === letter) return into.word(Word.RomLetters + index);
  store<u8>(one, letter);
  return showName(one, 1, Language.English, into);
}

/** Appends a string of the ROM or of memory, as much of it as fits. */
export function showString(place: u32, into: Text, longest: u32 = LONGEST_STRING): Text {
  into.mayCut();
  for (const end = place + longest; place < end && peek(place) !== END_OF_NAME; place++) showLetter(peek(place), into);
  return into;
}
