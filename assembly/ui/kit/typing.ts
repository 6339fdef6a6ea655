// Text entry, from a keyboard or from a keypad on the screen that the four directions move over.
import { nextAccented } from "../../core/accents";
import { capitalOf } from "../../core/case";
import { TEXT_HEADER, Text } from "../../core/text";
import { Task } from "../../core/timers";
import { Colour, Glyph } from "../../generated/display";
import { Word } from "../../generated/wording";
import { Key } from "../../platform";
import { hint, title } from "./chrome";
import { columns, fill, putCentred, putGlyph, putGlyphs, putRight, roomy, rows, strongStyle, style } from "./grid";
import { cycle } from "./menu";
import { close, openForText } from "./stack";
import { say } from "./words";

export const LONGEST_INPUT: u32 = 160;
const KEYPAD_COLUMNS: u32 = 19;
const LAST_PRINTABLE: u32 = 0x7e;
const CARET: u32 = 0x5f;

const INPUT: usize = memory.data(TEXT_HEADER + LONGEST_INPUT);
let prompt: u32 = 0;
let onDone: Task | null = null;
let keypad: u32 = 0;
/** The number of the keypad's rows. */
let doneRow: u32 = 0;
let takesAccents: bool = false;
let isAccentTaken: (glyph: u32) => bool = isAnyGlyph;
let column: u32 = 0;
let row: u32 = 0;

/** What was typed, for `done` to read. */
export function typed(): Text {
  return changetype<Text>(INPUT);
}

/** Asks for up to `longest` glyphs, at most 160. Back deletes one, and with none left gives up without running `done`. */
export function askText(promptWord: u32, initial: Text, longest: u32, done: Task): void {
  Text.over(INPUT, min(longest, LONGEST_INPUT)).clear().mayCut().text(initial);
  prompt = promptWord;
  onDone = done;
  takesAccents = false;
  column = 0;
  useKeypad(Word.Keypad);
  openForText(draw, key);
}

/** After `askText`: only the glyphs of this line can be typed, from a keyboard too. */
export function useKeypad(word: u32): void {
  keypad = word;
  row = doneRow = say(word).length / KEYPAD_COLUMNS;
}

function isAnyGlyph(_glyph: u32): bool {
  return true;
}

/** After `askText`: on the row of Done, Right steps the last letter through its accents. The small font has none. */
export function allowAccents(isTaken: (glyph: u32) => bool = isAnyGlyph): void {
  isAccentTaken = isTaken;
  takesAccents = roomy;
}

function stepAccent(): void {
  const text = typed();
  if (text.length === 0) return;
  const before = text.glyphs[text.length - 1];
  let glyph = nextAccented(before);
  while (glyph > before && !isAccentTaken(glyph)) glyph = nextAccented(glyph);
  text.glyphs[text.length - 1] = glyph;
}

function keyStyle(isUnderCursor: bool): u32 {
  return isUnderCursor ? strongStyle(Colour.Paper, Colour.Forest) : style(Colour.Night, Colour.Paper);
}

function drawField(gridRow: i32): void {
  // Without colour, a lit field would merge with a cursor just below it.
  const look = row === 0 ? style(Colour.Night, Colour.Sky) : strongStyle(Colour.Night, Colour.Sky);
  const shown = min<i32>(typed().length, columns - 3);
  fill(1, gridRow, columns - 2, 1, look);
  putGlyphs(1, gridRow, typed().start + typed().length - shown, shown, look);
  if (typed().length < typed().capacity) putGlyph(1 + shown, gridRow, CARET, look);
}

function draw(): void {
  title(say(prompt));
  hint(say(Word.TypingHint));
  const spread = <i32>roomy;
  drawField(1 + spread);
  const letters = say(keypad);
  const left = (columns + spread - (KEYPAD_COLUMNS << spread)) >> 1;
  const top = roomy ? 5 : 2;
  for (let at: u32 = 0; at < letters.length; at++) {
    const look = keyStyle(at === row * KEYPAD_COLUMNS + column);
    putGlyph(left + ((at % KEYPAD_COLUMNS) << spread), top + at / KEYPAD_COLUMNS, letters.glyphs[at], look);
  }
  const done = say(Word.TypingDone);
  if (row === doneRow) done.glyphs[1] = Glyph.Cursor;
  const bottom = roomy ? rows - 4 : rows - 1;
  putCentred(bottom, done, keyStyle(row === doneRow));
  if (takesAccents && row === doneRow) putRight(columns - spread, bottom, say(Word.AccentHint), keyStyle(false));
}

function confirm(): void {
  if (row !== doneRow) {
    typed()
      .mayCut()
      .glyph(say(keypad).glyphs[row * KEYPAD_COLUMNS + column]);
    return;
  }
  close();
  const done = onDone;
  if (done) done();
}

/** False if the keypad lacks it. */
function typeKey(key: u32): bool {
  const keys = say(keypad);
  for (let at: u32 = 0; at < keys.length; at++) {
    if (keys.glyphs[at] !== key) continue;
    typed().mayCut().glyph(key);
    row = doneRow;
    return true;
  }
  return false;
}

function key(key: u32): void {
  if (key === Key.Up || key === Key.Down) row = cycle(row, key === Key.Up ? -1 : 1, doneRow + 1);
  else if (key === Key.Right && takesAccents && row === doneRow) stepAccent();
  else if (key === Key.Left || key === Key.Right) column = cycle(column, key === Key.Left ? -1 : 1, KEYPAD_COLUMNS);
  else if (key === Key.Confirm) confirm();
  else if (key === Key.Back && typed().length === 0) close();
  else if (key === Key.Back) typed().length--;
  else if (key <= LAST_PRINTABLE && !typeKey(key)) typeKey(capitalOf(key));
}
