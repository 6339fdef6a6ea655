// Held items, which the first generation lacks. A battle works on copies, so one that is eaten or stolen there is back
// afterwards.
import { giveItem, heldItem, party, takeItem } from "../rules/save";
import { memberOf } from "../rules/state";
import { fieldMember, keepCondition } from "./condition";
import { LeagueRefusal } from "./refusal";

/** Gives a member an item from the bag, or with 0 none. What it held goes into the bag. */
export function exchangeHeldItem(slot: u32, item: u32): LeagueRefusal {
  if (slot >= party.count || heldItem(slot) === item) return LeagueRefusal.NoEffect;
  const member = fieldMember(slot);
  if (!(item === 0 ? takeItem(slot) : giveItem(slot, item))) return LeagueRefusal.Held;
  keepCondition(slot, member);
  return LeagueRefusal.None;
}

/** A member that came with nothing keeps what it stole from a wild creature. */
export function keepLoot(wildItem: u32): void {
  for (let slot: u32 = 0; slot < party.count; slot++) {
    if (party.record(slot).item === 0 && memberOf(0, slot).item === wildItem) party.record(slot).item = wildItem;
  }
}
