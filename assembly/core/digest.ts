import { HashStream, sha256Add, sha256Finish } from "../platform";

export const SHA256_BYTES: u32 = 32;
/** It is good until the next hash. */
export const DIGEST: usize = memory.data(SHA256_BYTES, 8);

/** The first four bytes of a run's SHA-256, as a little-endian number. */
export function shortDigest(start: usize, length: u32): u32 {
  sha256Add(HashStream.Brief, start, length);
  sha256Finish(HashStream.Brief, DIGEST);
  return load<u32>(DIGEST);
}
