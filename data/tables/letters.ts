// The letters that a name in a save can hold, by release. A run starts at the byte that is its key.
import { END_OF_NAME } from "../../host/ts/generated/trainer.ts";

export const LANGUAGES = ["English", "French", "German", "Spanish", "Italian", "Japanese"] as const;
export type Language = (typeof LANGUAGES)[number];

export { END_OF_NAME };
/** Stands for a byte that is no letter. */
export const UNKNOWN_LETTER = "?";

/** Every starter party begins with this name, and its progress file goes by it for good. */
export const STARTER_TRAINER = "PLAYER";

type Runs = Record<number, string | string[]>;

const WESTERN: Runs = {
  93: ["TRAINER"],
  127: " ABCDEFGHIJKLMNOPQRSTUVWXYZ():;[]abcdefghijklmnopqrstuvwxyz",
  224: ["'", "PK", "MN", "-"],
  230: "?!.",
  239: "♂¥×./,♀0123456789",
};
const NORTHERN: Runs = { ...WESTERN, 186: "àèéùßçÄÖÜäöüëïâôûêî" };
const SOUTHERN: Runs = { ...WESTERN, 186: "àèéùÀÁÄÖÜäöüÈÉÌÍÑÒÓÙÚáìíñòóú" };

const RUNS: Record<Language, Runs> = {
  // English leaves the umlauts' bytes unused, so a German name reads rightly before its language is known.
  English: { ...WESTERN, 186: ["é", "'d", "'l", "'s", "'t", "'v", ..."ÄÖÜäöü"], 228: ["'r", "'m"] },
  French: NORTHERN,
  German: NORTHERN,
  Spanish: SOUTHERN,
  Italian: SOUTHERN,
  Japanese: {
    5: "ガギグゲゴザジズゼゾダヂヅデド",
    25: "バビブボ",
    38: "がぎぐげござじずぜぞだぢづでど",
    58: "ばびぶべぼ",
    64: "パピプポぱぴぷぺぽ",
    93: ["トレーナー"],
    127: " アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフホマミムメモヤユヨラルレロワヲンッャュョィ",
    177: "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをんっゃゅょー゜゛？！。ァゥェ",
    239: "♂円×．／ォ♀0123456789",
  },
};

const SECOND_ENGLISH: Runs = { ...WESTERN, 192: "ÄÖÜäöü", 208: ["'d", "'l", "'m", "'r", "'s", "'t", "'v"] };

function lettersOf(language: Language, generation: number): (string | undefined)[] {
  const isChanged = generation > 1 && language !== "Japanese";
  const runs = isChanged
    ? { ...(language === "English" ? SECOND_ENGLISH : RUNS[language]), 233: "&é" }
    : RUNS[language];
  const letters = new Array(256).fill(undefined);
  for (const [first, run] of Object.entries(runs)) letters.splice(Number(first), run.length, ...run);
  return letters;
}

/** What each of the 256 bytes stands for. */
export function alphabet(language: Language, generation: number = 1): string[] {
  return lettersOf(language, generation).map((letter) => letter ?? UNKNOWN_LETTER);
}

export function hasOnlyLetters(bytes: number[], language: Language, generation: number): boolean {
  const letters = lettersOf(language, generation);
  return bytes.every((byte) => letters[byte] !== undefined);
}

/** A name as text. Katakana borrows four hiragana, which are read as the rest of the name is written. */
export function nameText(bytes: number[], language: Language, generation: number = 1): string {
  const letters = alphabet(language, generation);
  const text = bytes.map((byte) => letters[byte]).join("");
  const asKatakana = text.replace(/[へべぺり]/g, (kana) => "ヘベペリ"["へべぺり".indexOf(kana)]);
  return /\p{sc=Katakana}/u.test(text) && !/\p{sc=Hiragana}/u.test(asKatakana) ? asKatakana : text;
}
