// The kinds of ground that a tile can be.

import { Rom } from "./addresses";
import { romByte } from "./rom";

export const enum Ground {
  CutTree = 0x12,
  LongGrass = 0x14,
  HeadbuttTree = 0x15,
  TallGrass = 0x18,
  Ice = 0x23,
  Whirlpool = 0x24,
  Water = 0x29,
  Waterfall = 0x33,
  Pit = 0x60,
  CarpetDown = 0x70,
  Door = 0x71,
  CarpetLeft = 0x76,
  CarpetUp = 0x78,
  Stairs = 0x7a,
  Cave = 0x7b,
  CarpetRight = 0x7e,
  Counter = 0x90,
}

/** The high halves of grounds that go together. */
export const enum GroundKind {
  Grass = 1,
  Water,
  Current,
  Conveyor,
  OtherConveyor,
  Warp = 7,
  Ledge = 10,
  Edge,
  Buoys,
}

export const enum Footing {
  Land,
  Water,
}

/** Most grounds have a twin that differs in this bit. */
const TWIN: u32 = 8;
/** For an edge or a ledge, by its low three bits: half a byte with a bit for each `Direction` that it lies in. */
const SIDES: u32 = 0x6a591248;

export function isGround(ground: u32, kind: Ground): bool {
  return (ground & ~TWIN) === (kind & ~TWIN);
}

export function isOfKind(ground: u32, kind: GroundKind): bool {
  return ground >> 4 === <u32>kind;
}

/** Anything but land and water is a wall. */
export function footingOf(ground: u32): Footing {
  return romByte(Rom.Permissions + ground) & 15;
}

export function sidesOf(ground: u32): u32 {
  return (SIDES >> (4 * (ground & 7))) & 15;
}

/** The sides on which a tile cannot be entered or left. */
export function edgesOf(ground: u32): u32 {
  return isOfKind(ground, GroundKind.Edge) || isOfKind(ground, GroundKind.Buoys) ? sidesOf(ground) : 0;
}

/** Whether it hides feet, and stirs when it is stepped on. */
export function isRustling(ground: u32): bool {
  if (isGround(ground, Ground.LongGrass)) return true;
  return (isOfKind(ground, GroundKind.Grass) || isOfKind(ground, GroundKind.Water)) && (ground & 7) === 0;
}

/** Where creatures live, outside caves. */
export function isWildGround(ground: u32): bool {
  if (ground === Ground.TallGrass || ground === Ground.LongGrass || ground === Ground.Water) return true;
  return ground === 0x08 || ground === 0x28 || ground - 0x48 < 5;
}

export function canBeCut(ground: u32): bool {
  return isGround(ground, Ground.CutTree) || isGround(ground, Ground.TallGrass) || isGround(ground, Ground.LongGrass);
}

export function isWarpGround(ground: u32): bool {
  return isGround(ground, Ground.Pit) || isOfKind(ground, GroundKind.Warp);
}

/** The player steps down out of these unasked. */
export function isEntrance(ground: u32): bool {
  return isGround(ground, Ground.Door) || ground === Ground.Stairs || ground === Ground.Cave;
}

/** A bit for each warp's ground, from `CarpetDown` on, that the player arrives on facing down. */
const FACES_DOWN: u32 = 0b0011_1110_0011_1010;

export function facesDown(ground: u32): bool {
  return isOfKind(ground, GroundKind.Warp) && ((FACES_DOWN >> (ground & 15)) & 1) !== 0;
}

const CARPETS: StaticArray<u8> = [
  <u8>Ground.CarpetDown,
  <u8>Ground.CarpetUp,
  <u8>Ground.CarpetLeft,
  <u8>Ground.CarpetRight,
];

/** The warp that is taken by walking off it this way. */
export function carpetFor(direction: u32): u32 {
  return CARPETS[direction];
}

export function isCarpet(ground: u32): bool {
  return isGround(ground, Ground.CarpetDown) || isGround(ground, Ground.CarpetLeft);
}
