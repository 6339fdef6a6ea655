// The box at the foot of the panel, and the world's dialogue in it. The cartridge's short lines are joined to fill it.

import { TEXT_HEADER, Text } from "../../core/text";
import { Colour, Glyph } from "../../generated/display";
import { Key } from "../../platform";
import { Break, dialogue } from "../../world/text/dialogue";
import { joinLine } from "../../world/text/entries";
import { close, open } from "../kit";
import { drawFrame } from "../kit/dialog";
import { columns, putGlyph, putGlyphs, rows, style } from "../kit/grid";
import { drawScreenBelow } from "../kit/menu";
import { lineEnd, nextLine } from "../kit/words";
import { closeOnButton } from "./answering";

const BOX_LINES: i32 = 3;
export const TEXT_BOX_ROWS: i32 = BOX_LINES + 2;
const LONGEST_PARAGRAPH: i32 = 255;
/** A paragraph that has grown so long ends with its line. */
const LONG_PARAGRAPH: u32 = 180;

const shown: Text = Text.over(memory.data(TEXT_HEADER + LONGEST_PARAGRAPH), LONGEST_PARAGRAPH);
/** Where the lines in view begin in `shown`, and where the next paragraph does in the dialogue. */
let shownFrom: i32 = 0;
let unread: u32 = 0;

export function drawTextBox(text: Text, start: i32 = 0): void {
  const top = rows - TEXT_BOX_ROWS;
  drawFrame(top);
  for (let row = top + 1; row <= top + BOX_LINES; row++) {
    const end = lineEnd(text, start, columns - 4);
    putGlyphs(2, row, text.start + start, end - start, style(Colour.Night, Colour.Paper));
    start = nextLine(text, end);
  }
}

export function drawDialogue(): void {
  if (dialogue.isOpen && dialogue.length > 0) drawTextBox(shown, shownFrom);
}

function endOfView(): i32 {
  let start = shownFrom;
  for (let count = 0; count < BOX_LINES; count++) start = nextLine(shown, lineEnd(shown, start, columns - 4));
  return start;
}

function readParagraph(): void {
  shown.clear().mayCut();
  shownFrom = 0;
  while (unread < dialogue.length && <i32>shown.length < LONGEST_PARAGRAPH) {
    const glyph: i32 = load<u8>(dialogue.start + unread++);
    if (glyph === Break.Page || (glyph === Break.Line && shown.length > LONG_PARAGRAPH)) return;
    if (glyph === Break.Line) joinLine(shown);
    else shown.glyph(glyph);
  }
}

function hasMore(): bool {
  return endOfView() < <i32>shown.length || unread < dialogue.length;
}

/** For `Ask.Text`. */
export function beginDialogue(): void {
  unread = 0;
  readParagraph();
  if (hasMore() || dialogue.awaitsKey) open(drawWaiting, turnPage);
}

/** For `Ask.Key`. */
export function awaitButton(): void {
  open(drawWaiting, closeOnButton);
}

function drawWaiting(): void {
  drawScreenBelow();
  drawButtonMark();
}

export function drawButtonMark(): void {
  putGlyph(columns - 3, rows - 1, Glyph.Down, style(Colour.Red, Colour.Paper));
}

function turnPage(key: u32): void {
  if (key !== Key.Confirm && key !== Key.Back) return;
  const hadMore = hasMore();
  if (endOfView() < <i32>shown.length) shownFrom = endOfView();
  else if (hadMore) readParagraph();
  if (!hadMore || !(hasMore() || dialogue.awaitsKey)) close();
}
