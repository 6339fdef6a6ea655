import { decodeGlyphs, type Instance, instantiate } from "./module.ts";
import type { Parts } from "./platform.ts";

export enum Key {
  Up = 1,
  Down,
  Left,
  Right,
  Confirm,
  Back,
}

export enum Feature {
  Colour = 1,
  Keyboard = 2,
  Radio = 4,
  StockNode = 8,
  Dimmer = 16,
}

export interface Panel {
  columns: number;
  rows: number;
  /** Bits of `Feature`. `Radio` is added when the board has one. */
  features: number;
}

export const COLOUR_PANEL: Panel = { columns: 40, rows: 15, features: Feature.Colour | Feature.Keyboard };
export const MONOCHROME_PANEL: Panel = { columns: 25, rows: 8, features: 0 };

export interface Picture {
  /** The cells that it is fitted into. */
  column: number;
  row: number;
  columns: number;
  rows: number;
  width: number;
  height: number;
  mirrored: boolean;
  /** RGB565. Colour 0 is never drawn. */
  palette: number[];
  /** Four pixels a byte, the leftmost on top, row by row. */
  pixels: Uint8Array;
}

export interface Screen {
  /** Row by row, two bytes a cell: the glyph, then the background colour above the foreground's. */
  cells: Uint8Array;
  pictures: Picture[];
}

interface GameExports {
  boot(columns: number, rows: number, features: number): number;
  key(key: number): number;
  tick(): number;
  frameBuffer(): number;
  frame(length: number, snr: number): number;
}

const PICTURE_BYTES = 20;
const LONGEST_FRAME = 255;

function readPicture(memory: ArrayBuffer, address: number): Picture {
  const record = new DataView(memory, address, PICTURE_BYTES);
  const [column, row, columns, rows, width, height, mirrored] = new Uint8Array(memory, address, 7);
  const palette = [0, 1, 2, 3].map((index) => record.getUint16(8 + 2 * index, true));
  const pixels = new Uint8Array(memory, record.getUint32(16, true), Math.ceil((width * height) / 4)).slice();
  return { column, row, columns, rows, width, height, mirrored: mirrored !== 0, palette, pixels };
}

/** tallgrass.wasm on a board. Each entry point returns the milliseconds until `tick` is due, or Infinity. */
export class Handheld {
  screen: Screen = { cells: new Uint8Array(), pictures: [] };
  onShow?: (screen: Screen) => void;
  private readonly game: Instance<GameExports>;

  constructor(
    module: WebAssembly.Module,
    readonly panel: Panel,
    private readonly parts: Omit<Parts, "show">,
  ) {
    this.game = instantiate(module, { ...parts, show: (...addresses) => this.show(...addresses) });
  }

  boot(): number {
    const { columns, rows, features } = this.panel;
    return untilTick(this.game.boot(columns, rows, features | (this.parts.radio ? Feature.Radio : 0)));
  }

  key(key: Key | string): number {
    return untilTick(this.game.key(typeof key === "string" ? key.charCodeAt(0) : key));
  }

  tick(): number {
    return untilTick(this.game.tick());
  }

  /** Hands over a frame from the radio, heard with `snr` decibels of signal over noise. */
  frame(bytes: Uint8Array, snr = 0): number {
    new Uint8Array(this.game.memory.buffer, this.game.frameBuffer(), LONGEST_FRAME).set(bytes);
    return untilTick(this.game.frame(bytes.length, snr));
  }

  /** The screen's glyphs, a line for each row. */
  text(): string {
    const { columns, rows } = this.panel;
    const glyphs = this.screen.cells.filter((_, index) => index % 2 === 0);
    const line = (row: number): string => decodeGlyphs(glyphs.subarray(row * columns, (row + 1) * columns));
    return Array.from({ length: rows }, (_, row) => line(row).trimEnd()).join("\n");
  }

  private show(cells: number, pictures: number, pictureCount: number): void {
    const { buffer } = this.game.memory;
    this.screen = {
      cells: new Uint8Array(buffer, cells, 2 * this.panel.columns * this.panel.rows).slice(),
      pictures: Array.from({ length: pictureCount }, (_, at) => readPicture(buffer, pictures + at * PICTURE_BYTES)),
    };
    this.onShow?.(this.screen);
  }
}

/** Reads what an entry point returns. */
export function untilTick(milliseconds: number): number {
  return milliseconds === -1 ? Number.POSITIVE_INFINITY : milliseconds >>> 0;
}
