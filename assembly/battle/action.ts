/**
 * An action is a u32 whose low byte is one of these. Every action of a link battle is below 16, and is also the number
 * of its bit in `legalActions`.
 */
export const enum Action {
  /** Plus the move's slot. */
  Move = 0,
  /** Plus the member's slot. */
  Switch = 4,
  Struggle = 10,
  /** The move list does not open: asleep, frozen, in Bide, trapping or trapped. */
  Fight,
  /** There is no menu at all: recharging, charging, Thrash, Rage. */
  Locked,
  /** The other side is choosing a replacement. */
  Pass,
  Run,
  Forfeit,
  /** See `itemAction`. */
  Item,
}

/** Added to an action that Simple chose because the turn timer ran out. The third in a row loses the battle. */
export const TIMED_OUT: u32 = 0x20;

export function itemAction(item: u32, targetSlot: u32, moveSlot: u32): u32 {
  return Action.Item | (item << 8) | (targetSlot << 16) | (moveSlot << 24);
}

export function isItemAction(action: u32): bool {
  return (action & 0xff) === Action.Item;
}

export function itemOf(action: u32): u32 {
  return (action >> 8) & 0xff;
}

export function itemTargetOf(action: u32): u32 {
  return (action >> 16) & 0xff;
}

export function itemMoveSlotOf(action: u32): u32 {
  return action >> 24;
}

export const MOVE_ACTIONS: u32 = 0x0f << Action.Move;
export const SWITCH_ACTIONS: u32 = 0x3f << Action.Switch;

/** What a side has to choose before the next step can be played. A step may also be the rest of an interrupted turn. */
export const enum Owed {
  /** It plays `Action.Pass`, or the battle is over. */
  Nothing,
  /** Even if only one is legal. */
  Action,
  /** A switch, to a member that comes in without costing the turn. */
  Replacement,
}
