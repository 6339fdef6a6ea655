// The stone panels of the Ruins of Alph: sixteen pieces, which are to be put in order.

import { Bytes } from "../../core/arrays";
import { luck } from "../../league/luck";

export const PUZZLE_SIDE: u32 = 4;
export const PIECE_COUNT: u32 = PUZZLE_SIDE * PUZZLE_SIDE;

/** For each place, row by row, the piece that lies there. Each belongs in the place with its own number. */
export const pieces: Bytes = changetype<Bytes>(memory.data(PIECE_COUNT));

export function swapPieces(place: u32, other: u32): void {
  const piece = pieces[place];
  pieces[place] = pieces[other];
  pieces[other] = piece;
}

/** No piece stays in its place. */
export function shufflePieces(): void {
  for (let place: u32 = 0; place < PIECE_COUNT; place++) {
    pieces[place] = place;
    if (place > 0) swapPieces(place, luck() % place);
  }
}

export function isPuzzleSolved(): bool {
  for (let place: u32 = 0; place < PIECE_COUNT; place++) if (pieces[place] !== place) return false;
  return true;
}
