// Turns the tile layer into pixels, one row of cells at a time.
import { TILE_LAYER_BYTES } from "../platform";
import {
  GROUND_AT,
  GROUND_PALETTE_SHIFT,
  GROUND_PALETTES,
  GROUND_PALETTES_AT,
  GROUND_SIDE,
  GROUND_TILES,
  GROUND_TILES_AT,
  LAYER_PALETTE_BYTES,
  LAYER_SPRITE_LIMIT,
  LAYER_TILE_BYTES,
  LayerHead,
  SPRITE_PALETTES_AT,
  SPRITE_TILES,
  SPRITE_TILES_AT,
  SPRITES_AT,
  SpriteLook,
  TileSprite,
  VIEW_WIDTH,
} from "./layer";

export const STRIP_HEIGHT: i32 = 16;
/** From a line of a strip to the next. Whole tiles are drawn, so a line has one more than shows. */
export const STRIP_LINE_BYTES: u32 = 2 * (VIEW_WIDTH + 8);

export const COPIED_LAYER: usize = memory.data(TILE_LAYER_BYTES, 8);
const STRIP: usize = memory.data(STRIP_HEIGHT * STRIP_LINE_BYTES, 4);
/** For each ground palette, the pixels of two neighbours, by their two low bits and then their two high bits. */
const PAIRS_BYTES: u32 = 16 * 4;
const PAIRS: usize = memory.data(GROUND_PALETTES * PAIRS_BYTES, 4);

const head: LayerHead = changetype<LayerHead>(COPIED_LAYER);

/** RGB565 with the high byte first, as a panel takes it. */
function panelColour(palette: usize, index: u32): u32 {
  const colour: u32 = load<u16>(palette + 2 * index);
  const green = (colour >> 5) & 31;
  const rgb565 = ((colour & 31) << 11) | (green << 6) | ((green >> 4) << 5) | ((colour >> 10) & 31);
  return (rgb565 >> 8) | ((rgb565 & 0xff) << 8);
}

export function preparePalettes(): void {
  for (let number: u32 = 0; number < GROUND_PALETTES; number++) {
    const palette = COPIED_LAYER + GROUND_PALETTES_AT + number * LAYER_PALETTE_BYTES;
    for (let bits: u32 = 0; bits < 16; bits++) {
      const left = panelColour(palette, ((bits >> 1) & 1) | ((bits >> 2) & 2));
      const right = panelColour(palette, (bits & 1) | ((bits >> 1) & 2));
      store<u32>(PAIRS + number * PAIRS_BYTES + 4 * bits, left | (right << 16));
    }
  }
}

/** `x` and `y` are pixels of the ground. */
function groundAt(x: u32, y: u32): u32 {
  return load<u16>(2 * (((y >> 3) % GROUND_SIDE) * GROUND_SIDE + ((x >> 3) % GROUND_SIDE)), COPIED_LAYER + GROUND_AT);
}

/** Where a line of a ground tile is, from the first tile. */
function groundLine(entry: u32, y: u32): u32 {
  return (entry % GROUND_TILES) * LAYER_TILE_BYTES + 2 * (y & 7);
}

/** Draws `lines` lines of one row of tiles. */
function drawGround(y: u32, lines: u32, corner: usize): void {
  for (let x: u32 = 0; x <= <u32>VIEW_WIDTH; x += 8) {
    const entry = groundAt(head.scrollX + x, y);
    const pairs = ((entry >> GROUND_PALETTE_SHIFT) % GROUND_PALETTES) * PAIRS_BYTES;
    let into = corner + 2 * x;
    for (let line = groundLine(entry, y), end = line + 2 * lines; line < end; line += 2) {
      const planes: u32 = load<u16>(line, COPIED_LAYER + GROUND_TILES_AT);
      // Each half of a byte is now the number of a pair.
      const odd = ((planes >> 2) & 0x33) | ((planes >> 8) & 0xcc);
      const even = (planes & 0x33) | ((planes >> 6) & 0xcc);
      // The last first: once that is known to be inside the memory, a C compiler drops the other three checks.
      store<u32>(into, load<u32>(pairs + 4 * (even & 15), PAIRS), 12);
      store<u32>(into, load<u32>(pairs + 4 * (odd & 15), PAIRS), 8);
      store<u32>(into, load<u32>(pairs + 4 * (even >> 4), PAIRS), 4);
      store<u32>(into, load<u32>(pairs + 4 * (odd >> 4), PAIRS));
      into += STRIP_LINE_BYTES;
    }
  }
}

function colourIndex(planes: u32, column: u32): u32 {
  return ((planes >> (7 - column)) & 1) | ((planes >> (14 - column)) & 2);
}

/** `x` and `y` are pixels of the panel. */
function isGroundInked(x: u32, y: u32): bool {
  x += head.scrollX;
  y += head.scrollY;
  return colourIndex(load<u16>(groundLine(groundAt(x, y), y), COPIED_LAYER + GROUND_TILES_AT), x & 7) !== 0;
}

function drawSprite(sprite: TileSprite, top: i32, pixels: usize): void {
  const look: u32 = sprite.look;
  const left: i32 = sprite.x;
  const tile = COPIED_LAYER + SPRITE_TILES_AT + (sprite.tile % SPRITE_TILES) * LAYER_TILE_BYTES;
  const palette = COPIED_LAYER + SPRITE_PALETTES_AT + (look & SpriteLook.Palette) * LAYER_PALETTE_BYTES;
  const mirror = look & SpriteLook.Mirrored ? 7 : 0;
  const flip = look & SpriteLook.UpsideDown ? 7 : 0;
  for (let y = max<i32>(sprite.y, top), bottom = min<i32>(sprite.y + 8, top + STRIP_HEIGHT); y < bottom; y++) {
    const planes: u32 = load<u16>(tile + 2 * ((y - sprite.y) ^ flip));
    for (let x = max(left, 0), right = min(left + 8, VIEW_WIDTH); x < right; x++) {
      const index = colourIndex(planes, (x - left) ^ mirror);
      if (index === 0 || (look & SpriteLook.BehindGround && isGroundInked(x, y))) continue;
      store<u16>(pixels + (y - top) * STRIP_LINE_BYTES + 2 * x, panelColour(palette, index));
    }
  }
}

/** Returns the address of the strip's first pixel. */
export function drawStrip(top: i32): usize {
  for (let done: u32 = 0; done < <u32>STRIP_HEIGHT; ) {
    const y = <u32>head.scrollY + top + done;
    const lines = min(8 - (y & 7), STRIP_HEIGHT - done);
    drawGround(y, lines, STRIP + done * STRIP_LINE_BYTES);
    done += lines;
  }
  const pixels = STRIP + 2 * (head.scrollX & 7);
  for (let left = min(head.spriteCount, LAYER_SPRITE_LIMIT); left > 0; left--) {
    const sprite = changetype<TileSprite>(COPIED_LAYER + SPRITES_AT + (left - 1) * offsetof<TileSprite>());
    if (<u32>(sprite.y + 7 - top) < <u32>STRIP_HEIGHT + 7) drawSprite(sprite, top, pixels);
  }
  return pixels;
}
