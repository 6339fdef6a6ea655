export const LONGEST_SIDE: u32 = 56;
export const MOST_PIXEL_BYTES: u32 = (LONGEST_SIDE * LONGEST_SIDE) / 4;

/** Colour 1 is dark, and 2 and 3 are lit. */
export const ONE_BIT_PALETTE: u64 = 0xffffffff00000000;

/** The half of a screen's picture that says what it shows. */
@unmanaged
export class Bitmap {
  /** Four RGB565 colours, the first in the lowest bits. Colour 0 is never drawn. */
  palette: u64;
  /** Four pixels a byte, the leftmost on top, row by row. */
  pixels: usize;
  width: u8;
  height: u8;
  mirrored: bool;
}
