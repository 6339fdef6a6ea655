// The cells and the pictures over them. Whatever falls outside the grid is dropped.

import { boardHas } from "../../core/board";
import { Text } from "../../core/text";
import { Colour, Glyph } from "../../generated/display";
import { PLAYS_JOURNEY } from "../../generated/edition";
import { Facing, loadSprite } from "../../pictures/sprite";
import { Feature, screenShow, screenTiles } from "../../platform";

const MOST_COLUMNS: i32 = 40;
const MOST_ROWS: i32 = 15;
const PICTURE_LIMIT: u32 = 4;
export const SPACE: u32 = 0x20;

/** As `screenShow` reads it. The functions below write both bytes at once. */
@unmanaged
class Cell {
  glyph: u8;
  /** The background's number in the high four bits, the foreground's in the low. */
  colours: u8;
}
if (offsetof<Cell>() !== 2) ERROR("Cell is written as one u16");

/** As `screenShow` reads it. */
@unmanaged
export class Picture {
  /** The cells that it is fitted into. */
  column: u8;
  row: u8;
  columns: u8;
  rows: u8;
  width: u8;
  height: u8;
  mirrored: bool;
  /** A mask follows the pixels. */
  isMasked: bool;
  /** Four RGB565 colours, the first in the lowest bits. That one is drawn only within a mask. */
  palette: u64;
  pixels: usize;

  show(pixels: usize, width: u32, height: u32, palette: u64): void {
    this.pixels = pixels;
    this.width = <u8>width;
    this.height = <u8>height;
    this.palette = palette;
  }

  /** A sprite may have to be read from the card, so until the drawing is over the fields only say which one is wanted. */
  showSprite(slot: u32, appearance: u32, facing: Facing): void {
    this.show(0, 0, slot, appearance);
    this.mirrored = facing === Facing.Back;
  }

  loadWantedSprite(): void {
    if (this.pixels !== 0) return;
    const facing = this.mirrored ? Facing.Back : Facing.Front;
    const sprite = loadSprite(this.height, <u32>this.palette, facing, !boardHas(Feature.Colour));
    this.show(sprite.pixels, sprite.width, sprite.height, sprite.palette);
    this.mirrored = sprite.mirrored;
    this.isMasked = sprite.isMasked;
  }

  @inline
  static at(index: u32): Picture {
    return changetype<Picture>(PICTURES + index * offsetof<Picture>());
  }
}

const CELLS: usize = memory.data(offsetof<Cell>() * MOST_COLUMNS * MOST_ROWS, 2);
const PICTURES: usize = memory.data(PICTURE_LIMIT * offsetof<Picture>(), 8);
let pictureCount: u32 = 0;
let tileLayer: usize = 0;

export let columns: i32 = 0;
export let rows: i32 = 0;
/** Whether this is the 40x15 panel, which has room for margins, hints and large pictures. */
export let roomy: bool = false;

export function setGridSize(width: i32, height: i32): void {
  if (width > MOST_COLUMNS || height > MOST_ROWS) unreachable();
  columns = width;
  rows = height;
  roomy = width === MOST_COLUMNS && height === MOST_ROWS;
}

/** A cell's colours. Without colour this is light on dark. */
export function style(ink: Colour, ground: Colour): u32 {
  return boardHas(Feature.Colour) ? (ground << 4) | ink : (Colour.Night << 4) | Colour.Paper;
}

/** As `style`, but dark on light without colour. */
export function strongStyle(ink: Colour, ground: Colour): u32 {
  return boardHas(Feature.Colour) ? (ground << 4) | ink : (Colour.Paper << 4) | Colour.Night;
}

function cellAt(column: i32, row: i32): usize {
  return CELLS + ((row * columns + column) << 1);
}

function isInside(column: i32, row: i32): bool {
  return <u32>column < <u32>columns && <u32>row < <u32>rows;
}

export function putGlyph(column: i32, row: i32, glyph: u32, look: u32): void {
  if (isInside(column, row)) store<u16>(cellAt(column, row), (look << 8) | glyph);
}

