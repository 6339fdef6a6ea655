// Gifts between battles: taking one that waits, and a Champion's buying of another.

import { Gift, GiftKind, markGiven } from "../rules/gifts";
import { addItem, money, setMoney } from "../rules/save";
import { refusalWhileBusy } from "./battle";
import { GiftState, giftState, giveCreature } from "./gifts";
import { progress } from "./progress";
import { LeagueRefusal } from "./refusal";
import { clearRewards } from "./rewards";

/** What one more of a gift costs, or 0 if it is not on offer. */
export function priceOfAnother(gift: u32): u32 {
  return progress.titles > 0 && giftState(gift) === GiftState.Given ? Gift.of(gift).price : 0;
}

function handOver(gift: Gift, amount: u32): LeagueRefusal {
  const refusal = refusalWhileBusy();
  if (refusal !== LeagueRefusal.None) return refusal;
  clearRewards();
  if (gift.kind === <u8>GiftKind.Creature) return giveCreature(gift);
  return addItem(gift.what, amount) ? LeagueRefusal.None : LeagueRefusal.BagFull;
}

/** For an item or a creature. An encounter takes `beginGiftBattle`. The caller commits. */
export function takeGift(index: u32): LeagueRefusal {
  if (giftState(index) !== GiftState.Waiting) return LeagueRefusal.NoSuchGift;
  const gift = Gift.of(index);
  const refusal = gift.kind === <u8>GiftKind.Encounter ? LeagueRefusal.NoSuchGift : handOver(gift, gift.amount);
  if (refusal === LeagueRefusal.None) markGiven(index);
  return refusal;
}

/** The caller commits. */
export function buyAnother(gift: u32): LeagueRefusal {
  const price = priceOfAnother(gift);
  if (price === 0) return LeagueRefusal.NotStocked;
  const refusal = price > money() ? LeagueRefusal.TooDear : handOver(Gift.of(gift), 1);
  if (refusal === LeagueRefusal.None) setMoney(money() - price);
  return refusal;
}
