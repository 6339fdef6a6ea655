// What holds for a party and its members in every generation.

export const PARTY_LIMIT: u32 = 6;
export const MOVE_SLOTS: u32 = 4;
export const MAX_LEVEL: u32 = 100;
/** Of a creature that is wild, newly traded or a trainer's, in a generation that has happiness. */
export const FIRST_HAPPINESS: u8 = 70;

/** As in a save: the turns of sleep left, or one bit. */
export const enum Status {
  None = 0,
  Sleep = 0x07,
  Poison = 0x08,
  Burn = 0x10,
  Freeze = 0x20,
  Paralysis = 0x40,
}

/** Nobody is told how long a sleep will last. */
export function publicStatus(status: u32): u32 {
  return status & Status.Sleep ? Status.Sleep : status;
}

/** Stages are stored as 0 to 12. */
export const NEUTRAL_STAGE: u32 = 6;
export const TOP_STAGE: u32 = 12;

// As on the cartridge, a PP byte holds the PP left under two bits of PP Ups.
export const PP_MASK: u32 = 0x3f;
export const PP_UP_SHIFT: u32 = 6;

/** Each PP Up adds a fifth, but at most 7. */
export function raisedPp(base: u32, ppUps: u32): u32 {
  return base + min<u32>(base / 5, 7) * ppUps;
}

export function knowsMove(packedMoves: u32, move: u32): bool {
  for (; packedMoves !== 0; packedMoves >>= 8) {
    if ((packedMoves & 0xff) === move) return true;
  }
  return false;
}

/** Four packed moves with one more: in the first free slot, or else pushing out the oldest. */
export function withMove(packedMoves: u32, move: u32): u32 {
  if (move === 0 || knowsMove(packedMoves, move)) return packedMoves;
  if (packedMoves >> 24 !== 0) return (packedMoves >> 8) | (move << 24);
  return packedMoves | (move << ((39 - clz(packedMoves)) & ~7));
}
