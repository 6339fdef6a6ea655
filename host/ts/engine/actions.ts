import { Action } from "../generated/battle.ts";

export { itemAction, itemOf, TIMED_OUT } from "../generated/battle.ts";
export { Action };

/** The actions whose bits are set. */
export function actionsIn(bits: number): number[] {
  const actions: number[] = [];
  for (let action = 0; action <= Action.Item; action++) if ((bits >> action) & 1) actions.push(action);
  return actions;
}
