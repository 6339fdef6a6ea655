// The actions of assembly/gen1/battle/action.ts.

export enum Action {
  /** Plus the move's slot. */
  Move = 0,
  /** Plus the member's slot. */
  Switch = 4,
  Struggle = 10,
  Fight,
  Locked,
  Pass,
  Run,
  Forfeit,
  Item,
}

/** Added to an action that the picker chose because the turn timer ran out. */
export const TIMED_OUT = 0x20;

export function itemAction(item: number, targetSlot = 0, moveSlot = 0): number {
  return Action.Item | (item << 8) | (targetSlot << 16) | (moveSlot << 24);
}

/** The actions whose bits are set. */
export function actionsIn(bits: number): number[] {
  const actions: number[] = [];
  for (let action = 0; action <= Action.Item; action++) if ((bits >> action) & 1) actions.push(action);
  return actions;
}
