// A look is a tileset with one map group's roofs. The canvas holds several, so that a neighbouring map already looks as
// it will once the player is on it.

import { GROUND_PALETTE_SHIFT, GROUND_TILES, LAYER_TILE_BYTES } from "../../compositor/layer";
import { Rom } from "../addresses";
import { TILESET_BYTES } from "../map";
import { bankOf, copyFromRom, far, farPointer, romByte, romShort } from "../rom";
import { groundEntryAt, groundTileAt, unpackFromRom } from "./canvas";

/** Those that the cartridge treats specially. */
export const enum TilesetId {
  Johto = 0x01,
  ModernJohto = 0x02,
  TowerGrounds = 0x04,
  House = 0x05,
  Mansion = 0x0d,
  ComCentre = 0x15,
  Tower = 0x16,
  RadioTower = 0x1b,
  IcePath = 0x1d,
}

const enum TilesetField {
  Tiles = 0,
  Blocks = 3,
  Animation = 9,
  Colouring = 13,
}

const LOOK_TILES: u32 = 256;
export const LOOK_COUNT: u32 = GROUND_TILES / LOOK_TILES;
export const LOOK_PALETTES: u32 = 8;
/** The console keeps a tileset in two halves of this many tiles, each in a bank of 128. */
const HALF_TILES: u32 = 0x60;
const BANK_TILES: u32 = 0x80;
const SECOND_BANK: u32 = 8;
const COLOURING_BANK: u32 = 0x13;
const FIRST_ROOF_TILE: u32 = 0x0a;
const ROOF_BYTES: u32 = 9 * LAYER_TILE_BYTES;
const NO_ROOF: u32 = 0xff;
/** Quirk: the cartridge drops the top bit of a block's number when it draws it. */
const BLOCK_COUNT: u32 = 128;
const BLOCK_BYTES: u32 = 16;

@unmanaged
export class Look {
  tileset: u32;
  /** 0 in one that holds nothing. */
  group: u32;
  /** Where its list of animation begins in the ROM, and how far that has got. */
  animation: u32;
  nextFrame: u32;
  beat: u32;
  /** Which of its colours the water's lightest one is shown as, and the same for a dark cave's way out. */
  waterShade: u32;
  entranceShade: u32;
  isInUse: bool;

  get number(): u32 {
    return <u32>(changetype<usize>(this) - LOOKS) / LOOK_BYTES;
  }

  /** Room for one tile, which an animation works on. */
  get heldTile(): usize {
    return changetype<usize>(this) + HELD_TILE_AT;
  }

  tileAt(tile: u32): usize {
    return groundTileAt(this.number * LOOK_TILES + (tile % LOOK_TILES));
  }
}

// Each record is followed by its held tile, the ground's entry for each tile that a block can name, and its blocks.
const HELD_TILE_AT: u32 = 32;
const ENTRIES_AT: u32 = HELD_TILE_AT + LAYER_TILE_BYTES;
const BLOCKS_AT: u32 = ENTRIES_AT + 2 * 256;
const LOOK_BYTES: u32 = BLOCKS_AT + BLOCK_COUNT * BLOCK_BYTES;
if (offsetof<Look>() > HELD_TILE_AT) ERROR("A look runs into its held tile");
const LOOKS: usize = memory.data(LOOK_COUNT * LOOK_BYTES, 8);

export function lookAt(number: u32): Look {
  return changetype<Look>(LOOKS + number * LOOK_BYTES);
}

function loadTiles(look: Look, place: u32): void {
  const first = look.tileAt(0);
  unpackFromRom(place, first, 2 * HALF_TILES);
  memory.copy(look.tileAt(BANK_TILES), look.tileAt(HALF_TILES), HALF_TILES * LAYER_TILE_BYTES);
  memory.fill(look.tileAt(HALF_TILES), 0, (BANK_TILES - HALF_TILES) * LAYER_TILE_BYTES);
  const hasRoofs = look.tileset <= <u32>TilesetId.ModernJohto || look.tileset === <u32>TilesetId.TowerGrounds;
  const roof = hasRoofs ? romByte(Rom.GroupRoofs + look.group) : NO_ROOF;
  if (roof !== NO_ROOF) copyFromRom(Rom.Roofs + roof * ROOF_BYTES, look.tileAt(FIRST_ROOF_TILE), ROOF_BYTES);
}

/** Half a byte for each tile gives its bank and its palette. */
function loadEntries(look: Look, colouring: u32): void {
  const number = look.number;
  for (let named: u32 = 0; named < 256; named++) {
    const bits = romByte(colouring + (named >> 1)) >> (4 * (named & 1));
    const tile = number * LOOK_TILES + (bits & SECOND_BANK ? BANK_TILES : 0) + (named % BANK_TILES);
    const palette = number * LOOK_PALETTES + (bits % LOOK_PALETTES);
    store<u16>(changetype<usize>(look) + 2 * named, tile | (palette << GROUND_PALETTE_SHIFT), ENTRIES_AT);
  }
}

function loadLook(look: Look, tileset: u32, group: u32): void {
  const row = Rom.Tilesets + tileset * TILESET_BYTES;
  memory.fill(changetype<usize>(look), 0, ENTRIES_AT);
  look.tileset = tileset;
  look.group = group;
  look.animation = look.nextFrame = far(bankOf(Rom.AnimationEnd), romShort(row + TilesetField.Animation));
  loadTiles(look, farPointer(row + TilesetField.Tiles));
  loadEntries(look, far(COLOURING_BANK, romShort(row + TilesetField.Colouring)));
  copyFromRom(farPointer(row + TilesetField.Blocks), changetype<usize>(look) + BLOCKS_AT, BLOCK_COUNT * BLOCK_BYTES);
}

export function forgetLooks(): void {
  for (let number: u32 = 0; number < LOOK_COUNT; number++) lookAt(number).group = 0;
}

/** They stay loaded until their room is needed, so crossing to a neighbour loads little. */
export function releaseLooks(): void {
  for (let number: u32 = 0; number < LOOK_COUNT; number++) lookAt(number).isInUse = false;
}

/** Null if all are in use. */
export function claimLook(tileset: u32, group: u32): Look | null {
  let found: Look | null = null;
  for (let number: u32 = 0; number < LOOK_COUNT; number++) {
    const look = lookAt(number);
    if (look.tileset === tileset && look.group === group) {
      look.isInUse = true;
      return look;
    }
    if (!look.isInUse && (!found || look.group === 0)) found = look;
  }
  if (!found) return null;
  loadLook(found, tileset, group);
  found.isInUse = true;
  return found;
}

/** Puts a block's sixteen tiles on the ground. Its place is in blocks. */
export function putBlock(look: Look, block: u32, x: i32, y: i32): void {
  const entries = changetype<usize>(look) + ENTRIES_AT;
  let named = changetype<usize>(look) + BLOCKS_AT + (block % BLOCK_COUNT) * BLOCK_BYTES;
  for (let row = 0; row < 4; row++) {
    for (let into = groundEntryAt(4 * x, 4 * y + row), end = into + 8; into < end; into += 2)
      store<u16>(into, load<u16>(entries + 2 * <usize>load<u8>(named++)));
  }
}
