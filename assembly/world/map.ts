// The map that the player is on. A block is 2 by 2 tiles, and a tile is what one person stands on. A map is named by
// one number: its group times 256, plus its number in the group.

import { Rom } from "./addresses";
import { Direction, NO_DIRECTION, stepX } from "./direction";
import { Saved } from "./fields";
import { copyFromRom, far, farPointer, nearPointer, romByte, romShort } from "./rom";
import { saved, savedAt } from "./saved";

export const enum Environment {
  Town = 1,
  Route,
  Indoor,
  Cave,
  Unused,
  Gate,
  Dungeon,
}

/** Where a map's header holds what. */
export const enum MapField {
  Bank = 0,
  Tileset = 1,
  Environment = 2,
  Attributes = 3,
  Landmark = 5,
  Music = 6,
  /** Whether phones are out of service, and then in the low half how it is lit. */
  Lighting = 7,
  FishGroup = 8,
}

export const enum Attribute {
  Border = 0,
  Height = 1,
  Width = 2,
  Blocks = 3,
  Scripts = 6,
  Events = 9,
  Connected = 11,
  Connections = 12,
}

/** Where a connection holds what, after its map. */
export const enum ConnectionField {
  Source = 2,
  Target = 4,
  Length = 6,
  Width = 7,
  Y = 8,
  X = 9,
}

const HEADER_BYTES: u32 = 9;
const CONNECTION_BYTES: u32 = 12;
export const TILESET_BYTES: u32 = 15;
const TILESET_COLLISIONS: u32 = 6;
/** The blocks of neighbours that are kept around a map. */
export const BLOCK_MARGIN: u32 = 3;
/** The cartridge counts the places of objects from this many tiles outside the map. */
export const TILE_MARGIN: u32 = 4;
export const MOST_BLOCKS: u32 = 1300;
const BLOCKS_ADDRESS: u32 = 0xc800;
export const NO_GROUND: u32 = 0xff;
const SCREEN_BLOCKS_WIDE: u32 = 6;
const SCREEN_BLOCKS_HIGH: u32 = 5;

/** The bytes of one entry in each of a map's lists. */
export const enum EntryBytes {
  Warp = 5,
  Trigger = 8,
  Sign = Warp,
  Object = 13,
  Scene = 4,
  Callback = 3,
}

@unmanaged
export class LoadedMap {
  id: u32;
  /** In blocks. */
  width: u32;
  height: u32;
  border: u32;
  tileset: u32;
  environment: Environment;
  /** That of its scripts. */
  bank: u32;
  // Places in the ROM. Each list begins with its count.
  attributes: u32;
  warps: u32;
  triggers: u32;
  signs: u32;
  objects: u32;
  scenes: u32;
  callbacks: u32;

  get stride(): u32 {
    return this.width + 2 * BLOCK_MARGIN;
  }
}

export const map: LoadedMap = changetype<LoadedMap>(memory.data(offsetof<LoadedMap>(), 4));
/** Row by row, with the margin. 0 is the border. */
export const BLOCKS: usize = memory.data(MOST_BLOCKS);
/** Four for each block. */
export const COLLISION_BYTES: u32 = 4 * 256;
export const COLLISIONS: usize = memory.data(COLLISION_BYTES);

/** These rise whenever the map or any block changes, so that what was drawn from them can be kept until then. */
export let mapLoads: u32 = 0;
export let blockChanges: u32 = 0;

/** Big-endian, as a map is stored. */
export function romMap(place: u32): u32 {
  return (romByte(place) << 8) | romByte(place + 1);
}

function headerOf(id: u32): u32 {
  return nearPointer(Rom.MapGroups + 2 * (((id >> 8) - 1) & 0xff)) + HEADER_BYTES * ((id - 1) & 0xff);
}

export function mapField(id: u32, field: MapField): u32 {
  return romByte(headerOf(id) + field);
}

