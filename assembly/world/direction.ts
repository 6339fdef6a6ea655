/** In the cartridge's order. */
export const enum Direction {
  Down,
  Up,
  Left,
  Right,
}

export const NO_DIRECTION: u32 = 0xff;

export function stepX(direction: u32): i32 {
  return i32(direction === <u32>Direction.Right) - i32(direction === <u32>Direction.Left);
}

export function stepY(direction: u32): i32 {
  return i32(direction === <u32>Direction.Down) - i32(direction === <u32>Direction.Up);
}

/** By `Direction`, two bits each, the next one clockwise. */
const CLOCKWISE: u32 = Direction.Left | (Direction.Right << 2) | (Direction.Up << 4) | (Direction.Down << 6);

export function clockwise(direction: u32): u32 {
  return (CLOCKWISE >> (2 * direction)) & 3;
}

export function opposite(direction: u32): u32 {
  return direction ^ 1;
}
