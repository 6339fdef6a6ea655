// Held items, which the first generation lacks. A battle works on copies, so one that is eaten or stolen there is back
// afterwards.
import { ItemId } from "../generated/rules";
import { addItem, amountOf, holdsItem, party, removeItem, roomFor } from "../rules/save";
import { isWorthHolding } from "../rules/shop";
import { memberOf } from "../rules/state";
import { fieldMember, keepCondition } from "./condition";
import { LeagueRefusal } from "./refusal";

function refusalToStow(item: u32, isMail: bool): LeagueRefusal {
  if (item === 0) return LeagueRefusal.None;
  // The letter itself is kept elsewhere in the save, and would be lost.
  if (isMail) return LeagueRefusal.HoldsMail;
  if (holdsItem(item, 1)) return LeagueRefusal.Held;
  return roomFor(item) > 0 ? LeagueRefusal.None : LeagueRefusal.BagFull;
}

/** Gives a member an item from the bag, or with 0 none. What it held goes into the bag. */
export function exchangeHeldItem(slot: u32, item: u32): LeagueRefusal {
  if (slot >= party.count || party.record(slot).item === item) return LeagueRefusal.NoEffect;
  if (item !== 0 && amountOf(item) === 0) return LeagueRefusal.NotInBag;
  if (item !== 0 && !isWorthHolding(item)) return LeagueRefusal.NoEffect;
  const held = party.record(slot).item;
  const refusal = refusalToStow(held, party.record(slot).holdsMail);
  if (refusal !== LeagueRefusal.None) return refusal;
  const member = fieldMember(slot);
  if (item !== 0) removeItem(item, 1);
  if (held !== 0) addItem(held, 1);
  party.record(slot).item = item;
  keepCondition(slot, member);
  return LeagueRefusal.None;
}

/** A member that came with nothing keeps what it stole from a wild creature. */
export function keepLoot(wildItem: u32): void {
  for (let slot: u32 = 0; slot < party.count; slot++) {
    if (party.record(slot).item === 0 && memberOf(0, slot).item === wildItem) party.record(slot).item = wildItem;
  }
}

/** Money doubles if one of these members, a bit for each, holds the Amulet Coin. */
export function moneyFactor(sentOut: u32): u32 {
  for (; sentOut !== 0; sentOut &= sentOut - 1) if (party.record(ctz(sentOut)).item === ItemId.AmuletCoin) return 2;
  return 1;
}