export function attributesOf(id: u32): u32 {
  return far(mapField(id, MapField.Bank), romShort(headerOf(id) + MapField.Attributes));
}

export function isOutdoors(environment: u32): bool {
  return environment === <u32>Environment.Town || environment === <u32>Environment.Route;
}

function after(list: u32, entryBytes: u32): u32 {
  return list + 1 + romByte(list) * entryBytes;
}

/** The list of objects of any map. */
export function objectsOf(id: u32): u32 {
  const attributes = attributesOf(id);
  const warps = far(romByte(attributes + Attribute.Scripts), romShort(attributes + Attribute.Events)) + 2;
  return after(after(after(warps, EntryBytes.Warp), EntryBytes.Trigger), EntryBytes.Sign);
}

/** Reads a map's header, and finds its lists. Its blocks come with `loadBlocks`. */
export function readMap(id: u32): void {
  const attributes = attributesOf(id);
  map.id = id;
  map.attributes = attributes;
  map.tileset = mapField(id, MapField.Tileset);
  map.environment = mapField(id, MapField.Environment);
  map.border = romByte(attributes + Attribute.Border);
  map.width = romByte(attributes + Attribute.Width);
  map.height = romByte(attributes + Attribute.Height);
  map.bank = romByte(attributes + Attribute.Scripts);
  map.scenes = farPointer(attributes + Attribute.Scripts);
  map.callbacks = after(map.scenes, EntryBytes.Scene);
  map.warps = far(map.bank, romShort(attributes + Attribute.Events)) + 2;
  map.triggers = after(map.warps, EntryBytes.Warp);
  map.signs = after(map.triggers, EntryBytes.Trigger);
  map.objects = after(map.signs, EntryBytes.Sign);
  copyFromRom(farPointer(Rom.Tilesets + map.tileset * TILESET_BYTES + TILESET_COLLISIONS), COLLISIONS, COLLISION_BYTES);
  mapLoads++;
}

/** Whether what `readMap` found can be a map, which a save from an editor need not name. */
export function isMapSound(): bool {
  return map.width !== 0 && map.height !== 0 && map.stride * (map.height + 2 * BLOCK_MARGIN) <= MOST_BLOCKS;
}

/** The place of the connection that lies that way, or 0. They are stored north, south, west and east. */
export function connectionTo(direction: u32): u32 {
  const connected = romByte(map.attributes + Attribute.Connected) & 15;
  const bit = 3 - (direction <= <u32>Direction.Up ? direction ^ 1 : direction);
  if (((connected >> bit) & 1) === 0) return 0;
  return map.attributes + Attribute.Connections + CONNECTION_BYTES * popcnt(connected >> (bit + 1));
}

function copyBlocks(from: u32, fromStride: u32, to: u32, width: u32, height: u32): void {
  for (; height-- > 0 && to < MOST_BLOCKS; from += fromStride, to += map.stride) {
    for (let x = min(width, MOST_BLOCKS - to); x-- > 0; ) store<u8>(BLOCKS + to + x, romByte(from + x));
  }
}

function copyStrip(direction: u32): void {
  const connection = connectionTo(direction);
  if (connection === 0) return;
  const bank = romByte(attributesOf(romMap(connection)) + Attribute.Blocks);
  const length = romByte(connection + ConnectionField.Length);
  const isAcross = direction <= <u32>Direction.Up;
  copyBlocks(
    far(bank, romShort(connection + ConnectionField.Source)),
    romByte(connection + ConnectionField.Width),
    romShort(connection + ConnectionField.Target) - BLOCKS_ADDRESS,
    isAcross ? length : BLOCK_MARGIN,
    isAcross ? BLOCK_MARGIN : length,
  );
}

/** Fills the map itself, without its margin, from a place in the ROM. */
export function layBlocks(blocks: u32): void {
  copyBlocks(blocks, map.width, BLOCK_MARGIN * map.stride + BLOCK_MARGIN, map.width, map.height);
  blockChanges++;
}

