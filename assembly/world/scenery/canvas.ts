// The tile layer that the world is drawn on. Here a tile is the layer's, 8 pixels wide, and what a person stands on is
// a step.

import {
  GROUND_AT,
  GROUND_SIDE,
  GROUND_TILES_AT,
  LAYER_SPRITE_LIMIT,
  LAYER_TILE_BYTES,
  LayerHead,
  SPRITE_TILES_AT,
  SPRITES_AT,
  TileSprite,
} from "../../compositor/layer";
import { TILE_LAYER_BYTES } from "../../platform";
import { unpackTiles } from "../../rules/journey";
import { copyFromRom } from "../rom";

export const CANVAS: usize = memory.data(TILE_LAYER_BYTES, 8);
export const canvas: LayerHead = changetype<LayerHead>(CANVAS);

/** More than any tileset takes, and the bytes that `unpackTiles` may read beyond it. */
const PACKED_BYTES: u32 = 3584;
const PACKED: usize = memory.data(PACKED_BYTES + 4);

export function groundTileAt(tile: u32): usize {
  return CANVAS + GROUND_TILES_AT + tile * LAYER_TILE_BYTES;
}

export function spriteTileAt(tile: u32): usize {
  return CANVAS + SPRITE_TILES_AT + tile * LAYER_TILE_BYTES;
}

/** The ground wraps round, so any column and row will do. */
export function groundEntryAt(column: u32, row: u32): usize {
  return CANVAS + GROUND_AT + 2 * ((row % GROUND_SIDE) * GROUND_SIDE + (column % GROUND_SIDE));
}

/** Where the ROM has fewer tiles than `count`, the rest are blank. */
export function unpackFromRom(place: u32, into: usize, count: u32): void {
  memory.fill(into, 0, count * LAYER_TILE_BYTES);
  copyFromRom(place, PACKED, PACKED_BYTES);
  unpackTiles(PACKED, PACKED_BYTES, into, count * LAYER_TILE_BYTES);
}

/** Under those that are there already. */
export function addTileSprite(x: i32, y: i32, tile: u32, look: u32): void {
  if (canvas.spriteCount === LAYER_SPRITE_LIMIT) return;
  const sprite = changetype<TileSprite>(CANVAS + SPRITES_AT + canvas.spriteCount++ * offsetof<TileSprite>());
  sprite.x = <i16>x;
  sprite.y = <i16>y;
  sprite.tile = <u16>tile;
  sprite.look = <u16>look;
}
