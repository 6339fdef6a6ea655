// Decodes one of the ROM's texts into glyphs, with its names and numbers filled in.

import { TEXT_HEADER, Text } from "../../core/text";
import { END_OF_NAME } from "../../store/outline";
import { Ram, Rom } from "../addresses";
import { far, nearPointer, romByte, romShort } from "../rom";
import { script } from "../state";
import { weekday } from "../time";
import { inMemory, work, workAt } from "../work";
import { showLetter, showString } from "./letters";

/** Among a dialogue's glyphs. The cartridge's box has two lines of 18, which a larger one may join with spaces. */
export const enum Break {
  Line = 0x0a,
  /** The cartridge waits for a key, and clears the box. */
  Page = 0x0c,
}

const enum Code {
  String = 0x00,
  Buffer = 0x01,
  Digits = 0x02,
  Move = 0x03,
  Box = 0x04,
  SecondLine = 0x05,
  Prompt = 0x06,
  Scroll = 0x07,
  Routine = 0x08,
  Number = 0x09,
  Dots = 0x0c,
  Wait = 0x0d,
  NumberedBuffer = 0x14,
  Weekday = 0x15,
  Far = 0x16,
}

const enum Control {
  LineFeed = 0x22,
  ScrollAfterKey = 0x4b,
  Scroll = 0x4c,
  Next = 0x4e,
  Line = 0x4f,
  Paragraph = 0x51,
  Continue = 0x55,
  Done = 0x57,
  Prompt = 0x58,
}

const LONGEST_DIALOGUE: u32 = 2048;
const LONGEST_PIECE: i32 = 80;
const DEEPEST: u32 = 4;
const LETTER_DOTS: u32 = 0x75;
const LOAD_ADDRESS: u32 = 0x21;
const RETURN: u32 = 0xc9;
const LONGEST_ROUTINE: u32 = 64;

@unmanaged
export class Dialogue {
  length: u32;
  /** Its box is shown. */
  isOpen: bool;
  /** A key is due at its end. */
  awaitsKey: bool;

  /** Its glyphs and breaks. */
  get start(): usize {
    return GLYPHS;
  }
}

const GLYPHS: usize = memory.data(LONGEST_DIALOGUE);
export const dialogue: Dialogue = changetype<Dialogue>(memory.data(offsetof<Dialogue>(), 4));
const piece: Text = Text.over(memory.data(TEXT_HEADER + LONGEST_PIECE), LONGEST_PIECE);
/** What a routine in the next text shows before it goes on. */
export const insertion: Text = Text.over(memory.data(TEXT_HEADER + 20), 20);
let cursor: u32 = 0;

export function addToDialogue(text: Text): void {
  const length = min<u32>(text.length, LONGEST_DIALOGUE - dialogue.length);
  if (length === 0) return;
  if (dialogue.awaitsKey && lastGlyph() !== Break.Page) addBreak(Break.Page);
  dialogue.awaitsKey = false;
  memory.copy(GLYPHS + dialogue.length, text.start, min(length, LONGEST_DIALOGUE - dialogue.length));
  dialogue.length = min(dialogue.length + length, LONGEST_DIALOGUE);
}

function lastGlyph(): i32 {
  return dialogue.length === 0 ? Break.Page : load<u8>(GLYPHS + dialogue.length - 1);
}

function addBreak(kind: Break): void {
  if (lastGlyph() === Break.Line) dialogue.length--;
  if (lastGlyph() !== Break.Page && dialogue.length < LONGEST_DIALOGUE) store<u8>(GLYPHS + dialogue.length++, kind);
}

function isLineBreak(letter: Control): bool {
  if (letter === Control.Line || letter === Control.Next || letter === Control.LineFeed) return true;
  return letter === Control.Continue || letter === Control.Scroll || letter === Control.ScrollAfterKey;
}

