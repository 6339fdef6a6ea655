// The map and its neighbours as one stretch of blocks, since the panel shows far more of them than the cartridge keeps.

import { hero } from "../actor";
import { Direction } from "../direction";
import {
  Attribute,
  attributesOf,
  BLOCK_MARGIN,
  BLOCKS,
  ConnectionField,
  connectionTo,
  MapField,
  map,
  mapField,
  romMap,
  TILE_MARGIN,
} from "../map";
import { farPointer, romByte } from "../rom";
import { claimLook, Look, putBlock, releaseLooks } from "./looks";

export const NEIGHBOUR_COUNT: u32 = 4;

@unmanaged
export class NeighbouringMap {
  /** 0 where there is none. */
  id: u32;
  /** In blocks, from the corner of the player's map. */
  left: i32;
  top: i32;
  width: u32;
  height: u32;
  blocks: u32;
  border: u32;
  look: Look;

  holds(x: i32, y: i32): bool {
    return this.id !== 0 && <u32>(x - this.left) < this.width && <u32>(y - this.top) < this.height;
  }
}

const NEIGHBOURS: usize = memory.data(NEIGHBOUR_COUNT * offsetof<NeighbouringMap>(), 4);
let ownLook: Look = changetype<Look>(0);

export function neighbouringMap(direction: u32): NeighbouringMap {
  return changetype<NeighbouringMap>(NEIGHBOURS + direction * offsetof<NeighbouringMap>());
}

function findNeighbouringMap(direction: u32): void {
  const neighbour = neighbouringMap(direction);
  const connection = connectionTo(direction);
  const id = connection ? romMap(connection) : 0;
  neighbour.id = id;
  if (id === 0) return;
  const attributes = attributesOf(id);
  neighbour.width = romByte(attributes + Attribute.Width);
  neighbour.height = romByte(attributes + Attribute.Height);
  neighbour.blocks = farPointer(attributes + Attribute.Blocks);
  neighbour.border = romByte(attributes + Attribute.Border);
  // A connection says what a walker adds, in steps, to the coordinate that runs along it.
  neighbour.left = -(<i32>(<i8>romByte(connection + ConnectionField.X)) >> 1);
  neighbour.top = -(<i32>(<i8>romByte(connection + ConnectionField.Y)) >> 1);
  if (direction <= <u32>Direction.Up) neighbour.top = direction === <u32>Direction.Up ? -neighbour.height : map.height;
  else neighbour.left = direction === <u32>Direction.Left ? -neighbour.width : map.width;
  const look = claimLook(mapField(id, MapField.Tileset), id >> 8);
  neighbour.look = look ? look : ownLook;
}

export function loadSurroundings(): void {
  releaseLooks();
  ownLook = changetype<Look>(claimLook(map.tileset, map.id >> 8));
  for (let direction: u32 = 0; direction < NEIGHBOUR_COUNT; direction++) findNeighbouringMap(direction);
}

/** The neighbour that has this block, or else one on whose side of the map it lies. */
function neighbourTowards(x: i32, y: i32): NeighbouringMap | null {
  const beside = neighbouringMap(x < 0 ? Direction.Left : Direction.Right);
  const beyond = neighbouringMap(y < 0 ? Direction.Up : Direction.Down);
  if (beside.holds(x, y)) return beside;
  if (<u32>y >= map.height && beyond.id !== 0) return beyond;
  return <u32>x >= map.width && beside.id !== 0 ? beside : null;
}

/** Whether the console's own screen has any of a block. Actors count their steps from two blocks outside the map. */
function isOnConsole(x: i32, y: i32): bool {
  return <u32>(2 * x + TILE_MARGIN - hero.x + 5) <= 10 && <u32>(2 * y + TILE_MARGIN - hero.y + 5) <= 9;
}

/** Draws the block that lies so many blocks from the map's corner. */
export function putBlockAt(x: i32, y: i32): void {
  const neighbour = neighbourTowards(x, y);
  const column: u32 = x + BLOCK_MARGIN;
  const row: u32 = y + BLOCK_MARGIN;
  // Quirk: the console draws a neighbour's edge with this map's tileset and border, whichever it was made for.
  if (!neighbour || isOnConsole(x, y)) {
    const isKept = column < map.stride && row < map.height + 2 * BLOCK_MARGIN;
    putBlock(ownLook, (isKept ? <u32>load<u8>(BLOCKS + row * map.stride + column) : 0) || map.border, x, y);
    return;
  }
  const place = neighbour.blocks + (y - neighbour.top) * neighbour.width + x - neighbour.left;
  putBlock(neighbour.look, (neighbour.holds(x, y) ? romByte(place) : 0) || neighbour.border, x, y);
}
