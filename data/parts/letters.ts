// How the letters of a save's names are shown on the screen, and how each release spells the species.

import pokemon from "pokemon";
import { toKatakana, toRomaji } from "wanakana";
import { LetterRecord, LONGEST_NAME, SyllableRecord } from "../../host/ts/generated/trainer.ts";
import { recordBytes } from "../boundary.ts";
import { glyphOf } from "../display.ts";
import { GENERATION } from "../generation.ts";
import { constant, enumeration, littleEndian, type Output, resident } from "../output.ts";
import { species } from "../showdown.ts";
import { alphabet, END_OF_NAME, LANGUAGES, type Language, STARTER_TRAINER } from "../tables/letters.ts";

const LETTER_BYTES = 10;

/** The kana that change their neighbour. */
const MARKS: Record<string, string> = { None: "", Doubles: "ッっ", Lengthens: "ー", Joins: "ャュョゃゅょァィゥェォ" };
const SIGNS: Record<string, string> = { 円: "¥", ゜: "°", ゛: '"', "。": ".", トレーナー: "TRAINER" };

/** Spanish and Italian cartridges keep the English names. */
const NAME_SOURCES: Partial<Record<Language, pokemon.Language>> = { French: "fr", German: "de", Japanese: "ja" };

/** Where a cartridge's name is not today's. */
const OLD_NAMES: Record<string, string> = { Pomdepic: "Pomdepik" };

function romanise(kana: string): string {
  return SIGNS[kana] ?? toRomaji(kana.normalize("NFKC")).toUpperCase();
}

function letterRecord(letter: string, language: Language): number[] {
  const glyphs = Array.from(language === "Japanese" ? romanise(letter) : letter, glyphOf);
  const mark = Object.values(MARKS).findIndex((letters) => letters.includes(letter));
  const [firstGlyph = 0, ...rest] = glyphs;
  const bytes = [...recordBytes(LetterRecord, { length: glyphs.length, mark: Math.max(mark, 0), firstGlyph }), ...rest];
  return [...bytes, ...new Array(LETTER_BYTES - bytes.length).fill(0)];
}

/** The cartridges have capitals without accents, and lend these four hiragana to katakana. */
function cartridgeSpelling(name: string, language: Language): string {
  if (language === "Japanese")
    return name.replace("２", "2").replace(/[ヘベペリ]/g, (kana) => "へべぺり"["ヘベペリ".indexOf(kana)]);
  const plain = name.normalize("NFD").replace(/\p{M}| /gu, "");
  return plain.toUpperCase().replaceAll("Œ", "OE").replace("’", "'");
}

function nameField(name: string, language: Language): number[] {
  const letters = alphabet(language, GENERATION);
  const bytes = Array.from(cartridgeSpelling(name, language), (letter) => letters.indexOf(letter));
  if (bytes.includes(-1)) throw new Error(`The ${language} cartridge cannot spell ${name}`);
  return [...bytes, ...new Array(LONGEST_NAME - bytes.length).fill(END_OF_NAME)];
}

function speciesFields(language: Language): number[] {
  const names = pokemon.all(NAME_SOURCES[language] ?? "en").slice(0, species.length);
  return names.flatMap((name) => nameField(OLD_NAMES[name] ?? name, language));
}

const CONSONANTS = "sh ch ts k s t n h f m y r w g z j d b p".split(" ");
/** A small tsu stands for the first of these. */
const DOUBLED = ["tc", ...Array.from("kstcfhgzjdbp", (consonant) => consonant + consonant)];

function syllableRecord(latin: string, kana: string, taken: number): number[] {
  const number = (bytes: number[]): number => bytes.reduceRight((sum, byte) => sum * 256 + byte, 0);
  return recordBytes(SyllableRecord, {
    letters: number(nameField(kana, "Japanese").slice(0, kana.length)),
    length: latin.length,
    taken,
    glyphs: number(Array.from(latin.toUpperCase(), glyphOf)),
  });
}

/** What takes more than one Latin letter to type. None is the start of another. */
function syllableRecords(): number[][] {
  const glides = Array.from("knhmrgbp").flatMap((consonant) => Array.from("auo", (vowel) => `${consonant}y${vowel}`));
  const plain = CONSONANTS.flatMap((consonant) => Array.from("aiueo", (vowel) => consonant + vowel));
  return [
    ...[...glides, ...plain].map((latin) => syllableRecord(latin, toKatakana(latin), latin.length)),
    ...DOUBLED.map((latin) => syllableRecord(latin, "ッ", 1)),
  ];
}

/** The bytes of the records that differ, and for each of the given ones a byte that says which of those it is. */
function withoutRepeats(records: number[][]): { distinct: number[]; places: number[] } {
  const distinct = new Map(records.map((record) => [record.join(), record]));
  const keys = [...distinct.keys()];
  return {
    distinct: [...distinct.values()].flat(),
    places: records.flatMap((record) => littleEndian(keys.indexOf(record.join()), 1)),
  };
}

export function generate(output: Output): void {
  const letters = withoutRepeats(
    LANGUAGES.flatMap((language) => alphabet(language, GENERATION).map((one) => letterRecord(one, language))),
  );
  const spellings = withoutRepeats(LANGUAGES.map(speciesFields));
  const syllables = syllableRecords();
  output.source(
    "letters",
    enumeration(
      "Language",
      LANGUAGES.map((name, index) => [name, index]),
    ),
    enumeration(
      "LetterMark",
      Object.keys(MARKS).map((name, index) => [name, index]),
    ),
    constant("LETTER_BYTES", LETTER_BYTES),
    constant("LETTERS", output.pack(letters.distinct)),
    constant("LETTER_PLACES", output.pack(letters.places)),
    constant("SPECIES_SPELLINGS", output.pack(spellings.distinct)),
    resident("SPELLINGS_PLACES", spellings.places),
    constant("SYLLABLE_COUNT", syllables.length),
    constant("SYLLABLES", output.pack(syllables.flat())),
    constant("EGG_NAMES", output.pack([...nameField("EGG", "English"), ...nameField("タマゴ", "Japanese")])),
    constant("STARTER_TRAINER", output.pack(nameField(STARTER_TRAINER, "English"))),
  );
}
