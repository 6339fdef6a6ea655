// A UTF-8 file on the card as lines of glyphs, with any line ending, no comments and no spare spaces.
import { addAccent, isAccent } from "../../core/accents";
import { Path } from "../../core/path";
import { TEXT_HEADER, Text } from "../../core/text";
import { CURSOR_BYTES, Reader } from "../../core/wire";
import { Glyph } from "../../generated/display";
import { Word } from "../../generated/wording";
import { fileRead } from "../../platform";
import { isRichText } from "../../store/root-file";

export const SPACE_BYTE: u32 = 0x20;
const LONGEST_FILE: u32 = 8192;
const LONGEST_LINE: u32 = 120;
const CHUNK_BYTES: u32 = 64;
const END: i32 = -1;
const LINE_FEED: i32 = 0x0a;
const CARRIAGE_RETURN: i32 = 0x0d;
const HASH: u32 = 0x23;
const QUESTION_MARK: u32 = 0x3f;
const APOSTROPHE: u32 = 0x27;
const QUOTATION_MARK: u32 = 0x22;
export const HYPHEN: u32 = 0x2d;
const NO_BREAK_SPACE: u32 = 0xa0;
const BYTE_ORDER_MARK: u32 = 0xfeff;

const CHUNK: usize = memory.data(CHUNK_BYTES, 4);
const chunk = changetype<Reader>(memory.data(CURSOR_BYTES, 4));

export const fileLine: Text = Text.over(memory.data(TEXT_HEADER + LONGEST_LINE), LONGEST_LINE);
export let lineNumber: u32 = 0;
/** Why the file could not be read to its end. */
export let lineError: Word = Word.None;

/** One file is read at a time, from `openLines` to `closeLines`. */
export let isReadingLines: bool = false;

let path: Path = changetype<Path>(0);
let offset: u32 = 0;
let previous: i32 = 0;

export function openLines(file: Path): void {
  isReadingLines = true;
  path = file;
  offset = 0;
  lineNumber = 0;
  previous = 0;
  lineError = Word.None;
  chunk.open(CHUNK, 0);
}

export function closeLines(): void {
  isReadingLines = false;
}

function giveUp(error: Word): i32 {
  if (lineError === Word.None) lineError = error;
  return END;
}

function nextByte(): i32 {
  if (chunk.left === 0) {
    const length = fileRead(path.start, path.length, offset, CHUNK, CHUNK_BYTES);
    if (length < 0) return giveUp(Word.TextFileUnreadable);
    if (length === 0) return END;
    if (offset === 0 && isRichText(CHUNK, length)) return giveUp(Word.FileIsRichText);
    offset += length;
    if (offset > LONGEST_FILE) return giveUp(Word.TextFileTooLong);
    chunk.open(CHUNK, length);
  }
  return chunk.byte();
}

function nextCodePoint(): i32 {
  const lead = nextByte();
  if (lead !== 0 && lead < 0x80) return lead;
  if (lead < 0xc2 || lead > 0xf4) return giveUp(Word.TextFileNotUtf8);
  const following = clz(~lead << 24) - 1;
  let code = lead & (0x3f >> following);
  for (let count = 0; count < following; count++) {
    const next = nextByte();
    if (next >> 6 !== 2) return giveUp(Word.TextFileNotUtf8);
    code = (code << 6) | (next & 0x3f);
  }
  return code;
}

function glyphOf(code: u32): u32 {
  if (code < SPACE_BYTE || code === NO_BREAK_SPACE || code === BYTE_ORDER_MARK || code - 0x2000 < 0x10)
    return SPACE_BYTE;
  if (code < 0x7f || code - NO_BREAK_SPACE < 0x60) return code;
  if (code === 0x2640) return Glyph.Female;
  if (code === 0x2642) return Glyph.Male;
  // A word processor's dashes, minus sign, bullets and curly quotes.
  if (code - 0x2010 < 6 || code === 0x2212 || code - 0x2022 < 2 || code - 0x25a0 < 0x60) return HYPHEN;
  if (code - 0x2018 < 8) return code < 0x201c ? APOSTROPHE : QUOTATION_MARK;
  return QUESTION_MARK;
}

function endsInSpace(): bool {
  return fileLine.length > 0 && fileLine.glyphs[fileLine.length - 1] === SPACE_BYTE;
}

/** False if the file has ended. */
function readAnyLine(): bool {
  let isComment = false;
  let code = nextCodePoint();
  fileLine.clear();
  lineNumber++;
  if (previous === CARRIAGE_RETURN && code === LINE_FEED) code = nextCodePoint();
  for (; code !== END && code !== LINE_FEED && code !== CARRIAGE_RETURN; code = nextCodePoint()) {
    const glyph = glyphOf(code);
    isComment = isComment || (fileLine.length === 0 && glyph === HASH);
    const isSpare = glyph === SPACE_BYTE && (fileLine.length === 0 || endsInSpace());
    if (isComment || isSpare) continue;
    if (isAccent(code)) addAccent(fileLine, code);
    else if (fileLine.length < LONGEST_LINE) fileLine.glyph(glyph);
    else giveUp(Word.TextLineTooLong);
  }
  if (endsInSpace()) fileLine.length--;
  previous = code;
  return code !== END;
}

/** Reads the next line that holds anything. False at the end, or on a `lineError`. */
export function readLine(): bool {
  while (readAnyLine() && fileLine.length === 0) {}
  return fileLine.length > 0 && lineError === Word.None;
}
