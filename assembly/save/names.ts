// Names in the cartridge's letters: showing them, and spelling a species' own.

import { sameBytes } from "../core/bytes";
import { Text } from "../core/text";
import { cartridge, PLAYER_NAME } from "../gen1/save/draft";
import { LONGEST_NAME } from "../gen1/save/layout";
import { SPECIES_COUNT } from "../gen1/tables/species";
import {
  Language,
  LETTER_BYTES,
  LETTER_PLACES,
  LETTERS,
  LetterMark,
  SPECIES_SPELLINGS,
  SPELLINGS_PLACES,
} from "../generated/letters";
import { packRead } from "../platform";
import { save } from "../store/open-save";
import { nameLength } from "../store/outline";
import { Roster } from "./roster";

/** The letter that the cartridge shows as the trainer of an in-game trade. */
export const TRADE_NAME: u32 = 0x5d;
/** From here on every byte is a tile of the font. */
const FIRST_TILE: u32 = 0x60;
const SPACE_LETTER: u32 = 0x7f;
const QUESTION_MARK_LETTER: u32 = 0xe6;

const enum Ascii {
  QuestionMark = 0x3f,
  C = 0x43,
  H = 0x48,
  J = 0x4a,
  S = 0x53,
}

/** What one of the cartridge's letters looks like on the screen: see data/parts/letters.ts. */
@unmanaged
class Letter {
  length: u8;
  /** A `LetterMark`. */
  mark: u8;
  firstGlyph: u8;

  get start(): usize {
    return changetype<usize>(this) + offsetof<Letter>("firstGlyph");
  }
}

const letter: Letter = changetype<Letter>(memory.data(<i32>LETTER_BYTES));
const spelling: usize = memory.data(LONGEST_NAME);

/** Languages share their letters, so a byte first gives the place of one. */
function readLetter(byte: u32, language: Language): void {
  const record = changetype<usize>(letter);
  packRead(LETTER_PLACES + language * 256 + byte, record, 1);
  packRead(LETTERS + <u32>load<u8>(record) * LETTER_BYTES, record, LETTER_BYTES);
}

/** Whether the open save's cartridge would only show this byte, and not obey it. */
export function isLetter(byte: u32): bool {
  readLetter(byte, save.language);
  return byte >= FIRST_TILE || (byte !== TRADE_NAME && letter.firstGlyph !== <u8>Ascii.QuestionMark);
}

/** The letter that shows as just this glyph, or 0. It is never a code or the terminator. */
export function letterOfGlyph(glyph: u32, language: Language): u32 {
  // Every byte that is no letter shows as a question mark too.
  if (glyph === Ascii.QuestionMark) return QUESTION_MARK_LETTER;
  for (let byte = SPACE_LETTER; byte <= 0xff; byte++) {
    readLetter(byte, language);
    if (letter.length === 1 && letter.firstGlyph === glyph) return byte;
  }
  return 0;
}

/** Appends a name, with kana in Latin letters: five of them can take 15 glyphs. */
export function showName(name: usize, nameBytes: u32, language: Language, into: Text): Text {
  const start = into.mayCut().length;
  const end = name + nameLength(name, nameBytes);
  let doubles = false;
  for (; name < end; name++) {
    readLetter(load<u8>(name), language);
    const mark: i32 = letter.mark;
    if (doubles && letter.length > 1) into.glyph(letter.firstGlyph);
    doubles = mark === LetterMark.Doubles;
    if (mark === LetterMark.Lengthens && into.length > start) into.glyph(into.glyphs[into.length - 1]);
    else if (mark === LetterMark.Joins && into.length > start + 1) join(into);
    else into.bytes(letter.start, letter.length);
  }
  return into;
}

/** A small kana takes the place of the vowel before it: KI and a small YA make KYA, but SHI and JI make SHA and JA. */
function join(into: Text): void {
  into.length--;
  const consonant = into.glyphs[into.length - 1];
  const before = into.length > 1 ? into.glyphs[into.length - 2] : 0;
  const afterSOrC = before === Ascii.S || before === Ascii.C;
  const dropsY = letter.length > 1 && (consonant === Ascii.J || (consonant === Ascii.H && afterSOrC));
  into.bytes(letter.start + <u32>dropsY, letter.length - <u32>dropsY);
}

export function showPlayerName(into: Text): Text {
  return showName(PLAYER_NAME, cartridge.layout.nameBytes, save.language, into);
}

export function showNickname(roster: Roster, slot: u32, into: Text): Text {
  return showName(roster.nickname(slot), roster.nameBytes, save.language, into);
}

export function showTrainerName(roster: Roster, slot: u32, into: Text): Text {
  return showName(roster.trainerName(slot), roster.nameBytes, save.language, into);
}

/** The name that a language's cartridge gives a species, padded with terminators. The next call replaces it. */
export function spellSpecies(species: u32, language: Language): usize {
  const place: u32 = load<u8>(SPELLINGS_PLACES + language);
  packRead(SPECIES_SPELLINGS + (place * SPECIES_COUNT + species - 1) * LONGEST_NAME, spelling, LONGEST_NAME);
  return spelling;
}

/** Whether a creature goes by its species' name in that language. */
export function isUnnamed(roster: Roster, slot: u32, language: Language): bool {
  const species = roster.record(slot).species;
  if (species === 0) return false;
  const own = spellSpecies(species, language);
  return sameBytes(roster.nickname(slot), own, nameLength(own, roster.nameBytes) + 1);
}
