// A screen's `draw` lists its rows from top to bottom. The menu scrolls them, and remembers what the highlighted one does.
import { Text } from "../../core/text";
import { Task } from "../../core/timers";
import { Colour, Glyph } from "../../generated/display";
import { Key } from "../../platform";
import { beginEntries, followAnchor, isSeeking, noteEntry, stopSeeking } from "./anchor";
import {
  clearGrid,
  columns,
  fill,
  put,
  putBar,
  putGlyph,
  putGlyphs,
  roomy,
  rows,
  SPACE,
  showGrid,
  strongStyle,
  style,
} from "./grid";
import { drawNews } from "./news";
import { close, Screen, topScreen } from "./stack";
import { lineEnd, nextLine } from "./words";

/** Takes -1 for Left and 1 for Right or Confirm. */
export type Stepper = (step: i32) => void;

const NO_ROW: i32 = 0x4000;

let screen: Screen = Screen.at(0);
let left: i32 = 0;
let top: i32 = 0;
let width: i32 = 0;
let height: i32 = 0;

// What the last drawing found.
let rowCount: i32 = 0;
let entryCount: i32 = 0;
let rowBefore: i32 = 0;
let cursorRow: i32 = 0;
let rowAfter: i32 = 0;
let action: Task | null = null;
let stepper: Stepper | null = null;

// The row being drawn: its line on the grid or -1, and where its label and its free space end.
let gridRow: i32 = -1;
let labelEnd: i32 = 0;
let freeEnd: i32 = 0;
let highlighted: bool = false;
let highlightGround: Colour = Colour.Meadow;

let mustRevealCursor: bool = false;
let mustRedraw: bool = false;
let drawing: bool = false;

/** Puts the rows that follow in this part of the grid, whose first and last columns are margins. On the large panel, the
 * cursor stands one column further left. */
export function region(column: i32, row: i32, wide: i32, high: i32): void {
  left = column;
  top = row;
  width = wide;
  height = high;
  rowCount = 0;
  entryCount = 0;
  rowBefore = -NO_ROW;
  cursorRow = NO_ROW;
  rowAfter = NO_ROW;
  action = null;
  stepper = null;
  highlightGround = Colour.Meadow;
  beginEntries();
}

/** After `region`, for one that borders on the grass, which has the usual highlight's colour. */
export function highlightInYellow(): void {
  highlightGround = Colour.Yellow;
}

/** The usual region, less `aside` columns on the right. */
export function body(aside: i32): void {
  if (roomy) region(1, 2, columns - 2 - aside, rows - 3);
  else region(0, 1, columns - aside, rows - 1);
}

/** Takes columns from the right of the rows that follow. */
export function narrow(aside: i32): void {
  width -= aside;
}

function rowStyle(ink: Colour): u32 {
  if (!highlighted) return style(ink, Colour.Paper);
  if (ink === Colour.Mist) return strongStyle(Colour.Slate, highlightGround);
  const isLegible = highlightGround === Colour.Meadow && ink !== Colour.Orange;
  return strongStyle(isLegible ? ink : Colour.Night, highlightGround);
}

function startRow(): bool {
  const offset = rowCount++ - screen.scroll;
  gridRow = <u32>offset < <u32>height ? top + offset : -1;
  highlighted = false;
  labelEnd = left;
  freeEnd = left + width - 1;
  return gridRow >= 0;
}

function label(text: Text, indent: i32, ink: Colour): void {
  put(left + indent, gridRow, text, rowStyle(ink), width - 1 - indent);
  labelEnd = text.length > 0 ? left + indent + text.length : left;
}

/** A row that cannot be chosen. */
export function line(text: Text, ink: Colour = Colour.Night): void {
  if (startRow()) label(text, <i32>roomy, ink);
}

/** An empty row, where there is room for one. */
export function gap(): void {
  if (roomy) startRow();
}

