// Short-lived texts, and where their lines break.
import { TEXT_HEADER, Text } from "../../core/text";
import { SPACE } from "./grid";

export const LONGEST_TEXT: i32 = 190;
export const NEW_LINE: u32 = 0x0a;

const TEXTS_ALIVE: u32 = 3;
/** With assertions on, a buffer lies expired for many turns, so that a text which is kept too long traps. */
const SCRATCH_COUNT: u32 = ASC_NO_ASSERT ? TEXTS_ALIVE : 61;
const SCRATCH_BYTES: u32 = TEXT_HEADER + LONGEST_TEXT;
const SCRATCH: usize = memory.data(SCRATCH_COUNT * SCRATCH_BYTES);
let turn: u32 = 0;

/** An empty text, which lasts while two more are made. */
export function blank(): Text {
  turn = (turn + 1) % SCRATCH_COUNT;
  if (!ASC_NO_ASSERT) {
    changetype<Text>(SCRATCH + ((turn + SCRATCH_COUNT - TEXTS_ALIVE) % SCRATCH_COUNT) * SCRATCH_BYTES).expire();
  }
  return Text.over(SCRATCH + turn * SCRATCH_BYTES, LONGEST_TEXT).clear();
}

/** A line of data/wording/, which lasts as long as a `blank`. */
export function say(word: u32, first: u32 = 0, second: u32 = 0, third: u32 = 0): Text {
  return blank().say(word, first, second, third);
}

/** Where the line that begins at `start` ends. */
export function lineEnd(text: Text, start: i32, width: i32): i32 {
  const limit = min<i32>(start + width + 1, text.length);
  let end = start + width;
  for (let at = start; at < limit; at++) {
    const glyph = text.glyphs[at];
    if (glyph > SPACE) continue;
    if (glyph === NEW_LINE) return at;
    end = at;
  }
  return <i32>text.length <= start + width ? text.length : end;
}

/** Where the next line begins, after one that ended at `end`. */
export function nextLine(text: Text, end: i32): i32 {
  return end < <i32>text.length && text.glyphs[end] <= SPACE ? end + 1 : end;
}

export function countLines(text: Text, width: i32): i32 {
  let lines = 0;
  for (let start = 0; start < <i32>text.length; lines++) start = nextLine(text, lineEnd(text, start, width));
  return lines;
}

/** Puts spaces before a `blank`'s glyphs until there are `width`, so that a column of details lines up. */
export function padded(text: Text, width: i32): Text {
  const spaces = max(width - text.length, 0);
  memory.copy(text.start + spaces, text.start, text.length);
  memory.fill(text.start, <u8>SPACE, spaces);
  text.length += <u8>spaces;
  return text;
}
