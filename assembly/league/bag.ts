// The bag between battles: medicine and stones.
import { itemOf, itemTargetOf } from "../battle/action";
import { BattleKind } from "../battle/ending";
import { MOVE_SLOTS, PP_UP_SHIFT, Status } from "../battle/member";
import { Refusal } from "../battle/refusal";
import { isStone } from "../rules/growth";
import { isBattleItem, needsTarget, useItemAtRest } from "../rules/items";
import { Member } from "../rules/party";
import { amountOf, party, removeItem } from "../rules/save";
import { memberOf } from "../rules/state";
import { enlistParty, refusalWhileBusy } from "./battle";
import { keepCondition } from "./condition";
import { offerStone } from "./evolution";
import { LeagueRefusal } from "./refusal";
import { clearRewards } from "./rewards";

/** Why an item cannot be given to anybody between battles. */
export function refusalToUse(item: u32): LeagueRefusal {
  if (amountOf(item) === 0) return LeagueRefusal.NotInBag;
  if (isStone(item) || needsTarget(item)) return refusalWhileBusy();
  return isBattleItem(item) ? LeagueRefusal.OnlyInBattle : LeagueRefusal.OnlyOnCartridge;
}

/** The cartridge's player has paid for the medicine too, so what is stored gains from it where it can. */
function improveRecord(slot: u32, treated: Member): void {
  const record = party.record(slot);
  record.hp = max<u32>(record.hp, treated.hp);
  if (treated.hp > 0 && treated.status === <u8>Status.None) record.status = Status.None;
  for (let move: u32 = 0; move < MOVE_SLOTS; move++) {
    if (treated.pp[move] > record.pp[move] && treated.pp[move] >> PP_UP_SHIFT === record.pp[move] >> PP_UP_SHIFT)
      record.pp[move] = treated.pp[move];
  }
}

/** What medicine does is the battle core's rule, so it is given in a battle that never starts. */
function giveMedicine(action: u32): LeagueRefusal {
  const refusal = enlistParty(BattleKind.Trainer);
  if (refusal !== LeagueRefusal.None) return refusal;
  if (useItemAtRest(action) !== Refusal.None) return LeagueRefusal.NoEffect;
  removeItem(itemOf(action), 1);
  const slot = itemTargetOf(action);
  improveRecord(slot, memberOf(0, slot));
  keepCondition(slot, memberOf(0, slot));
  return LeagueRefusal.None;
}

/** Takes an `itemAction`. A stone leaves an evolution waiting, and is used up only if that goes ahead. */
export function useBetweenBattles(action: u32): LeagueRefusal {
  const item = itemOf(action);
  const refusal = refusalToUse(item);
  if (refusal !== LeagueRefusal.None) return refusal;
  if (itemTargetOf(action) >= party.count) return LeagueRefusal.NoEffect;
  clearRewards();
  return isStone(item) ? offerStone(itemTargetOf(action), item) : giveMedicine(action);
}
