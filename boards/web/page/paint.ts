// The colour panel's pixels. A test holds them equal to those of host/c/render/.
import { PALETTE, rgb565 } from "../../../data/display.ts";
import { COLOUR_PANEL, cellAt, type Picture, type Screen } from "../../../host/ts/handheld.ts";

export const CELL_WIDTH = 8;
export const CELL_HEIGHT = 16;
export const WIDTH: number = COLOUR_PANEL.columns * CELL_WIDTH;
const HEIGHT: number = COLOUR_PANEL.rows * CELL_HEIGHT;
/** In numbers with 16 bits of fraction. */
const ONE: number = 1 << 16;

/** As a little-endian word of a canvas's pixels. */
function rgba(colour: number): number {
  const widen = (level: number, most: number): number => Math.floor(((level & most) * 255) / most);
  return widen(colour >> 11, 31) | (widen(colour >> 5, 63) << 8) | (widen(colour, 31) << 16) | (255 << 24);
}

const CELL_COLOURS: number[] = Object.values(PALETTE).map(rgb565).map(rgba);

function pleasingScale(largest: number): number {
  if (largest >= 2 * ONE) return largest - (largest % ONE);
  return largest >= 1.5 * ONE ? 1.5 * ONE : Math.min(largest, ONE);
}

function paintPicture(picture: Picture, panel: Uint32Array): void {
  const [boxWidth, boxHeight] = [picture.columns * CELL_WIDTH, picture.rows * CELL_HEIGHT];
  const scale = pleasingScale(Math.floor(ONE * Math.min(boxWidth / picture.width, boxHeight / picture.height)));
  const step = Math.floor(0xffffffff / scale);
  const sample = (at: number): number => (at * step + (step >>> 1)) >>> 16;
  const [width, height] = [(picture.width * scale) >>> 16, (picture.height * scale) >>> 16];
  const left = picture.column * CELL_WIDTH + ((boxWidth - width) >> 1);
  const top = picture.row * CELL_HEIGHT + boxHeight - height;
  const colours = picture.palette.map(rgba);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < Math.min(width, WIDTH - left); x++) {
      const at = sample(y) * picture.width + (picture.mirrored ? picture.width - 1 - sample(x) : sample(x));
      const colour = (picture.pixels[at >> 2] >> (6 - 2 * (at % 4))) & 3;
      if (colour) panel[(top + y) * WIDTH + left + x] = colours[colour];
    }
  }
}

export function paint(screen: Screen, font: number[][]): Uint8ClampedArray<ArrayBuffer> {
  const panel = new Uint32Array(WIDTH * HEIGHT);
  const cells = Array.from({ length: COLOUR_PANEL.columns * COLOUR_PANEL.rows }, (_, at) => cellAt(screen, at));
  for (let y = 0, at = 0; y < HEIGHT; y++) {
    for (let column = 0; column < COLOUR_PANEL.columns; column++) {
      const { glyph, colours } = cells[Math.floor(y / CELL_HEIGHT) * COLOUR_PANEL.columns + column];
      const row = font[glyph][y % CELL_HEIGHT];
      for (let bit = 0x80; bit; bit >>= 1) panel[at++] = CELL_COLOURS[row & bit ? colours & 15 : colours >> 4];
    }
  }
  for (const picture of screen.pictures) paintPicture(picture, panel);
  return new Uint8ClampedArray(panel.buffer);
}
