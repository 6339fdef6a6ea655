import { isSpecies } from "../rules/tables";
import { Bitmap, MOST_PIXEL_BYTES } from "./bitmap";
import { loadOwnPicture, shadesOf } from "./own";
import { readRomSprite } from "./rom";
import { romEdition, romIsPresent } from "./rom-search";
import { shrink } from "./shrink";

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
  edition: u32;
}

const SLOTS: u32 = 2;
const SLOT_BYTES: u32 = (offsetof<Sprite>() + MOST_PIXEL_BYTES + 7) & ~7;
const slots: usize = memory.data(SLOTS * SLOT_BYTES, 8);

/**
 * A species' picture, which stays in slot 0 or 1 until that slot is asked for another; asking again costs nothing.
 * `small` is for the one-bit panel. A number that is no species gets one clear row.
 */
export function loadSprite(slot: u32, species: u32, facing: Facing, small: bool): Sprite {
  const address = slots + (slot % SLOTS) * SLOT_BYTES;
  const sprite = changetype<Sprite>(address);
  const request = (species << 3) | (facing << 2) | (u32(small) << 1) | 1;
  if (sprite.request === request && sprite.edition === romEdition) return sprite;
  memory.fill(address, 0, SLOT_BYTES);
  sprite.request = request;
  sprite.pixels = address + offsetof<Sprite>();
  sprite.width = 4;
  sprite.height = 1;
  if (!isSpecies(species)) return sprite;
  const back = facing === Facing.Back;
  if (romIsPresent() && readRomSprite(sprite, species, back)) {
    if (small) shrink(sprite);
    else sprite.palette = shadesOf(species);
  } else {
    loadOwnPicture(sprite, species, small);
    sprite.mirrored = back;
  }
  sprite.edition = romEdition;
  return sprite;
}
