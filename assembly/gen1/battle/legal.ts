import { Action, isItemAction, Owed, TIMED_OUT } from "../../battle/action";
import { BattleKind } from "../../battle/ending";
import { PP_MASK, Status } from "../../battle/member";
import { Refusal, refuse } from "../../battle/refusal";
import { refusalOfItem } from "./items";
import { battle, Fighter, Volatile } from "./state";

const NO_MENU: u32 = Volatile.Recharging | Volatile.Charging | Volatile.Thrashing | Volatile.Rage;
const NO_MOVE_LIST: u32 = Volatile.Bide | Volatile.Trapping;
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
  static withPp(fighter: Fighter): u32 {
    return Slots.gathered(Slots.marked(fighter.packedCurrentMoves) & ((fighter.packedCurrentPp & EVERY_PP) + LOW_BITS));
  }
}

function movesWhileDisabled(fighter: Fighter, switches: u32): u32 {
  const enabled: u32 = ~((<u32>1) << fighter.disabledSlot);
  const usable = Slots.withPp(fighter) & enabled;
  if (usable !== 0) return usable;
  // Quirk: here PP Ups count as PP, which denies Struggle. With nobody to switch to a console hangs; we allow it.
  return Slots.filled(fighter.packedCurrentPp) & enabled && switches ? 0 : 1 << Action.Struggle;
}

/** The legal actions that any battle has: all but running, forfeiting and items. Never 0 while the battle goes on. */
export function commonActions(fighter: Fighter): u32 {
  const foe = fighter.foe;
  const switches: u32 = (<u32>fighter.standing & ~((<u32>1) << fighter.activeSlot)) << Action.Switch;
  if (fighter.hp === 0) return switches;
  if (foe.hp === 0) return 1 << Action.Pass;
  const isHeld = (<u32>fighter.status & (Status.Sleep | Status.Freeze)) | (foe.volatiles & Volatile.Trapping);
  if (isHeld || fighter.has(NO_MENU | NO_MOVE_LIST | Volatile.Disabled)) {
    if (fighter.has(NO_MENU)) return 1 << Action.Locked;
    if (isHeld || fighter.has(NO_MOVE_LIST)) return switches | (1 << Action.Fight);
    return switches | movesWhileDisabled(fighter, switches);
  }
  const usable = Slots.withPp(fighter);
  return switches | (usable !== 0 ? usable : 1 << Action.Struggle);
}

export function commonActionsOf(side: u32): u32 {
  return commonActions(Fighter.of(side));
}

/** A faint ends the turn, so no step of this generation begins in the middle of one. */
export function owedBy(side: u32): Owed {
  if (battle.isOver) return Owed.Nothing;
  if (Fighter.of(side).hp === 0) return Owed.Replacement;
  return Fighter.of(side).foe.hp === 0 ? Owed.Nothing : Owed.Action;
}

/** A bit for each `Action` that the side may take. `Action.Item` means that the bag opens. */
export function legalActions(side: u32): u32 {
  if (battle.isOver) return 0;
  const fighter = Fighter.of(side);
  const actions = commonActions(fighter) | (1 << Action.Forfeit);
  if (battle.kind === <u8>BattleKind.Link || side !== 0) return actions;
  if (fighter.hp === 0 || actions & ((1 << Action.Pass) | (1 << Action.Locked))) return actions;
  return actions | (1 << Action.Item) | (battle.kind === <u8>BattleKind.Wild ? 1 << Action.Run : 0);
}

export function refusalOf(side: u32, action: u32): Refusal {
  if (battle.isOver) return refuse(Refusal.NotRunning, 0);
  const isItem = isItemAction(action);
  const bit: u32 = isItem ? Action.Item : action & ~TIMED_OUT;
  const limit: u32 = isItem ? Action.Item : action & TIMED_OUT ? Action.Pass : Action.Forfeit;
  if (bit > limit || ((legalActions(side) >> bit) & 1) === 0) return refuse(Refusal.IllegalAction, action);
  return isItem ? refusalOfItem(Fighter.of(side), action) : Refusal.None;
}
