// Which part of the map the panel shows.

import { VIEW_HEIGHT, VIEW_WIDTH } from "../../compositor/layer";
import { hero, TILE_PIXELS } from "../actor";
import { TILE_MARGIN } from "../map";
import { canvas } from "./canvas";
import { putBlockAt } from "./surroundings";

const BLOCK_SHIFT: i32 = 5;
/** Enough blocks to fill the panel wherever its corner is. */
const BLOCKS_ACROSS: i32 = (VIEW_WIDTH >> BLOCK_SHIFT) + 1;
const BLOCKS_DOWN: i32 = (VIEW_HEIGHT >> BLOCK_SHIFT) + 2;
const FAR_AWAY: i32 = 0x4000;
/** Where the panel has the corner of the player's step. */
export const HERO_LEFT: i32 = (VIEW_WIDTH - TILE_PIXELS) >> 1;
export const HERO_TOP: i32 = (VIEW_HEIGHT - TILE_PIXELS) >> 1;

/** The panel's corner, in pixels from where actors' places count. */
export let cameraX: i32 = 0;
export let cameraY: i32 = 0;
/** The first of the blocks that are on the ground. */
let drawnLeft: i32 = FAR_AWAY;
let drawnTop: i32 = 0;

export function forgetGround(): void {
  drawnLeft = FAR_AWAY;
}

/** Draws only the blocks that have come into view. */
export function followHero(shake: i32): void {
  cameraX = hero.pixelX - HERO_LEFT;
  cameraY = hero.pixelY - HERO_TOP + shake;
  const x = cameraX - <i32>TILE_MARGIN * TILE_PIXELS;
  const y = cameraY - <i32>TILE_MARGIN * TILE_PIXELS;
  canvas.scrollX = <u16>x;
  canvas.scrollY = <u16>y;
  const left = x >> BLOCK_SHIFT;
  const top = y >> BLOCK_SHIFT;
  if (left === drawnLeft && top === drawnTop) return;
  for (let row = top; row < top + BLOCKS_DOWN; row++) {
    for (let column = left; column < left + BLOCKS_ACROSS; column++) {
      if (<u32>(column - drawnLeft) >= <u32>BLOCKS_ACROSS || <u32>(row - drawnTop) >= <u32>BLOCKS_DOWN)
        putBlockAt(column, row);
    }
  }
  drawnLeft = left;
  drawnTop = top;
}
