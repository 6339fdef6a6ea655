// Spells what a player has typed in a cartridge's letters. A name is stored whole or refused: nothing is left out.

import { sameBytes } from "../core/bytes";
import { capitalOf } from "../core/case";
import { Text } from "../core/text";
import { LONGEST_NAME } from "../gen1/save/layout";
import { Language, SYLLABLE_COUNT, SYLLABLES } from "../generated/letters";
import { packRead } from "../platform";
import { save } from "../store/open-save";
import { END_OF_NAME } from "../store/outline";
import { letterOfGlyph } from "./names";

export const PERSONS_NAME_LETTERS: u32 = 7;
export const NICKNAME_LETTERS: u32 = LONGEST_NAME - 1;
const JAPANESE_NAME_LETTERS: u32 = 5;

const SPACE: u32 = 0x20;
const FIRST_ACCENTED: u32 = 0xc0;
const E_ACUTE: u32 = 0xe9;
/**
 * Quirk: the letters 7 and 8 are also the link cable's codes for "begin" and "no data". Names are sent unescaped, so the
 * other Game Boy would drop such a letter and read all that follows it one byte out.
 */
const CABLES_PREAMBLE: u32 = 0xfd;
const CABLES_NO_DATA: u32 = 0xfe;

/** Why nothing was named. `Word.NameRefusals` words it. */
export const enum NameRefusal {
  None,
  Blank,
  TooLong,
  Unspellable,
  Traded,
  Egg,
  CartridgesTrainer,
  CableCode,
}

/** Latin letters that stand for one or two kana: see data/parts/letters.ts. */
@unmanaged
export class Syllable {
  /** The first kana in the low byte. */
  letters: u16;
  /** How many glyphs must match, and how many of those it uses up. */
  length: u8;
  taken: u8;
  glyphs: u32;
}

const syllable: Syllable = changetype<Syllable>(memory.data(offsetof<Syllable>(), 4));
/** The glyphs that come next, in capitals. */
const ahead: usize = memory.data(sizeof<u32>(), 4);
/** The field that the last `refuseName` would store. */
const spelled: usize = memory.data(LONGEST_NAME + 1);

/** An English font has no accent but é, and even that is another letter on a cartridge that may be Spanish. */
export function isSpellable(glyph: u32, language: Language): bool {
  const isForeign = glyph >= FIRST_ACCENTED && (glyph !== E_ACUTE || (save.isOpen && !save.knowsLanguage));
  return !(isForeign && language === Language.English) && letterOfGlyph(glyph, language) !== 0;
}

function findSyllable(): bool {
  const record = changetype<usize>(syllable);
  for (let index: u32 = 0; index < SYLLABLE_COUNT; index++) {
    packRead(SYLLABLES + index * offsetof<Syllable>(), record, offsetof<Syllable>());
    if (sameBytes(ahead, record + offsetof<Syllable>("glyphs"), syllable.length)) return true;
  }
  return false;
}

/** Fills `syllable` for the glyphs from `at` on. Its letters are 0 if the language has none for them. */
function readSyllable(text: Text, at: u32, language: Language): void {
  let glyph = text.glyphs[at];
  if (language === Language.Japanese) {
    for (let step: u32 = 0; step < sizeof<u32>(); step++) {
      const next = at + step < text.length ? text.glyphs[at + step] : 0;
      store<u8>(ahead + step, capitalOf(next));
    }
    if (findSyllable()) return;
    glyph = load<u8>(ahead);
  }
  syllable.letters = <u16>(isSpellable(glyph, language) ? letterOfGlyph(glyph, language) : 0);
  syllable.taken = 1;
}

function mostLetters(longest: u32, language: Language): u32 {
  return language === Language.Japanese ? JAPANESE_NAME_LETTERS : longest;
}

/** Spaces at either end do not count. A Japanese name is typed in Latin letters, and becomes katakana. */
export function refuseName(text: Text, longest: u32, language: Language): NameRefusal {
  let at: u32 = 0;
  let end: u32 = text.length;
  while (at < end && text.glyphs[at] === SPACE) at++;
  while (at < end && text.glyphs[end - 1] === SPACE) end--;
  if (at === end) return NameRefusal.Blank;
  memory.fill(spelled, <u8>END_OF_NAME, LONGEST_NAME);
  for (let length: u32 = 0; at < end; at += syllable.taken) {
    readSyllable(text, at, language);
    if (syllable.letters === 0) return NameRefusal.Unspellable;
    if (syllable.letters === CABLES_PREAMBLE || syllable.letters === CABLES_NO_DATA) return NameRefusal.CableCode;
    for (let letters: u32 = syllable.letters; letters !== 0; letters >>= 8) store<u8>(spelled + length++, letters);
    if (length > mostLetters(longest, language)) return NameRefusal.TooLong;
  }
  return NameRefusal.None;
}

/** Fills a name's field of the open save, up to its end, or else leaves it as it is. */
export function spellName(text: Text, longest: u32, into: usize): NameRefusal {
  const refusal = refuseName(text, longest, save.language);
  if (refusal === NameRefusal.None) memory.copy(into, spelled, mostLetters(NICKNAME_LETTERS, save.language) + 1);
  return refusal;
}
