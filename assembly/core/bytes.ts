// Work on runs of bytes, eight at a time: under wasm3 a byte loop costs as much as a word loop.

/** How many bytes at the start of two runs are the same. */
export function sharedStart(first: usize, second: usize, length: u32): u32 {
  let at: u32 = 0;
  while (at + 8 <= length && load<u64>(first + at) === load<u64>(second + at)) at += 8;
  while (at < length && load<u8>(first + at) === load<u8>(second + at)) at++;
  return at;
}

export function sameBytes(first: usize, second: usize, length: u32): bool {
  return sharedStart(first, second, length) === length;
}

/** Whether every byte of a run that is not empty has this value. */
export function isFilledWith(value: u32, start: usize, length: u32): bool {
  return load<u8>(start) === value && sameBytes(start, start + 1, length - 1);
}

/** Adds up at most 1,024 bytes: more could overflow one of the four running totals. */
export function sumBytes(start: usize, length: u32): u32 {
  const everyOtherByte: u64 = ((<u64>0x00ff00ff) << 32) | 0x00ff00ff;
  const end = start + length;
  let totals: u64 = 0;
  for (; start + 8 <= end; start += 8) {
    const word = load<u64>(start);
    totals += (word & everyOtherByte) + ((word >> 8) & everyOtherByte);
  }
  let sum: u32 = 0;
  for (; totals !== 0; totals >>= 16) sum += <u16>totals;
  for (; start < end; start++) sum += load<u8>(start);
  return sum;
}
