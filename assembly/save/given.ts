// The gifts that a starter party has had. They are noted in its own file, among story flags that it has no other use
// for, so that a gift and its note are committed, undone and restored together.

import { GIVEN } from "../gen1/save/draft";

export function wasGiven(gift: u32): bool {
  return ((<u32>load<u8>(GIVEN + (gift >> 3)) >> (gift & 7)) & 1) !== 0;
}

export function markGiven(gift: u32): void {
  const at = GIVEN + (gift >> 3);
  store<u8>(at, <u32>load<u8>(at) | (1 << (gift & 7)));
}
