const SMALL_A: u32 = 0x61;
const ALPHABET: u32 = 26;
const CAPITAL_A: u32 = 0x41;

/** Any glyph but a to z stays as it is. */
export function capitalOf(glyph: u32): u32 {
  return glyph - SMALL_A < ALPHABET ? glyph - SMALL_A + CAPITAL_A : glyph;
}