export function paragraph(text: Text, ink: Colour = Colour.Night): void {
  const indent = <i32>roomy;
  for (let start = 0; start < <i32>text.length; ) {
    const end = lineEnd(text, start, width - 1 - indent);
    if (startRow()) putGlyphs(left + indent, gridRow, text.start + start, end - start, rowStyle(ink));
    start = nextLine(text, end);
  }
}

/** Counts an entry, and says whether the cursor is on it. */
function countEntry(): bool {
  const place = entryCount++ - screen.cursor;
  if (place === -1) rowBefore = rowCount;
  if (place === 0) cursorRow = rowCount;
  if (place === 1) rowAfter = rowCount;
  return place === 0;
}

/** A row that runs `chosenAction` on Confirm. While the cursor is on it, `chosen()` is `value`. */
export function entry(text: Text, chosenAction: Task | null, value: u32 = 0, ink: Colour = Colour.Night): void {
  noteEntry(screen, entryCount, changetype<usize>(chosenAction), value);
  drawEntry(text, chosenAction, value, ink);
}

function drawEntry(text: Text, chosenAction: Task | null, value: u32, ink: Colour): void {
  const hasCursor = countEntry();
  if (hasCursor) {
    action = chosenAction;
    screen.chosen = value;
  }
  if (!startRow()) return;
  highlighted = hasCursor && screen === topScreen();
  if (highlighted) {
    const overhang = <i32>roomy;
    const isFullWidth = left + width + left === columns;
    fill(left - overhang, gridRow, width + (isFullWidth ? 2 * overhang : overhang), 1, rowStyle(ink));
    putGlyph(left - overhang, gridRow, Glyph.Cursor, rowStyle(Colour.Forest));
  }
  label(text, 1, ink);
}

/** An entry whose setting is shown on the right, and changed by Left, Right and Confirm. */
export function option(text: Text, setting: Text, change: Stepper, value: u32 = 0): void {
  if (entryCount === <i32>screen.cursor) stepper = change;
  noteEntry(screen, entryCount, changetype<usize>(change), value);
  drawEntry(text, null, value, Colour.Night);
  detail(setting, Colour.Blue);
}

/** The next or previous of `count` settings. */
export function cycle(setting: u32, step: i32, count: u32): u32 {
  return (setting + count + step) % count;
}

/** A long run of entries. `item` makes one `entry`, and is only called for those in view. */
export function list(count: u32, item: (index: u32) => void): void {
  for (let index: u32 = 0; index < count; index++) {
    if (isSeeking || <u32>(rowCount - screen.scroll) < <u32>height || entryCount === <i32>screen.cursor) {
      item(index);
    } else {
      countEntry();
      rowCount++;
    }
  }
}

/** Whether an entry's label stays whole beside this detail, with the cursor, a space and the margin. */
export function fitsRow(text: Text, note: Text): bool {
  return <i32>text.length + <i32>note.length + 3 <= width;
}

/** How long a further detail of the last row can be, with its label whole. */
export function freeCells(): i32 {
  return freeEnd - labelEnd - 1;
}

/** Takes cells from the right of the last row, shortening its label if need be, and returns the first. */
function claim(cells: i32): i32 {
  const start = max(freeEnd - cells, min(labelEnd + 1, left + 4));
  freeEnd = start - 1;
  if (labelEnd > freeEnd) {
    putGlyph(freeEnd - 1, gridRow, Glyph.Ellipsis, rowStyle(Colour.Night));
    labelEnd = freeEnd;
  }
  putGlyph(freeEnd, gridRow, SPACE, rowStyle(Colour.Night));
  return start;
}

/** Adds to the right of the last row, and to the left of its earlier details. */
export function detail(text: Text, ink: Colour = Colour.Slate): void {
  if (gridRow < 0 || text.length === 0) return;
  const end = freeEnd;
  const start = claim(text.length);
  put(start, gridRow, text, rowStyle(ink), end - start);
}

/** As `detail`, but a bar. */
export function gauge(cells: i32, value: u32, most: u32, colour: Colour): void {
  if (gridRow < 0) return;
  const end = freeEnd;
  const start = claim(cells);
  putBar(start, gridRow, end - start, value, most, style(colour, highlighted ? highlightGround : Colour.Paper));
}

