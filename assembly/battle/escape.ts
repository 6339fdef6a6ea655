// The odds of running from a wild battle.
import { CERTAIN } from "./events";

export const NO_ROLL_NEEDED: u32 = 256;

export class Escape {
  /** The highest roll on which an attempt gets away, after so many that failed. */
  @inline
  static highestRoll(speed: u32, wildSpeed: u32, failures: u32): u32 {
    const quarter = (wildSpeed >> 2) & 0xff;
    if (speed >= wildSpeed || quarter === 0) return NO_ROLL_NEEDED;
    return min<u32>(((speed * 32) & 0xffff) / quarter + 30 * failures, NO_ROLL_NEEDED);
  }

  /** In ten-thousandths. */
  @inline
  static chance(highestRoll: u32): u32 {
    return min<u32>(((highestRoll + 1) * CERTAIN) >> 8, CERTAIN);
  }
}
