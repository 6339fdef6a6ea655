// Sets of move slots, as bits. `Fighter` is a generation's own record.
import { Action } from "./action";
import { PP_MASK } from "./member";

const EVERY_PP: u32 = PP_MASK * 0x01010101;
const LOW_BITS: u32 = 0x7f7f7f7f;

export class Slots {
  /** Sets the top bit of each byte that is not zero, and leaves the other bits at random. */
  @inline
  private static marked(packed: u32): u32 {
    return packed | ((packed & LOW_BITS) + LOW_BITS);
  }

  @inline
  private static gathered(marks: u32): u32 {
    return ((marks & ~LOW_BITS) * 0x00204081) >> 28;
  }

  /** A bit for each of the four bytes that is not zero. */
  @inline
  static filled(packed: u32): u32 {
    return Slots.gathered(Slots.marked(packed));
  }

  @inline
  static withPp<Fighter>(fighter: Fighter): u32 {
    return Slots.gathered(Slots.marked(fighter.packedCurrentMoves) & ((fighter.packedCurrentPp & EVERY_PP) + LOW_BITS));
  }
}

export function movesWhileDisabled<Fighter>(fighter: Fighter, switches: u32): u32 {
  const enabled: u32 = ~((<u32>1) << fighter.disabledSlot);
  const usable = Slots.withPp(fighter) & enabled;
  if (usable !== 0) return usable;
  // Quirk: here PP Ups count as PP, which denies Struggle. With nobody to switch to a console hangs; we allow it.
  return Slots.filled(fighter.packedCurrentPp) & enabled && switches ? 0 : 1 << Action.Struggle;
}
