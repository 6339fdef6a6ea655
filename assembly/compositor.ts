// The compositor, which every host runs at native speed: a browser as it is, and a C board as wasm2c translates it.
// The host copies the game's tile layer to `layer()`, calls `prepare`, and then asks for strips.
import { changedCells, STRIP_COUNT } from "./compositor/changes";
import { COPIED_LAYER, drawStrip, preparePalettes, STRIP_HEIGHT } from "./compositor/strip";

let lastRow: u32 = 0;
let lastPixels: usize = 0;

export function layer(): usize {
  return COPIED_LAYER;
}

export function prepare(): void {
  preparePalettes();
}

/** The pixels behind a row of cells, as RGB565 with the high byte first. Their lines are `STRIP_LINE_BYTES` apart. */
export function compose(row: u32): usize {
  lastRow = row % STRIP_COUNT;
  lastPixels = drawStrip(lastRow * STRIP_HEIGHT);
  return lastPixels;
}

/** A bit for each cell of the last strip that is not as it was when this was last asked of its row. */
export function changes(): u64 {
  return changedCells(lastRow, lastPixels);
}