export function fill(column: i32, row: i32, width: i32, height: i32, look: u32, glyph: u32 = SPACE): void {
  if (!isInside(column, row) || width <= 0 || height <= 0) return;
  const first = cellAt(column, row);
  const bytes = min(width, columns - column) << 1;
  store<u16>(first, (look << 8) | glyph);
  for (let done = 2; done < bytes; done <<= 1) memory.copy(first + done, first, min(done, bytes - done));
  const stride = columns << 1;
  const end = first + min(height, rows - row) * stride;
  for (let line = first + stride; line < end; line += stride) memory.copy(line, first, bytes);
}

export function putGlyphs(column: i32, row: i32, from: usize, length: i32, look: u32): void {
  if (!isInside(column, row) || length <= 0) return;
  const colours = look << 8;
  const end = from + min(length, columns - column);
  for (let cell = cellAt(column, row); from < end; cell += 2) store<u16>(cell, colours | load<u8>(from++));
}

/** Ends with an ellipsis if `text` is longer than `width`. */
export function put(column: i32, row: i32, text: Text, look: u32, width: i32 = MOST_COLUMNS): void {
  const length: i32 = text.length;
  width = min(width, columns - column);
  putGlyphs(column, row, text.start, min(length, width), look);
  if (length > width && width > 0) putGlyph(column + width - 1, row, Glyph.Ellipsis, look);
}

/** Puts `text` just before the column `end`. */
export function putRight(end: i32, row: i32, text: Text, look: u32): void {
  const column = max(end - text.length, 0);
  put(column, row, text, look, end - column);
}

export function putCentred(row: i32, text: Text, look: u32): void {
  put(max((columns - text.length) >> 1, 0), row, text, look);
}

/** Only 0 looks empty, and only `most` looks full. */
export function putBar(column: i32, row: i32, width: i32, value: u32, most: u32, look: u32): void {
  const eighths: i32 = value >= most ? 8 * width : max<u32>((8 * width * value) / most, min<u32>(value, 1));
  fill(column, row, width, 1, look, Glyph.Shade);
  fill(column, row, eighths >> 3, 1, look, Glyph.Bar8);
  if (eighths & 7) putGlyph(column + (eighths >> 3), row, Glyph.Bar1 + (eighths & 7) - 1, look);
}

/** Takes the next picture slot, for the caller to fill. */
export function addPicture(column: i32, row: i32, width: i32, height: i32): Picture {
  if (pictureCount === PICTURE_LIMIT) unreachable();
  const picture = Picture.at(pictureCount++);
  picture.column = <u8>column;
  picture.row = <u8>row;
  picture.columns = <u8>width;
  picture.rows = <u8>height;
  picture.mirrored = picture.isMasked = false;
  return picture;
}

/** Drops the pictures that reach `row` or below, since they would hide what is drawn there. */
export function dropPicturesFrom(row: i32): void {
  let kept: u32 = 0;
  for (let index: u32 = 0; index < pictureCount; index++) {
    const picture = Picture.at(index);
    if (<i32>picture.row + picture.rows > row) continue;
    memory.copy(changetype<usize>(Picture.at(kept++)), changetype<usize>(picture), offsetof<Picture>());
  }
  pictureCount = kept;
}

/** Lets a tile layer show through the whole grid, and so through whatever is not drawn over afterwards. */
export function putTiles(layer: usize): void {
  tileLayer = layer;
  memory.fill(CELLS, 0, offsetof<Cell>() * columns * rows);
}

export function clearGrid(): void {
  if (PLAYS_JOURNEY) tileLayer = 0;
  pictureCount = 0;
  fill(0, 0, columns, rows, style(Colour.Night, Colour.Paper));
}

export function showGrid(): void {
  for (let index: u32 = 0; index < pictureCount; index++) Picture.at(index).loadWantedSprite();
  if (PLAYS_JOURNEY) screenTiles(tileLayer);
  screenShow(CELLS, PICTURES, pictureCount);
}
