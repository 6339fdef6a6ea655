// Our own pictures, as data/parts/pictures.ts packs them. A monochrome board's pack has only the small ones, and no
// palettes.

import { Bitmap, MOST_PIXEL_BYTES, ONE_BIT_PALETTE } from "../core/bitmap";
import {
  LARGE_PICTURES,
  LARGE_SIDE,
  PALETTE_STRIDE,
  PALETTES,
  SMALL_PICTURES,
  SMALL_SIDE,
} from "../generated/pictures";
import { packRead } from "../platform";

/** Two neighbours in a directory: a picture ends where the next one starts. */
@unmanaged
class Extent {
  start: u32;
  end: u32;
}

@unmanaged
class Palettes {
  own: u64;
  /** Only where a creature can be shiny. */
  shiny: u64;

  static of(number: u32): Palettes {
    packRead(PALETTES + (number - 1) * PALETTE_STRIDE, record, PALETTE_STRIDE);
    return changetype<Palettes>(record);
  }
}

/** Holds either record. */
const record: usize = memory.data(offsetof<Palettes>(), 8);

/** Of every eight bytes, a byte of flags tells which are given; the others repeat the row above. */
function expand(from: usize, pixels: usize, side: u32): void {
  const rowBytes = side >> 2;
  const end = pixels + rowBytes * side;
  let flags: u32 = 1;
  for (let at = pixels; at < end; at++) {
    if (flags === 1) flags = <u32>load<u8>(from++) | 0x100;
    if (flags & 1) store<u8>(at, load<u8>(from++));
    else store<u8>(at, at < pixels + rowBytes ? 0 : load<u8>(at - rowBytes));
    flags >>= 1;
  }
}

export function loadOwnPicture(into: Bitmap, number: u32, small: bool): void {
  packRead((small ? SMALL_PICTURES : LARGE_PICTURES) + (number - 1) * sizeof<u32>(), record, offsetof<Extent>());
  const picture = changetype<Extent>(record);
  const length = picture.end - picture.start;
  const side = small ? SMALL_SIDE : LARGE_SIDE;
  // Expanded in place: the buffer's spare bytes outnumber the flags, so writing never overtakes reading.
  const packed = into.pixels + MOST_PIXEL_BYTES - length;
  packRead(picture.start, packed, length);
  expand(packed, into.pixels, side);
  into.width = into.height = <u8>side;
  into.palette = small ? ONE_BIT_PALETTE : Palettes.of(number).own;
}

export function shinyPalette(number: u32): u64 {
  return Palettes.of(number).shiny;
}
