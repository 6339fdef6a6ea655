import {
  Feature,
  HANDOVER_BYTES,
  Key,
  NEVER,
  Pending,
  RELEASED_KEY,
  SWAP_EDITION,
  SWAP_TO_JOURNEY,
  TILE_LAYER_BYTES,
} from "./generated/platform.ts";

import {
  CellRecord,
  type Exports,
  LONGEST_FRAME,
  MOST_COLUMNS,
  MOST_ROWS,
  PictureRecord,
} from "./generated/tallgrass.ts";
import { decodeGlyphs, instantiate, recordAt } from "./module.ts";
import type { Parts } from "./platform.ts";

export { Feature, Key, Pending };

export interface Panel {
  columns: number;
  rows: number;
  /** Bits of `Feature`. `Radio` is added when the board has one. */
  features: number;
}

export const COLOUR_PANEL: Panel = {
  columns: MOST_COLUMNS,
  rows: MOST_ROWS,
  features: Feature.Colour | Feature.Keyboard,
};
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
  /** RGB565. Colour 0 is drawn only within the mask. */
  palette: number[];
  /** Four pixels a byte, the leftmost on top, row by row. */
  pixels: Uint8Array;
  /** Eight pixels a byte, in the same order. */
  mask?: Uint8Array;
}

export interface Screen {
  /** Read with `cellAt`. */
  cells: Uint8Array;
  pictures: Picture[];
  /** The tile layer, which shows through the clear cells. `Compositor` makes its pixels. */
  tiles?: Uint8Array;
}

/** A screen's cell, counted row by row. */
export function cellAt({ cells }: Screen, index: number): CellRecord {
  return new CellRecord(new DataView(cells.buffer, cells.byteOffset), index * CellRecord.BYTES);
}

export function pictureOf(record: PictureRecord, takePixels: (bytes: number) => Uint8Array): Picture {
  const { column, row, columns, rows, width, height, mirrored } = record;
  const palette = [0n, 16n, 32n, 48n].map((shift) => Number((record.palette >> shift) & 0xffffn));
  const maskStart = Math.ceil((width * height) / 4);
  const bytes = takePixels(maskStart + (record.isMasked ? Math.ceil((width * height) / 8) : 0));
  const planes = { pixels: bytes.slice(0, maskStart), ...(record.isMasked ? { mask: bytes.slice(maskStart) } : {}) };
  return { column, row, columns, rows, width, height, mirrored: mirrored !== 0, palette, ...planes };
}

function readPicture(memory: Exports["memory"], address: number): Picture {
  const record = recordAt(PictureRecord, memory, address);
  return pictureOf(record, (bytes) => new Uint8Array(memory.buffer, record.pixels, bytes));
}

export interface LoadedEdition {
  module: WebAssembly.Module;
  pack: Uint8Array;
}

function codeOf(key: Key | string): number {
  return typeof key === "string" ? key.charCodeAt(0) : key;
}

/** tallgrass.wasm on a board. Each entry point returns the milliseconds until `tick` is due, or Infinity. */
export class Handheld {
  screen: Screen = { cells: new Uint8Array(), pictures: [] };
  onShow?: (screen: Screen) => void;
  /** Comes after the other edition has started, inside the call that led to it. */
  onSwap?: () => void;
  private game: Exports;
  private running: "first" | "other" | "journey" = "first";
  private tileLayer = 0;

  /** `otherEdition` and `journey` are asked for only when the game swaps to them. */
  constructor(
    private readonly module: WebAssembly.Module,
    readonly panel: Panel,
    private readonly parts: Omit<Parts, "show">,
    private readonly otherEdition?: () => LoadedEdition,
    private readonly journey?: () => LoadedEdition,
  ) {
    this.game = this.start({ module, pack: parts.pack });
  }

  boot(): number {
    return this.follow(this.bootWith(0));
  }

  key(key: Key | string): number {
    return this.follow(this.game.key(codeOf(key)));
  }

  /** For a panel with `Feature.Releases`. Only Journey cares that a key was let go, so otherwise this is a tick. */
  release(key: Key | string): number {
    return this.running === "journey" ? this.key(codeOf(key) | RELEASED_KEY) : this.tick();
  }

  tick(): number {
    return this.follow(this.game.tick());
  }

  /** Hands over a frame from the radio, heard with `snr` decibels of signal over noise. */
  frame(bytes: Uint8Array, snr = 0): number {
    new Uint8Array(this.game.memory.buffer, this.game.frameBuffer(), LONGEST_FRAME).set(bytes);
    return this.follow(this.game.frame(bytes.length, snr));
  }

  /** Bits of `Pending`. */
  pending(): number {
    return this.game.pending();
  }

  /** The screen's glyphs, a line for each row. */
  text(): string {
    const { columns, rows } = this.panel;
    const { cells } = this.screen;
    const view = new DataView(cells.buffer, cells.byteOffset);
    const glyphs = new Uint8Array(cells.length / CellRecord.BYTES);
    for (let at = 0; at < glyphs.length; at++) glyphs[at] = new CellRecord(view, at * CellRecord.BYTES).glyph;
    const line = (row: number): string => decodeGlyphs(glyphs.subarray(row * columns, (row + 1) * columns));
    return Array.from({ length: rows }, (_, row) => line(row).trimEnd()).join("\n");
  }

  private start({ module, pack }: LoadedEdition): Exports {
    const tiles = (layer: number): void => {
      this.tileLayer = layer;
    };
    tiles(0);
    return instantiate(module, { ...this.parts, pack, tiles, show: (...addresses) => this.show(...addresses) });
  }

  private bootWith(more: number): number {
    const { columns, rows, features } = this.panel;
    const fitted = (this.parts.radio ? Feature.Radio : 0) | (this.otherEdition ? Feature.OtherEdition : 0);
    return this.game.boot(columns, rows, features | fitted | (this.journey ? Feature.Journey : 0) | more);
  }

  /** Takes what an entry point has returned. */
  private follow(due: number): number {
    if (due >>> 0 !== SWAP_EDITION && due >>> 0 !== SWAP_TO_JOURNEY) return untilTick(due);
    const wanted = due >>> 0 === SWAP_TO_JOURNEY ? "journey" : this.running === "first" ? "other" : "first";
    const first = (): LoadedEdition => ({ module: this.module, pack: this.parts.pack });
    const load = { first, other: this.otherEdition, journey: this.journey }[wanted];
    if (!load) throw new Error("The game asked for an edition that this board lacks");
    const handover = (game: Exports): Uint8Array => new Uint8Array(game.memory.buffer, game.handover(), HANDOVER_BYTES);
    const next = this.start(load());
    handover(next).set(handover(this.game));
    this.game = next;
    this.running = wanted;
    const delay = untilTick(this.bootWith(Feature.Swapped));
    this.onSwap?.();
    return delay;
  }

  private show(cells: number, pictures: number, pictureCount: number): void {
    const { memory } = this.game;
    this.screen = {
      cells: new Uint8Array(memory.buffer, cells, CellRecord.BYTES * this.panel.columns * this.panel.rows).slice(),
      pictures: Array.from({ length: pictureCount }, (_, at) =>
        readPicture(memory, pictures + at * PictureRecord.BYTES),
      ),
    };
    if (this.tileLayer) this.screen.tiles = new Uint8Array(memory.buffer, this.tileLayer, TILE_LAYER_BYTES).slice();
    this.onShow?.(this.screen);
  }
}

/** Reads what an entry point returns. */
export function untilTick(milliseconds: number): number {
  return milliseconds >>> 0 === NEVER ? Number.POSITIVE_INFINITY : milliseconds >>> 0;
}
