// A screen as lines of coloured text.
import { GLYPHS, PALETTE } from "../../../data/display.ts";
import { cellAt, type Panel, type Picture, type Screen } from "../handheld.ts";
import { CELL_HEIGHT, CELL_WIDTH, plotPicture } from "../picture-pixels.ts";
import { type Cell, likestBlock } from "./blocks.ts";

export type Grid = Pick<Panel, "columns" | "rows">;

const COLOURS: number[] = Object.values(PALETTE);

function fromRgb565(colour: number): number {
  return ((colour & 0xf800) << 8) | ((colour & 0x07e0) << 5) | ((colour & 0x001f) << 3);
}

function channels(colour: number): number[] {
  return [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
}

function paintPicture(picture: Picture, grid: Cell[][]): void {
  const colours = picture.palette.map(fromRgb565);
  const covered = new Map<Cell, number[]>();
  plotPicture(picture, (x, y, index) => {
    const cell = grid[Math.floor(y / CELL_HEIGHT)]?.[Math.floor(x / CELL_WIDTH)];
    if (!cell) return;
    const pixels = covered.get(cell) ?? Array<number>(CELL_WIDTH * CELL_HEIGHT).fill(cell.background);
    pixels[(y % CELL_HEIGHT) * CELL_WIDTH + (x % CELL_WIDTH)] = colours[index];
    covered.set(cell, pixels);
  });
  for (const [cell, pixels] of covered) Object.assign(cell, likestBlock(pixels));
}

function cellsOf(screen: Screen, { columns, rows }: Grid): Cell[][] {
  const grid = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => {
      const { glyph, colours } = cellAt(screen, row * columns + column);
      return { character: GLYPHS[glyph], foreground: COLOURS[colours & 15], background: COLOURS[colours >> 4] };
    }),
  );
  for (const picture of screen.pictures) paintPicture(picture, grid);
  return grid;
}

/** The nearest in xterm's cube of colours, whose six levels are 0, 95, 135, 175, 215 and 255. */
function cubeIndex(colour: number): number {
  const level = (value: number): number => (value < 48 ? 0 : Math.max(Math.floor((value - 35) / 40), 1));
  return 16 + channels(colour).reduce((index, value) => 6 * index + level(value), 0);
}

export function paint(screen: Screen, panel: Grid, hasTrueColour: boolean): string[] {
  const code = (colour: number): string =>
    hasTrueColour ? `2;${channels(colour).join(";")}` : `5;${cubeIndex(colour)}`;
  const pen = ({ foreground, background }: Cell): string => `\x1b[38;${code(foreground)};48;${code(background)}m`;
  return cellsOf(screen, panel).map((line) => {
    const pens = line.map(pen);
    return `${line.map(({ character }, at) => (pens[at] === pens[at - 1] ? "" : pens[at]) + character).join("")}\x1b[m`;
  });
}
