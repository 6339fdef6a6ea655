// Draws one person or thing: a sprite's tiles, put together as one of the ROM's poses says.

import { LAYER_TILE_BYTES, SpriteLook, VIEW_HEIGHT, VIEW_WIDTH } from "../../compositor/layer";
import { Pose } from "../actors/poses";
import { resolvedSprite, SpriteField, SpriteType, spriteRow } from "../actors/sprites";
import { Rom } from "../addresses";
import { SpriteId } from "../facts";
import { Saved } from "../fields";
import { isGirl } from "../flags";
import { copyFromRom, far, nearPointer, romByte, romBytes, romShort } from "../rom";
import { saved } from "../saved";
import { NAME_BYTES } from "../text/letters";
import { addTileSprite, spriteTileAt } from "./canvas";

/** Rows of `Rom.Emotes`, after those that are shown over a head. */
const enum Effect {
  Shadow = 8,
  Dust = 10,
  Grass,
}

/** Added to a species, to tell it from a row of `Rom.Sprites`. */
const SPECIES_FIGURE: u32 = 0x100;
const ICON_BYTES: u32 = 8 * LAYER_TILE_BYTES;
/** A row of `Rom.Emotes` begins as a sprite's does. */
const EMOTE_BYTES: u32 = 6;

/** A pose is a count and then pieces: y, x, look and tile. */
const PIECE_BYTES: u32 = 4;
const MOST_PIECES: u32 = 16;
const POSE_BYTES: u32 = 1 + MOST_PIECES * PIECE_BYTES;
const IS_FEET: u32 = 0x02;
const IS_SHARED_TILE: u32 = 0x04;
const STRIDING_TILES: u32 = 0x80;
/** The widest that a pose reaches from its corner, either way. */
const REACH: i32 = 32;

/** A figure has three sides of four tiles, standing and then striding. */
const STANDING_TILES: u32 = 12;
const FIGURE_COUNT: u32 = 20;
// The canvas has these after the figures' tiles.
const EMOTE_TILE: u32 = FIGURE_COUNT * 2 * STANDING_TILES;
const SHADOW_TILE: u32 = EMOTE_TILE + 4;
const GRASS_TILE: u32 = SHADOW_TILE + 1;
const DUST_TILE: u32 = GRASS_TILE + 1;
/** Two for the lower half of each side, and then two of the rod. */
const FISHING_TILE: u32 = DUST_TILE + 2;
const ROD_TILE: u32 = FISHING_TILE + 6;
export const FREE_SPRITE_TILE: u32 = ROD_TILE + 2;

@unmanaged
class Figure {
  id: u16;
  palette: u16;
  lastDrawn: u32;
}

const FIGURES: usize = memory.data(FIGURE_COUNT * offsetof<Figure>(), 4);
const POSES: usize = memory.data(Pose.Count * POSE_BYTES);
/** Counts the frames that were drawn. 0 until the poses and effects are loaded. */
let moment: u32 = 0;
let loadedEmote: u32 = 0;

function figureAt(slot: u32): Figure {
  return changetype<Figure>(FIGURES + slot * offsetof<Figure>());
}

/** What a sprite stands for now. Where it is nothing, the cartridge shows the first sprite. */
function figureOf(sprite: u32): u32 {
  sprite = resolvedSprite(sprite);
  if (sprite < <u32>SpriteId.FirstSpecies) return sprite || 1;
  const species =
    sprite < <u32>SpriteId.MansBoarder
      ? romByte(Rom.SpriteSpecies + sprite - SpriteId.FirstSpecies)
      : saved((sprite === <u32>SpriteId.MansBoarder ? Saved.MansBoarder : Saved.LadysBoarder) + 2 * NAME_BYTES);
  return species ? SPECIES_FIGURE + species : 1;
}

function tilesOfRow(row: u32): u32 {
  return far(romByte(row + SpriteField.Bank), romShort(row + SpriteField.Address));
}

/** A figure that has fewer tiles than one that walks repeats them, so any pose shows something of it. */
function loadFigure(slot: u32, id: u32): void {
  const row = spriteRow(id);
  const allBytes: u32 = 2 * STANDING_TILES * LAYER_TILE_BYTES;
  let place: u32;
  let bytes = ICON_BYTES;
  figureAt(slot).palette = 0;
  if (id >= SPECIES_FIGURE) place = nearPointer(Rom.Icons + 2 * romByte(Rom.SpeciesIcons + id - SPECIES_FIGURE - 1));
  else {
    place = tilesOfRow(row);
    bytes =
      romByte(row + SpriteField.Type) === <u32>SpriteType.Walking
        ? allBytes
        : romByte(row + SpriteField.Bytes) || allBytes;
    figureAt(slot).palette = <u16>romByte(row + SpriteField.Palette);
  }
  const tiles = spriteTileAt(slot * 2 * STANDING_TILES);
  figureAt(slot).id = <u16>id;
  copyFromRom(place, tiles, bytes);
  for (let done = bytes; done < allBytes; done += bytes) memory.copy(tiles + done, tiles, min(bytes, allBytes - done));
}

