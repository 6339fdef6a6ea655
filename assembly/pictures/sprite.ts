import { Bitmap, MOST_MASK_BYTES, MOST_PIXEL_BYTES } from "../core/bitmap";
import { PICTURE_COUNT, pictureNumber, readRomSprite, SHINY_BIT } from "../rules/pictures";
import { loadOwnPicture, shinyPalette } from "./own";
import { romInUse, romIsPresent } from "./rom-search";
import { shrink } from "./shrink";
import { maskSilhouette } from "./silhouette";

export const enum Facing {
  /** Towards the player, and to the left. */
  Front,
  /** The player's own fighter, which looks to the right. */
  Back,
}

@unmanaged
export class Sprite extends Bitmap {
  /** What was last asked of this slot. */
  request: u32;
  /** The ROM that was in use then. */
  rom: u32;
}

const SLOTS: u32 = 2;
const SLOT_BYTES: u32 = (offsetof<Sprite>() + MOST_PIXEL_BYTES + MOST_MASK_BYTES + 7) & ~7;
const slots: usize = memory.data(SLOTS * SLOT_BYTES, 8);

/**
 * A creature's picture, which stays in slot 0 or 1 until that slot is asked for another; asking again costs nothing.
 * `small` is for the one-bit panel. A number that is no species gets one clear row.
 */
export function loadSprite(slot: u32, appearance: u32, facing: Facing, small: bool): Sprite {
  const address = slots + (slot % SLOTS) * SLOT_BYTES;
  const sprite = changetype<Sprite>(address);
  const request = (appearance << 3) | (facing << 2) | (u32(small) << 1) | 1;
  if (sprite.request === request && sprite.rom === romInUse) return sprite;
  memory.fill(address, 0, SLOT_BYTES);
  sprite.request = request;
  sprite.pixels = address + offsetof<Sprite>();
  sprite.width = 4;
  sprite.height = 1;
  const number = pictureNumber(appearance);
  if (number - 1 >= PICTURE_COUNT) return sprite;
  const back = facing === Facing.Back;
  if (romIsPresent() && readRomSprite(sprite, appearance, back)) {
    if (small) shrink(sprite);
    else maskSilhouette(sprite, back);
  } else {
    loadOwnPicture(sprite, number, small);
    if (appearance & SHINY_BIT && !small) sprite.palette = shinyPalette(number);
    sprite.mirrored = back;
  }
  sprite.rom = romInUse;
  return sprite;
}
