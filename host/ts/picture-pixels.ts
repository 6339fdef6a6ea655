// Where a picture's pixels fall on the colour panel, for the page and the terminal. It follows host/c/render/.
import type { Picture } from "./handheld.ts";

export const CELL_WIDTH = 8;
export const CELL_HEIGHT = 16;
/** In numbers with 16 bits of fraction. */
const ONE: number = 1 << 16;

function pleasingScale(largest: number): number {
  if (largest >= 2 * ONE) return largest - (largest % ONE);
  return largest >= 1.5 * ONE ? 1.5 * ONE : Math.min(largest, ONE);
}

/** Calls `plot` for each pixel of the panel that the picture inks, with its index in the picture's palette. */
export function plotPicture(picture: Picture, plot: (x: number, y: number, index: number) => void): void {
  const [boxWidth, boxHeight] = [picture.columns * CELL_WIDTH, picture.rows * CELL_HEIGHT];
  const scale = pleasingScale(Math.floor(ONE * Math.min(boxWidth / picture.width, boxHeight / picture.height)));
  const step = Math.floor(0xffffffff / scale);
  const sample = (at: number): number => (at * step + (step >>> 1)) >>> 16;
  const [width, height] = [(picture.width * scale) >>> 16, (picture.height * scale) >>> 16];
  const left = picture.column * CELL_WIDTH + ((boxWidth - width) >> 1);
  const top = picture.row * CELL_HEIGHT + boxHeight - height;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = sample(y) * picture.width + (picture.mirrored ? picture.width - 1 - sample(x) : sample(x));
      const index = (picture.pixels[at >> 2] >> (6 - 2 * (at % 4))) & 3;
      if (index || (picture.mask && picture.mask[at >> 3] & (0x80 >> (at % 8)))) plot(left + x, top + y, index);
    }
  }
}
