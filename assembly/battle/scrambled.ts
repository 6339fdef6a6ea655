/** Spreads consecutive numbers over the generator's whole period. */
export function scrambled(number: u32): u32 {
  const mixed = (number ^ (number >> 16)) * 0x7feb352d;
  return mixed ^ (mixed >> 15);
}