/** Returns whether the text goes on after it. */
function readString(): bool {
  for (const end = cursor + LONGEST_DIALOGUE; cursor < end; ) {
    const letter: Control = romByte(cursor++);
    if (letter === END_OF_NAME) return true;
    if (letter === Control.Prompt) dialogue.awaitsKey = true;
    if (letter === Control.Done || letter === Control.Prompt) break;
    if (letter === Control.Paragraph) addBreak(Break.Page);
    else if (isLineBreak(letter)) addBreak(Break.Line);
    else addToDialogue(showLetter(letter, piece.clear()));
  }
  return false;
}

function takeAddress(): u32 {
  cursor += 2;
  return romShort(cursor - 2);
}

function addString(place: u32): void {
  addToDialogue(showString(place, piece.clear()));
}

function addNumber(isInDigits: bool): void {
  const address = takeAddress();
  const format = romByte(cursor++);
  let value: u32 = address === <u32>Ram.ScriptValue ? script.value : 0;
  for (
    let at: u32 = 0;
    address !== <u32>Ram.ScriptValue && at < min<u32>(isInDigits ? format & 15 : format >> 4, 4);
    at++
  ) {
    const byte = work(address + at);
    value = isInDigits ? 100 * value + 10 * (byte >> 4) + (byte & 15) : (value << 8) | byte;
  }
  addToDialogue(piece.clear().number(value));
}

/** The few routines in texts play a sound or show `insertion`, and all end by naming the text that follows. */
function followRoutine(): bool {
  addToDialogue(insertion);
  insertion.clear();
  for (const end = cursor + LONGEST_ROUTINE; cursor < end; cursor++) {
    if (romByte(cursor) !== LOAD_ADDRESS || romByte(cursor + 3) !== RETURN) continue;
    cursor = nearPointer(cursor + 1);
    return true;
  }
  return false;
}

/** Sounds and pauses leave nothing to show. */
function readCode(code: Code, depth: u32): bool {
  if (code === Code.String) return readString();
  if (code === Code.Routine) return followRoutine();
  if (code === Code.Buffer) addString(inMemory(workAt(takeAddress())));
  else if (code === Code.NumberedBuffer) addString(inMemory(workAt(romShort(Rom.TextBuffers + 2 * romByte(cursor++)))));
  else if (code === Code.Number || code === Code.Digits) addNumber(code === Code.Digits);
  else if (code === Code.SecondLine || code === Code.Scroll) addBreak(Break.Line);
  else if (code === Code.Prompt || code === Code.Wait) dialogue.awaitsKey = true;
  else if (code === Code.Move || code === Code.Box) cursor += code === Code.Box ? 4 : 2;
  else if (code === Code.Dots)
    for (let dots = romByte(cursor++); dots > 0; dots--) addToDialogue(showLetter(LETTER_DOTS, piece.clear()));
  else if (code === Code.Weekday) addToDialogue(showWeekday(weekday(), piece.clear()));
  else if (code === Code.Far && depth < DEEPEST) {
    const after = cursor + 3;
    readText(far(romByte(cursor + 2), romShort(cursor)), depth + 1);
    cursor = after;
  }
  return code <= Code.Far;
}

export function showWeekday(day: u32, into: Text): Text {
  return showString(Rom.WeekdayEnding, showString(nearPointer(Rom.WeekdayNames + 2 * day), into));
}

function readText(place: u32, depth: u32): void {
  cursor = place;
  for (let count: u32 = 0; count < LONGEST_DIALOGUE && readCode(romByte(cursor++), depth); count++);
}

export function emptyDialogue(): void {
  dialogue.length = 0;
  dialogue.awaitsKey = false;
}

/** Replaces what `dialogue` holds. A screen may use it for a text of its own finding, such as a trainer's last words. */
export function decodeText(place: u32): void {
  emptyDialogue();
  readText(place, 0);
  if (dialogue.length > 0 && lastGlyph() < 0x20) dialogue.length--;
}