/** The value of the entry under the cursor. In a `draw`, it is up to date once the entries are drawn. */
export function chosen(): u32 {
  return (drawing ? screen : topScreen()).chosen;
}

/** Moves the top screen's cursor to its entry number `index`. */
export function highlight(index: u32): void {
  topScreen().cursor = <i16>index;
  topScreen().isAnchored = false;
  mustRevealCursor = true;
}

function scrollBy(step: i32): void {
  screen.scroll = <i16>max(min(screen.scroll + step, rowCount - height), 0);
}

/** The cursor waits while text between it and the next entry scrolls by. */
function moveDown(): void {
  const below = screen.scroll + height;
  if (rowAfter <= below) highlight(screen.cursor + 1);
  else if (rowCount > below) scrollBy(1);
  else if (entryCount > 1) highlight(0);
}

function moveUp(): void {
  if (rowBefore >= screen.scroll - 1) highlight(screen.cursor - 1);
  else if (screen.scroll > 0) scrollBy(-1);
  else if (entryCount > 1) highlight(entryCount - 1);
}

/** What is out of view is never chosen: Confirm first scrolls on. */
function confirm(): void {
  const chosenAction = action;
  const change = stepper;
  if (cursorRow >= screen.scroll + height) scrollBy(max(height - 1, 1));
  else if (cursorRow < <i32>screen.scroll) mustRevealCursor = true;
  else if (change) change(1);
  else if (chosenAction) chosenAction();
}

function moveSideways(step: i32): void {
  const change = stepper;
  if (change) change(step);
  else if (entryCount > height) highlight(max(min(screen.cursor + step * height, entryCount - 1), 0));
  else scrollBy(step * height);
}

/** The keys of an ordinary menu. On a keyboard, a digit moves to that entry. */
export function menuKey(key: u32): void {
  const digit = key - 0x31;
  if (key === Key.Down) moveDown();
  else if (key === Key.Up) moveUp();
  else if (key === Key.Left) moveSideways(-1);
  else if (key === Key.Right) moveSideways(1);
  else if (key === Key.Confirm) confirm();
  else if (key === Key.Back) close();
  else if (digit < <u32>min(entryCount, 9)) highlight(digit);
}

function drawScreen(which: Screen): void {
  screen = which;
  body(0);
  which.draw();
  if (!followAnchor(which)) return;
  mustRedraw = true;
  if (which === topScreen()) mustRevealCursor = true;
}

export function screenBeingDrawn(): Screen {
  return screen;
}

/** For a screen that covers only a part of the one below it. */
export function drawScreenBelow(): void {
  const own = screen;
  drawScreen(changetype<Screen>(changetype<usize>(own) - offsetof<Screen>()));
  screen = own;
}

/** Brings the cursor and the scrolling within what was drawn, and says whether they already were. */
function settle(): bool {
  const scroll = screen.scroll;
  if (entryCount > 0 && screen.cursor >= entryCount) {
    highlight(entryCount - 1);
    return false;
  }
  if (mustRevealCursor && entryCount > 0) {
    if (screen.cursor === 0 && cursorRow < height) screen.scroll = 0;
    screen.scroll = <i16>max(min<i32>(screen.scroll, cursorRow), cursorRow - height + 1);
  }
  mustRevealCursor = false;
  scrollBy(0);
  return screen.scroll === scroll;
}

function drawScrollMarks(): void {
  const look = style(Colour.Forest, Colour.Paper);
  if (screen.scroll > 0) putGlyph(left + width - 1, top, Glyph.Up, look);
  if (screen.scroll + height < rowCount) putGlyph(left + width - 1, top + height - 1, Glyph.Down, look);
}

export function render(): void {
  drawing = true;
  do {
    mustRedraw = false;
    clearGrid();
    drawScreen(topScreen());
  } while (mustRedraw || !settle());
  stopSeeking();
  drawing = false;
  drawScrollMarks();
  drawNews();
  showGrid();
}
