import { Bitmap, ONE_BIT_PALETTE } from "../core/bitmap";
import { SMALL_SIDE } from "../generated/pictures";

const LIT: u32 = 3;
/** Out of the 12 of four black pixels. */
const LEAST_DARKNESS: u32 = 5;

/** Makes a cartridge's sprite fit the one-bit panel, in place. Its ink is lit, since the panel's ground is dark. */
export function shrink(bitmap: Bitmap): void {
  const pixels = bitmap.pixels;
  const side: u32 = bitmap.height;
  const rowBytes: u32 = bitmap.width >> 2;
  // A back sprite is hardly larger than the result, and would only be blurred by its neighbours.
  const spread = u32(side > SMALL_SIDE + SMALL_SIDE / 2);
  let into = pixels;
  let packed: u32 = 0;
  for (let y: u32 = 0; y < SMALL_SIDE; y++) {
    const upper = pixels + ((y * side) / SMALL_SIDE) * rowBytes;
    const lower = upper + spread * rowBytes;
    for (let x: u32 = 0; x < SMALL_SIDE; x++) {
      const left = (x * side) / SMALL_SIDE;
      const right = left + spread;
      const darkness =
        Row.pixel(upper, left) + Row.pixel(upper, right) + Row.pixel(lower, left) + Row.pixel(lower, right);
      packed = (packed << 2) | (darkness >= LEAST_DARKNESS ? LIT : 0);
      if (x % 4 === 3) store<u8>(into++, packed);
    }
  }
  bitmap.width = bitmap.height = <u8>SMALL_SIDE;
  bitmap.palette = ONE_BIT_PALETTE;
}

class Row {
  @inline
  static pixel(row: usize, x: u32): u32 {
    return (<u32>load<u8>(row + (x >> 2)) >> ((~x & 3) << 1)) & 3;
  }
}
