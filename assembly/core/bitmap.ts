export const LONGEST_SIDE: u32 = 56;
export const MOST_PIXEL_BYTES: u32 = (LONGEST_SIDE * LONGEST_SIDE) / 4;
export const MOST_MASK_BYTES: u32 = MOST_PIXEL_BYTES / 2;

/** Colour 1 is dark, and 2 and 3 are lit. */
export const ONE_BIT_PALETTE: u64 = 0xffffffff00000000;

/** The half of a screen's picture that says what it shows. */
@unmanaged
export class Bitmap {
  /** Four RGB565 colours, the first in the lowest bits. Colour 0 is drawn only within a mask. */
  palette: u64;
  /** Four pixels a byte, the leftmost on top, row by row. */
  pixels: usize;
  width: u8;
  height: u8;
  mirrored: bool;
  /** A mask follows the pixels, with a bit for each, the leftmost on top. */
  isMasked: bool;
}

/** A Game Boy's colour has five bits each of red, green and blue, with red lowest. */
export function rgb565(colour: u32): u64 {
  return ((colour & 0x1f) << 11) | ((colour & 0x3e0) << 1) | ((colour >> 4) & 0x20) | ((colour >> 10) & 0x1f);
}
