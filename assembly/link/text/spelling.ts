// Takes the line apart, and finds the word that a stretch of the line spells, whatever its case, spaces and punctuation.
import { TEXT_HEADER, Text } from "../../core/text";
import { Glyph } from "../../generated/display";
import { RENAMED_MOVES } from "../../generated/duel";
import { Word } from "../../generated/wording";
import { MOVE_COUNT, SPECIES_COUNT } from "../../rules/tables";
import { fileLine, SPACE_BYTE } from "./lines";

const LONGEST_WORD: u32 = 20;
const LOWER_CASE: u32 = 0x20;

const wanted = Text.over(memory.data(TEXT_HEADER + LONGEST_WORD), LONGEST_WORD);
const candidate = Text.over(memory.data(TEXT_HEADER + LONGEST_WORD), LONGEST_WORD);

export const quoted: Text = Text.over(memory.data(TEXT_HEADER + LONGEST_WORD), LONGEST_WORD);

/** Puts a stretch of the line, without the spaces around it, in `quoted`, and returns that as an argument of `say`. */
export function quote(from: u32, to: u32): u32 {
  if (from < to && fileLine.glyphs[from] === SPACE_BYTE) from++;
  if (from < to && fileLine.glyphs[to - 1] === SPACE_BYTE) to--;
  return quoted
    .clear()
    .mayCut()
    .bytes(fileLine.start + from, max(to, from) - from).argument;
}

/** Where the first glyph of a kind is, or else the end of the line. */
export function find(from: u32, isOfKind: (glyph: u32) => bool): u32 {
  while (from < fileLine.length && !isOfKind(fileLine.glyphs[from])) from++;
  return from;
}

export function endOfNumber(at: u32): u32 {
  return find(at, (glyph) => !isDigit(glyph));
}

/** It stops counting at 1,000, and is 0 if no digit is there. */
export function numberAt(at: u32): u32 {
  let value: u32 = 0;
  for (const end = endOfNumber(at); at < end; at++) value = min(10 * value + fileLine.glyphs[at] - 0x30, 1000);
  return value;
}

export function isColon(glyph: u32): bool {
  return glyph === 0x3a || glyph === 0x3d;
}

export function isSeparator(glyph: u32): bool {
  return glyph === 0x2c || glyph === 0x3b || glyph === 0x2f || glyph === 0x7c;
}

export function isAtSign(glyph: u32): bool {
  return glyph === 0x40;
}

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

export function lookUpSpecies(from: u32, to: u32): u32 {
  return lookUp(from, to, Word.SpeciesNames + 1, SPECIES_COUNT);
}

/** By today's name or the cartridge's. */
export function lookUpMove(from: u32, to: u32): u32 {
  const move = lookUp(from, to, Word.MoveNames + 1, MOVE_COUNT);
  return move > 0 ? move : RENAMED_MOVES[lookUp(from, to, Word.CartridgeMoveNames, RENAMED_MOVES.length - 1)];
}
