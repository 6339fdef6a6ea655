// Finds the word that a stretch of the line spells, whatever its case, spaces and punctuation.
import { TEXT_HEADER, Text } from "../../core/text";
import { Glyph } from "../../generated/display";
import { fileLine } from "./lines";

const LONGEST_WORD: u32 = 20;
const LOWER_CASE: u32 = 0x20;

const wanted = Text.over(memory.data(TEXT_HEADER + LONGEST_WORD), LONGEST_WORD);
const candidate = Text.over(memory.data(TEXT_HEADER + LONGEST_WORD), LONGEST_WORD);

export function isDigit(glyph: u32): bool {
  return glyph - 0x30 < 10;
}

/** A letter or digit in lower case, or 0. "Nidoran♀" is spelt as "Nidoran-F" is. */
export function letterOf(glyph: u32): u32 {
  if (glyph === Glyph.Female) return 0x66;
  if (glyph === Glyph.Male) return 0x6d;
  return (glyph | LOWER_CASE) - 0x61 < 26 || isDigit(glyph) || glyph >= 0xc0 ? glyph | LOWER_CASE : 0;
}

function isWanted(word: u32): bool {
  let matched: u32 = 0;
  candidate.clear().word(word);
  for (let at: u32 = 0; at < candidate.length; at++) {
    const letter = letterOf(candidate.glyphs[at]);
    if (letter !== 0 && (matched === wanted.length || letter !== wanted.glyphs[matched++])) return false;
  }
  return matched === wanted.length;
}

export function hasLetters(from: u32, to: u32): bool {
  wanted.clear().mayCut();
  for (; from < to; from++) if (letterOf(fileLine.glyphs[from]) !== 0) wanted.glyph(letterOf(fileLine.glyphs[from]));
  return wanted.length > 0;
}

/** Its place among `count` lines of data/wording/, from 1, or 0 if it is not there. */
export function lookUp(from: u32, to: u32, firstWord: u32, count: u32): u32 {
  if (!hasLetters(from, to)) return 0;
  for (let place: u32 = 0; place < count; place++) if (isWanted(firstWord + place)) return place + 1;
  return 0;
}
