import {
  addItem,
  amountOf,
  holdsItem,
  MOST_MONEY,
  money,
  removeItem,
  roomFor,
  safeRoomFor,
  setMoney,
} from "../rules/save";
import { priceOf, STOCK_COUNT, Ware } from "../rules/shop";
import { badgeCount } from "./ladder";
import { LeagueRefusal } from "./refusal";

/** How many wares the player's badges have brought in. They are listed in the order that they come. */
export function stockCount(): u32 {
  const badges = badgeCount();
  let count: u32 = 0;
  while (count < STOCK_COUNT && Ware.at(count).badges <= badges) count++;
  return count;
}

export function isStocked(item: u32): bool {
  for (let index = stockCount(); index-- > 0; ) if (Ware.at(index).item === item) return true;
  return false;
}

/** What the shop pays for one. 0 means that it will not buy it. */
export function offerFor(item: u32): u32 {
  return priceOf(<u8>item) / 2;
}

export function mostToBuy(item: u32): u32 {
  return isStocked(item) ? min(money() / priceOf(<u8>item), safeRoomFor(item)) : 0;
}

export function mostToSell(item: u32): u32 {
  return offerFor(item) === 0 ? 0 : min((MOST_MONEY - money()) / offerFor(item), amountOf(item));
}

export function refusalToBuy(item: u32, amount: u32): LeagueRefusal {
  if (!isStocked(item)) return LeagueRefusal.NotStocked;
  if (holdsItem(item, amount)) return LeagueRefusal.Held;
  if (amount <= mostToBuy(item)) return LeagueRefusal.None;
  return amount > roomFor(item) ? LeagueRefusal.BagFull : LeagueRefusal.TooDear;
}

export function refusalToSell(item: u32, amount: u32): LeagueRefusal {
  if (amount > amountOf(item)) return LeagueRefusal.NotInBag;
  if (offerFor(item) === 0) return LeagueRefusal.Priceless;
  return amount <= mostToSell(item) ? LeagueRefusal.None : LeagueRefusal.PurseFull;
}

export function buy(item: u32, amount: u32): LeagueRefusal {
  const refusal = refusalToBuy(item, amount);
  if (refusal === LeagueRefusal.None && addItem(item, amount)) setMoney(money() - amount * priceOf(<u8>item));
  return refusal;
}

export function sell(item: u32, amount: u32): LeagueRefusal {
  const refusal = refusalToSell(item, amount);
  if (refusal === LeagueRefusal.None && removeItem(item, amount)) setMoney(money() + amount * offerFor(item));
  return refusal;
}
