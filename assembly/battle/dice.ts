// The generator behind every roll, and the tape that can stand in for it.

// A full-period linear congruential generator, with a multiplier from Steele and Vigna's tables. Only the top byte of
// its state is used. Where the dice must stay secret, the caller sets a fresh `battle.seed` for each turn.
const MULTIPLIER: u32 = 0x915f77f5;
const INCREMENT: u32 = 0x9e3779b9;

let tape: usize = 0;
let tapeLength: u32 = 0;
let drawn: u32 = 0;

/** Takes the next rolls from these bytes, and any more from the generator. A `start` of 0 removes the tape. */
export function useTape(start: usize, length: u32): void {
  tape = start;
  tapeLength = length;
  drawn = 0;
}

/** How many rolls were asked for since `useTape`, which may be more than it held. */
export function rollsDrawn(): u32 {
  return drawn;
}

const LOWEST_DAMAGE_FACTOR: u32 = 217;

/** Methods, so that the rolls of every attack cost no call. `Battle` is a generation's record with a `seed`. */
export class Dice {
  @inline
  private static advanced(seed: u32): u32 {
    return seed * MULTIPLIER + INCREMENT;
  }

  @inline
  private static byteOf(seed: u32): u32 {
    return tape !== 0 && drawn++ < tapeLength ? load<u8>(tape + drawn - 1) : seed >> 24;
  }

  @inline
  static roll<Battle>(battle: Battle): u32 {
    const seed = Dice.advanced(battle.seed);
    battle.seed = seed;
    return Dice.byteOf(seed);
  }

  /** Rolls until the byte, rotated right, is 217 to 255. That takes seven rolls on average, so the seed stays local. */
  @inline
  static damageFactor<Battle>(battle: Battle): u32 {
    let seed = battle.seed;
    let factor: u32;
    do {
      seed = Dice.advanced(seed);
      factor = ((Dice.byteOf(seed) * 0x101) >> 1) & 0xff;
    } while (factor < LOWEST_DAMAGE_FACTOR);
    battle.seed = seed;
    return factor;
  }
}
