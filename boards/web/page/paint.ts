// The colour panel's pixels. A test holds them equal to those of host/c/render/.
import { PALETTE, rgb565 } from "../../../data/display.ts";
import { COLOUR_PANEL, cellAt, type Picture, type Screen } from "../../../host/ts/handheld.ts";
import { CELL_HEIGHT, CELL_WIDTH, plotPicture } from "../../../host/ts/picture-pixels.ts";

export const WIDTH: number = COLOUR_PANEL.columns * CELL_WIDTH;
const HEIGHT: number = COLOUR_PANEL.rows * CELL_HEIGHT;

/** As a little-endian word of a canvas's pixels. */
function rgba(colour: number): number {
  const widen = (level: number, most: number): number => Math.floor(((level & most) * 255) / most);
  return widen(colour >> 11, 31) | (widen(colour >> 5, 63) << 8) | (widen(colour, 31) << 16) | (255 << 24);
}

const CELL_COLOURS: number[] = Object.values(PALETTE).map(rgb565).map(rgba);

function paintPicture(picture: Picture, panel: Uint32Array): void {
  const colours = picture.palette.map(rgba);
  plotPicture(picture, (x, y, index) => {
    if (x < WIDTH) panel[y * WIDTH + x] = colours[index];
  });
}

/** `behind` has the pixels of the screen's tile layer. */
export function paint(screen: Screen, font: number[][], behind?: Uint16Array): Uint8ClampedArray<ArrayBuffer> {
  const panel = new Uint32Array(WIDTH * HEIGHT);
  const cells = Array.from({ length: COLOUR_PANEL.columns * COLOUR_PANEL.rows }, (_, at) => cellAt(screen, at));
  for (let y = 0, at = 0; y < HEIGHT; y++) {
    for (let column = 0; column < COLOUR_PANEL.columns; column++) {
      const { glyph, colours } = cells[Math.floor(y / CELL_HEIGHT) * COLOUR_PANEL.columns + column];
      const row = font[glyph][y % CELL_HEIGHT];
      const isClear = behind !== undefined && glyph === 0 && colours === 0;
      for (let bit = 0x80; bit; bit >>= 1, at++)
        panel[at] = isClear ? rgba(behind[at]) : CELL_COLOURS[row & bit ? colours & 15 : colours >> 4];
    }
  }
  for (const picture of screen.pictures) paintPicture(picture, panel);
  return new Uint8ClampedArray(panel.buffer);
}
