// The first-boot check of a new board. It transmits nothing.
import { boardHas } from "../core/board";
import { TEXT_HEADER, Text } from "../core/text";
import { Colour, Glyph } from "../generated/display";
import { FileName, Word } from "../generated/wording";
import { battery, entropy, Feature, FileError, fileRead, fileRemove, fileSync, fileWrite, Key } from "../platform";
import { blank, close, detail, entry, hint, line, menuKey, open, openForText, paragraph, say, title } from "./kit";
import { drawFrame } from "./kit/dialog";
import { columns, fill, putCentred, rows, style } from "./kit/grid";

const SAMPLE_BYTES: i32 = 32;
const SAMPLES: usize = memory.data(2 * SAMPLE_BYTES);
const PALETTE_SIZE: i32 = 16;
const LONGEST_ECHO: i32 = 20;
const ECHO: usize = memory.data(TEXT_HEADER + LONGEST_ECHO);

let cardVerdict: u32 = Word.None;
let keysSeen: u32 = 0;
let lastKey: u32 = 0;
let framesHeard: u32 = 0;
let lastSnr: i32 = 0;

export function openSelfTest(): void {
  cardVerdict = testCard();
  open(draw, menuKey);
}

export function countFrame(snr: i32): void {
  framesHeard++;
  lastSnr = snr;
}

/** Writes random bytes to a file of our own, reads them back and removes it. */
function testCard(): u32 {
  const path = say(FileName.SelfTestPath);
  const copy = SAMPLES + SAMPLE_BYTES;
  entropy(SAMPLES, SAMPLE_BYTES);
  let result = fileWrite(path.start, path.length, 0, SAMPLES, SAMPLE_BYTES);
  if (result >= 0) result = fileSync();
  if (result >= 0) result = fileRead(path.start, path.length, 0, copy, SAMPLE_BYTES);
  fileRemove(path.start, path.length);
  if (result === FileError.NoCard) return Word.TestMissing;
  if (result === FileError.Full) return Word.TestFull;
  if (result === FileError.Locked) return Word.TestLocked;
  return result === SAMPLE_BYTES && memory.compare(SAMPLES, copy, SAMPLE_BYTES) === 0 ? Word.Ok : Word.TestFailed;
}

function draw(): void {
  title(say(Word.SelfTest));
  entry(say(Word.TestPanel), openPanelTest);
  entry(say(Word.TestKeys), openKeyTest);
  entry(say(Word.TestCard), retestCard);
  detail(say(cardVerdict), cardVerdict === Word.Ok ? Colour.Forest : Colour.Red);
  entry(say(Word.TestRadio), null, Word.TestRadio);
  detail(boardHas(Feature.Radio) ? say(Word.FramesHeard, framesHeard) : say(Word.TestMissing));
  if (framesHeard > 0) {
    entry(say(Word.LastSignal), null, Word.LastSignal);
    detail(say(lastSnr < 0 ? Word.NegativeDecibels : Word.Decibels, abs(lastSnr)));
  }
  entry(say(Word.TestBattery), null, Word.TestBattery);
  detail(battery() > 0 ? say(Word.Millivolts, battery()) : say(Word.TestUnknown));
}

function retestCard(): void {
  cardVerdict = testCard();
}

function openPanelTest(): void {
  open(drawPanelTest, closeOnAnyKey);
}

function closeOnAnyKey(_key: u32): void {
  close();
}

/** A frame shows a shifted or clipped panel, and the named colours show swapped or inverted ones. */
function drawPanelTest(): void {
  const plain = style(Colour.Night, Colour.Paper);
  drawFrame(0);
  putCentred(1, say(Word.PanelTestFrame), plain);
  const stripe = (columns - 2) / PALETTE_SIZE;
  const left = (columns - stripe * PALETTE_SIZE) >> 1;
  for (let colour = 0; colour < PALETTE_SIZE; colour++) {
    fill(left + colour * stripe, 2, stripe, rows - 7, style(colour, colour), colour & 1 ? Glyph.Bar8 : Glyph.Shade);
  }
  putCentred(rows - 5, say(Word.PanelTestLetters), plain);
  if (!boardHas(Feature.Colour)) return;
  putCentred(rows - 4, say(Word.PanelTestColours), style(Colour.Paper, Colour.Red));
  putCentred(rows - 3, say(Word.PanelTestColours + 1), style(Colour.Paper, Colour.Green));
  putCentred(rows - 2, say(Word.PanelTestColours + 2), style(Colour.Paper, Colour.Blue));
}

function echo(): Text {
  return Text.over(ECHO, LONGEST_ECHO);
}

function openKeyTest(): void {
  keysSeen = 0;
  lastKey = 0;
  echo().clear();
  openForText(drawKeyTest, noteKey);
}

function drawKeyTest(): void {
  title(say(Word.KeyTestTitle));
  for (let key: u32 = Key.Up; key <= <u32>Key.Back; key++) {
    line(say(Word.KeyNames + key - Key.Up));
    if (keysSeen & (1 << key)) detail(blank().glyph(Glyph.Tick), Colour.Forest);
  }
  if (boardHas(Feature.Keyboard)) paragraph(say(Word.KeysTyped, echo().argument));
  hint(say(Word.KeyTestHint));
}

function noteKey(key: u32): void {
  if (key === Key.Back && lastKey === Key.Back) close();
  lastKey = key;
  if (key <= <u32>Key.Back) keysSeen |= 1 << key;
  else (echo().length === LONGEST_ECHO ? echo().clear() : echo()).glyph(key);
}
