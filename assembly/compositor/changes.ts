// Which cells of a strip differ from the last time. There is no frame buffer, so a hash stands for each cell.
import { VIEW_HEIGHT, VIEW_WIDTH } from "./layer";
import { STRIP_HEIGHT, STRIP_LINE_BYTES } from "./strip";

const CELL_LINE_BYTES: u32 = 16;
const STRIP_CELLS: u32 = VIEW_WIDTH / 8;
export const STRIP_COUNT: u32 = VIEW_HEIGHT / STRIP_HEIGHT;

const HASHES: usize = memory.data(4 * STRIP_COUNT * STRIP_CELLS, 4);
/** Odd, and with its bits well spread: 2^32 over the golden ratio. */
const STIRRER: u32 = 0x9e3779b1;

function mixed(hash: u32, pixels: u32): u32 {
  return (rotl(hash, 13) ^ pixels) * STIRRER;
}

function hashOfCell(corner: usize): u32 {
  let hash = STIRRER;
  for (let line = corner, end = corner + STRIP_HEIGHT * STRIP_LINE_BYTES; line < end; line += STRIP_LINE_BYTES) {
    hash = mixed(mixed(hash, load<u32>(line, 12)), load<u32>(line, 8));
    hash = mixed(mixed(hash, load<u32>(line, 4)), load<u32>(line));
  }
  return hash;
}

/** A bit for each column, the leftmost lowest. */
export function changedCells(row: u32, pixels: usize): u64 {
  let changed: u64 = 0;
  for (let column: u32 = 0; column < STRIP_CELLS; column++) {
    const kept = HASHES + 4 * (row * STRIP_CELLS + column);
    const hash = hashOfCell(pixels + column * CELL_LINE_BYTES);
    if (hash !== load<u32>(kept)) changed |= (<u64>1) << column;
    store<u32>(kept, hash);
  }
  return changed;
}