/** `FIGURE_COUNT` if this frame has drawn so many others. */
function slotOf(id: u32): u32 {
  let oldest: u32 = 0;
  for (let slot: u32 = 0; slot < FIGURE_COUNT; slot++) {
    if (figureAt(slot).id === id) return slot;
    if (figureAt(slot).lastDrawn < figureAt(oldest).lastDrawn) oldest = slot;
  }
  if (figureAt(oldest).lastDrawn === moment) return FIGURE_COUNT;
  loadFigure(oldest, id);
  return oldest;
}

function loadEffect(emote: u32, tile: u32, most: u32): void {
  copyFromRom(tilesOfRow(Rom.Emotes + emote * EMOTE_BYTES), spriteTileAt(tile), most * LAYER_TILE_BYTES);
}

export function forgetFigures(): void {
  memory.fill(FIGURES, 0, FIGURE_COUNT * offsetof<Figure>());
  moment = 0;
}

/** Comes before the figures of each frame, with the row of `Rom.Emotes` that an emote would show. */
export function beginFigures(emote: u32): void {
  if (moment === 0) {
    for (let pose: u32 = 0; pose < <u32>Pose.Count; pose++) {
      const place = nearPointer(Rom.Poses + 2 * pose);
      romBytes(place, POSES + pose * POSE_BYTES, 1 + min(romByte(place), MOST_PIECES) * PIECE_BYTES);
    }
    loadEffect(Effect.Shadow, SHADOW_TILE, 1);
    loadEffect(Effect.Grass, GRASS_TILE, 1);
    loadEffect(Effect.Dust, DUST_TILE, 2);
    const fishing = isGirl() ? Rom.GirlFishing : Rom.BoyFishing;
    copyFromRom(fishing, spriteTileAt(FISHING_TILE), 8 * LAYER_TILE_BYTES);
  }
  if (moment === 0 || emote !== loadedEmote) loadEffect(emote, EMOTE_TILE, 4);
  loadedEmote = emote;
  moment++;
}

/** The console loads these by turns into the same few tiles, so the pose says which is meant. */
function sharedTile(pose: Pose, tile: u32): u32 {
  if (pose === Pose.Emote) return EMOTE_TILE + (tile & 3);
  if (pose === Pose.Shadow) return SHADOW_TILE;
  if (pose >= Pose.Grass) return GRASS_TILE;
  return (pose >= Pose.Dust ? DUST_TILE : ROD_TILE) + (tile & 1);
}

function ownTile(pose: Pose, slot: u32, tile: u32): u32 {
  if (pose >> 2 === Pose.Fishing >> 2 && tile & 2) return FISHING_TILE + ((tile >> 2) << 1) + (tile & 1);
  return slot * 2 * STANDING_TILES + (tile >= STRIDING_TILES ? tile - STRIDING_TILES + STANDING_TILES : tile);
}

/** In `drawFigure`'s look: the sprite's own palette, and feet that the ground covers. */
export const OWN_PALETTE: u32 = 0x100;
export const WADING: u32 = 0x200;

/** Whether the panel could show any of a figure whose corner is at this pixel. */
export function isInView(x: i32, y: i32): bool {
  return <u32>(x + REACH) < <u32>(VIEW_WIDTH + 2 * REACH) && <u32>(y + REACH) < <u32>(VIEW_HEIGHT + 2 * REACH);
}

/** At a pixel of the panel. Sprite 0 is for a pose that has only shared tiles. */
export function drawFigure(sprite: u32, pose: u32, x: i32, y: i32, look: u32): void {
  if (!isInView(x, y) || pose >= <u32>Pose.Count) return;
  let slot: u32 = 0;
  if (sprite !== 0) {
    slot = slotOf(figureOf(sprite));
    if (slot === FIGURE_COUNT) return;
    figureAt(slot).lastDrawn = moment;
    if (look & OWN_PALETTE) look |= figureAt(slot).palette;
  }
  const first = POSES + pose * POSE_BYTES + 1;
  for (
    let piece = first, end = first + min<u32>(load<u8>(first - 1), MOST_PIECES) * PIECE_BYTES;
    piece < end;
    piece += PIECE_BYTES
  ) {
    const bits: u32 = load<u8>(piece, 2);
    const tile: u32 = load<u8>(piece, 3);
    const behind = bits & IS_FEET && look & WADING ? SpriteLook.BehindGround : 0;
    addTileSprite(
      x + load<i8>(piece, 1),
      y + load<i8>(piece),
      bits & IS_SHARED_TILE ? sharedTile(pose, tile) : ownTile(pose, slot, tile),
      look | behind | (bits & (SpriteLook.Mirrored | SpriteLook.UpsideDown)),
    );
  }
}
