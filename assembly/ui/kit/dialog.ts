// Messages and questions. Each closes itself before it runs what comes next.
import { TEXT_HEADER, Text } from "../../core/text";
import { Task } from "../../core/timers";
import { Colour, Glyph } from "../../generated/display";
import { Word } from "../../generated/wording";
import { Key } from "../../platform";
import { columns, dropPicturesFrom, fill, putGlyph, roomy, rows, style } from "./grid";
import { drawScreenBelow, entry, menuKey, paragraph, region, screenBeingDrawn } from "./menu";
import { close, depth, openAnother, Screen, topScreen } from "./stack";
import { countLines, LONGEST_TEXT, say } from "./words";

const DIALOG_LIMIT: i32 = 3;

@unmanaged
class Dialog {
  onYes: Task | null;
  /** Also what Back does. */
  onNo: Task | null;
  isQuestion: bool;

  /** The dialog of a screen, by how many lie below it. */
  static of(screen: Screen): Dialog {
    return changetype<Dialog>(DIALOGS + countBelow(screen) * DIALOG_BYTES);
  }

  get text(): Text {
    return Text.over(changetype<usize>(this) + offsetof<Dialog>(), LONGEST_TEXT);
  }
}

const DIALOG_BYTES: i32 = (<i32>offsetof<Dialog>() + TEXT_HEADER + LONGEST_TEXT + 3) & ~3;
const DIALOGS: usize = memory.data(DIALOG_LIMIT * DIALOG_BYTES, 4);

function countBelow(screen: Screen): i32 {
  let count = 0;
  for (let at = 0; Screen.at(at) !== screen; at++) count += <i32>(Screen.at(at).draw === draw);
  return count;
}

function openDialog(text: Text, isQuestion: bool, onYes: Task | null, onNo: Task | null): void {
  assert(countBelow(Screen.at(depth + 1)) < DIALOG_LIMIT, "Too many dialogs");
  while (countBelow(Screen.at(depth + 1)) === DIALOG_LIMIT) close();
  openAnother(draw, key);
  const dialog = Dialog.of(topScreen());
  dialog.text.clear().text(text);
  dialog.isQuestion = isQuestion;
  dialog.onYes = onYes;
  dialog.onNo = onNo;
}

export function tell(text: Text, next: Task | null = null): void {
  openDialog(text, false, next, next);
}

export function ask(text: Text, onYes: Task | null, onNo: Task | null = null): void {
  openDialog(text, true, onYes, onNo);
}

/** As `ask`, but the cursor starts on No. */
export function askDefaultNo(text: Text, onYes: Task | null, onNo: Task | null = null): void {
  ask(text, onYes, onNo);
  topScreen().cursor = 1;
}

/** A frame across the grid, from `row` to the bottom. */
export function drawFrame(row: i32): void {
  dropPicturesFrom(row);
  drawBox(0, row, columns, rows - row);
}

export function drawBox(column: i32, row: i32, width: i32, height: i32): void {
  const look = style(Colour.Forest, Colour.Paper);
  const right = column + width - 1;
  const bottom = row + height - 1;
  fill(column, row, width, height, look, Glyph.Horizontal);
  fill(column, row + 1, width, height - 2, look, Glyph.Vertical);
  fill(column + 1, row + 1, width - 2, height - 2, look);
  putGlyph(column, row, Glyph.TopLeft, look);
  putGlyph(right, row, Glyph.TopRight, look);
  putGlyph(column, bottom, Glyph.BottomLeft, look);
  putGlyph(right, bottom, Glyph.BottomRight, look);
}

function draw(): void {
  const dialog = Dialog.of(screenBeingDrawn());
  const height = countLines(dialog.text, columns - (roomy ? 6 : 1)) + 1 + <i32>dialog.isQuestion;
  if (roomy) {
    const top = max(rows - height - 1, 2);
    drawScreenBelow();
    drawFrame(top - 1);
    region(2, top, columns - 4, rows - 1 - top);
  } else {
    const top = max((rows - height) >> 1, 0);
    const look = style(Colour.Forest, Colour.Paper);
    fill(0, top - 1, columns, 1, look, Glyph.Horizontal);
    fill(0, top + height, columns, 1, look, Glyph.Horizontal);
    region(0, top, columns, rows - top);
  }
  paragraph(dialog.text);
  entry(say(dialog.isQuestion ? Word.Yes : Word.Ok), sayYes);
  if (dialog.isQuestion) entry(say(Word.No), sayNo);
}

function finish(next: Task | null): void {
  close();
  if (next) next();
}

function sayYes(): void {
  finish(Dialog.of(topScreen()).onYes);
}

function sayNo(): void {
  finish(Dialog.of(topScreen()).onNo);
}

function key(key: u32): void {
  if (key === Key.Back) sayNo();
  else menuKey(key);
}
