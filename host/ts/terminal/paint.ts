// A screen as lines of coloured text.
import { GLYPHS, PALETTE } from "../../../data/display.ts";
import { cellAt, type Panel, type Picture, type Screen } from "../handheld.ts";

export type Grid = Pick<Panel, "columns" | "rows">;

interface Cell {
  character: string;
  foreground: number;
  background: number;
}

const COLOURS: number[] = Object.values(PALETTE);
const CELL_WIDTH = 8;
const CELL_HEIGHT = 16;
/** By the quarters that are inked: 1 top left, 2 top right, 4 bottom left, 8 bottom right. */
const QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

function fromRgb565(colour: number): number {
  return ((colour & 0xf800) << 8) | ((colour & 0x07e0) << 5) | ((colour & 0x001f) << 3);
}

function channels(colour: number): number[] {
  return [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
}

function distance(one: number, other: number): number {
  const theirs = channels(other);
  return Math.hypot(...channels(one).map((channel, index) => channel - theirs[index]));
}

/** The commonest first. */
function ranked(values: number[]): number[] {
  const count = (value: number): number => values.filter((other) => other === value).length;
  return [...new Set(values)].sort((one, other) => count(other) - count(one));
}

/** The palette index at a point of the picture's cells, in panel pixels. The picture stands centred on their floor. */
function indexAt(picture: Picture, x: number, y: number): number {
  const [roomWide, roomHigh] = [picture.columns * CELL_WIDTH, picture.rows * CELL_HEIGHT];
  const scale = Math.min(roomWide / picture.width, roomHigh / picture.height);
  const across = Math.floor((x - roomWide / 2) / scale + picture.width / 2);
  const down = Math.floor((y - roomHigh) / scale + picture.height);
  if (across < 0 || across >= picture.width || down < 0 || down >= picture.height) return 0;
  const pixel = down * picture.width + (picture.mirrored ? picture.width - 1 - across : across);
  return (picture.pixels[pixel >> 2] >> (6 - 2 * (pixel & 3))) & 3;
}

function quarterIndex(picture: Picture, column: number, row: number, quarter: number): number {
  const [width, height] = [CELL_WIDTH / 2, CELL_HEIGHT / 2];
  const [left, top] = [(2 * column + (quarter & 1)) * width, (2 * row + (quarter >> 1)) * height];
  const pixels = Array.from({ length: width * height }, (_, at) =>
    indexAt(picture, left + (at % width), top + Math.floor(at / width)),
  );
  return ranked(pixels)[0];
}

/** A terminal's cell has two colours, so each quarter takes the nearer of the two commonest. */
function pictureCell(picture: Picture, column: number, row: number, under: Cell): Cell {
  const indexes = [0, 1, 2, 3].map((quarter) => quarterIndex(picture, column, row, quarter));
  if (indexes.every((index) => index === 0)) return under;
  const colours = indexes.map((index) => (index ? fromRgb565(picture.palette[index]) : under.background));
  const [background, foreground = background] = ranked(colours);
  const inked = colours.reduce(
    (bits, colour, quarter) => bits | (Number(distance(colour, foreground) < distance(colour, background)) << quarter),
    0,
  );
  return { character: QUARTERS[inked], foreground, background };
}

function cellsOf(screen: Screen, { columns, rows }: Grid): Cell[][] {
  const grid = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => {
      const { glyph, colours } = cellAt(screen, row * columns + column);
      return { character: GLYPHS[glyph], foreground: COLOURS[colours & 15], background: COLOURS[colours >> 4] };
    }),
  );
  for (const picture of screen.pictures) {
    grid.slice(picture.row, picture.row + picture.rows).forEach((line, row) => {
      line.slice(picture.column, picture.column + picture.columns).forEach((under, column) => {
        line[picture.column + column] = pictureCell(picture, column, row, under);
      });
    });
  }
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
