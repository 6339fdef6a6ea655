// The machines' pocket has a place for each TM and then for each HM.
import { FIRST_MACHINE } from "../../generated/machines";

export const TM_COUNT: u32 = 50;
export const MACHINE_COUNT: u32 = TM_COUNT + 7;
/** Two numbers among the machines' are no item's. */
const FIRST_GAP: u32 = 195;
const SECOND_GAP: u32 = 220;

/** From 0 for TM01. */
export function machineOf(item: u32): u32 {
  return item - FIRST_MACHINE - u32(item > FIRST_GAP) - u32(item > SECOND_GAP);
}

export function itemOfMachine(machine: u32): u32 {
  const item = machine + FIRST_MACHINE + u32(machine + FIRST_MACHINE >= FIRST_GAP);
  return item + u32(item >= SECOND_GAP);
}
