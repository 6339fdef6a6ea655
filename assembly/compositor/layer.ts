// The tile layer, as `screenTiles` reads it: one block that holds no address. Each number in it is cut to its field's
// width before use, so any bytes at all make a picture.
import { TILE_LAYER_BYTES } from "../platform";

export const VIEW_WIDTH: i32 = 320;
export const VIEW_HEIGHT: i32 = 240;

/** 8x8 pixels. Each row is a byte of low bits and a byte of high bits, with the leftmost pixel on top. */
export const LAYER_TILE_BYTES: u32 = 16;
export const GROUND_TILES: u32 = 1024;
export const SPRITE_TILES: u32 = 512;
/** Four colours, each `red | green << 5 | blue << 10`. */
export const LAYER_PALETTE_BYTES: u32 = 8;
export const GROUND_PALETTES: u32 = 32;
export const SPRITE_PALETTES: u32 = 8;
/** The ground is this many tiles each way, and wraps round. Each is a u16: `tile | palette << GROUND_PALETTE_SHIFT`. */
export const GROUND_SIDE: u32 = 64;
export const GROUND_PALETTE_SHIFT: u32 = 10;
export const LAYER_SPRITE_LIMIT: u32 = 192;

/** These have the places that the Game Boy gives them, so that a cartridge's tables can be used as they are. */
export const enum SpriteLook {
  Palette = 7,
  Mirrored = 0x20,
  UpsideDown = 0x40,
  /** It shows only where the ground has its colour 0. */
  BehindGround = 0x80,
}

/** One tile over the ground, whose colour 0 is never drawn. An earlier one covers a later one. */
@unmanaged
export class TileSprite {
  /** From the panel's corner. */
  x: i16;
  y: i16;
  tile: u16;
  look: u16;
}

@unmanaged
export class LayerHead {
  /** The pixel of the ground that is at the panel's corner. */
  scrollX: u16;
  scrollY: u16;
  spriteCount: u32;
}

// Where each part lies, after the head.
export const GROUND_PALETTES_AT: u32 = offsetof<LayerHead>();
export const SPRITE_PALETTES_AT: u32 = GROUND_PALETTES_AT + GROUND_PALETTES * LAYER_PALETTE_BYTES;
export const SPRITES_AT: u32 = SPRITE_PALETTES_AT + SPRITE_PALETTES * LAYER_PALETTE_BYTES;
export const GROUND_AT: u32 = SPRITES_AT + LAYER_SPRITE_LIMIT * offsetof<TileSprite>();
export const GROUND_TILES_AT: u32 = GROUND_AT + 2 * GROUND_SIDE * GROUND_SIDE;
export const SPRITE_TILES_AT: u32 = GROUND_TILES_AT + GROUND_TILES * LAYER_TILE_BYTES;
if (SPRITE_TILES_AT + SPRITE_TILES * LAYER_TILE_BYTES !== TILE_LAYER_BYTES) ERROR("Hosts copy TILE_LAYER_BYTES");