/** As the ROM has them, before any callback. */
export function loadBlocks(): void {
  memory.fill(BLOCKS, 0, MOST_BLOCKS);
  layBlocks(farPointer(map.attributes + Attribute.Blocks));
  copyStrip(Direction.Up);
  copyStrip(Direction.Down);
  copyStrip(Direction.Left);
  copyStrip(Direction.Right);
}

/** Of the tile with these coordinates, which count from `TILE_MARGIN` outside the map. */
function blockIndex(x: u32, y: u32): u32 {
  return ((y >> 1) + 1) * map.stride + (x >> 1) + 1;
}

/** The coordinates are an actor's. */
export function blockUnder(x: u32, y: u32): u32 {
  const index = blockIndex(x & 0xff, y & 0xff);
  return index < MOST_BLOCKS ? load<u8>(BLOCKS + index) : 0;
}

export function setBlockUnder(x: u32, y: u32, block: u32): void {
  const index = blockIndex(x & 0xff, y & 0xff);
  if (index < MOST_BLOCKS) store<u8>(BLOCKS + index, block);
  blockChanges++;
}

/** What kind of ground a tile is: see ground.ts. The coordinates are an actor's. */
export function groundAt(x: u32, y: u32): u32 {
  const block = blockUnder(x, y);
  return block === 0 ? NO_GROUND : load<u8>(COLLISIONS + 4 * block + 2 * (y & 1) + (x & 1));
}

/** `Saved.Screen` holds the blocks around the player, which outlast a battle as the others do not. */
function screenIndex(): u32 {
  return blockIndex((saved(Saved.X) + TILE_MARGIN) & 0xff, (saved(Saved.Y) + TILE_MARGIN) & 0xff) - 2 * map.stride - 2;
}

export function keepScreen(): void {
  for (let row: u32 = 0, index = screenIndex(); row < SCREEN_BLOCKS_HIGH; row++, index += map.stride) {
    if (index > MOST_BLOCKS - SCREEN_BLOCKS_WIDE) return;
    memory.copy(savedAt(Saved.Screen) + row * SCREEN_BLOCKS_WIDE, BLOCKS + index, SCREEN_BLOCKS_WIDE);
  }
}

/** After a step over a map's edge, the side that the player walks towards is left as the new map has it. */
export function pasteScreen(walked: u32 = NO_DIRECTION): void {
  const left = u32(walked === <u32>Direction.Left);
  const width = SCREEN_BLOCKS_WIDE - u32(stepX(walked) !== 0);
  const bottom = SCREEN_BLOCKS_HIGH - u32(walked === <u32>Direction.Down);
  for (let row = u32(walked === <u32>Direction.Up); row < bottom; row++) {
    const index = screenIndex() + row * map.stride + left;
    if (index > MOST_BLOCKS - width) break;
    memory.copy(BLOCKS + index, savedAt(Saved.Screen) + row * SCREEN_BLOCKS_WIDE + left, width);
  }
  blockChanges++;
}

/** After `map`, `BLOCKS` and `COLLISIONS` have been put back as they once were. */
export function noteMapRestored(): void {
  mapLoads++;
  blockChanges++;
}

/** The number, from 1, of the entry of the map's warps or signs that lies on an actor's tile, or 0. */
export function entryAt(list: u32, x: u32, y: u32): u32 {
  for (let number: u32 = 1, count = romByte(list); number <= count; number++) {
    const entry = entryOf(list, number);
    if (romByte(entry) + TILE_MARGIN === y && romByte(entry + 1) + TILE_MARGIN === x) return number;
  }
  return 0;
}

/** The place of a warp or a sign. Each begins with its y and x. */
export function entryOf(list: u32, number: u32): u32 {
  return list + 1 + ((number - 1) & 0xff) * EntryBytes.Warp;
}

/** Follows an address into the bank of the map's scripts. */
export function mapPointer(place: u32): u32 {
  return far(map.bank, romShort(place));
}
