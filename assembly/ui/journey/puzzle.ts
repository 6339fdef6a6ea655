// A stone panel of the Ruins of Alph. Its pieces have numbers in place of the cartridge's picture.

import { Colour, Glyph } from "../../generated/display";
import { Word } from "../../generated/wording";
import { Key } from "../../platform";
import { isPuzzleSolved, PIECE_COUNT, PUZZLE_SIDE, pieces, shufflePieces, swapPieces } from "../../world/town/puzzle";
import { blank, close, cycle, hint, line, open, say, title } from "../kit";
import { columns, fill, putGlyph, putRight, style } from "../kit/grid";
import { giveAnswer } from "./answering";

const PIECE_COLUMNS: i32 = 6;
const FIRST_ROW: i32 = 4;

let cursor: u32 = 0;
/** The place of the piece that is lifted, or `PIECE_COUNT`. */
let lifted: u32 = PIECE_COUNT;

export function openPuzzle(): void {
  shufflePieces();
  cursor = 0;
  lifted = PIECE_COUNT;
  open(draw, key);
}

function draw(): void {
  title(say(Word.PuzzleTitle));
  hint(say(Word.PuzzleHint));
  line(say(Word.PuzzleHelp));
  for (let place: u32 = 0; place < PIECE_COUNT; place++) {
    const column = (columns - PUZZLE_SIDE * PIECE_COLUMNS) / 2 + PIECE_COLUMNS * (place % PUZZLE_SIDE);
    const row = FIRST_ROW + 2 * (place / PUZZLE_SIDE);
    const look = style(
      Colour.Night,
      place === lifted ? Colour.Yellow : pieces[place] === place ? Colour.Meadow : Colour.Sand,
    );
    fill(column, row, PIECE_COLUMNS - 1, 1, look);
    if (place === cursor) putGlyph(column, row, Glyph.Cursor, look);
    putRight(column + PIECE_COLUMNS - 2, row, blank().number(pieces[place] + 1), look);
  }
}

function liftOrSwap(): void {
  if (lifted !== PIECE_COUNT) swapPieces(lifted, cursor);
  lifted = lifted === PIECE_COUNT ? cursor : PIECE_COUNT;
  if (isPuzzleSolved()) giveAnswer(1);
}

function key(key: u32): void {
  if (key === Key.Left || key === Key.Right) cursor = cycle(cursor, key === Key.Left ? -1 : 1, PIECE_COUNT);
  else if (key === Key.Up || key === Key.Down)
    cursor = cycle(cursor, key === Key.Up ? -PUZZLE_SIDE : PUZZLE_SIDE, PIECE_COUNT);
  else if (key === Key.Confirm) liftOrSwap();
  else if (key === Key.Back) close();
}
