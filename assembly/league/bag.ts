// The bag between fights: medicine and stones.
import { itemOf, itemTargetOf } from "../gen1/battle/action";
import { isBattleItem, needsTarget, refusalOfItem, useItem } from "../gen1/battle/items";
import { Refusal } from "../gen1/battle/refusal";
import { BattleKind, Fighter, Member, MOVE_SLOTS, Status } from "../gen1/battle/state";
import { amountOf, removeItem } from "../gen1/save/bag";
import { party } from "../gen1/save/draft";
import { PP_UP_SHIFT } from "../gen1/tables/moves";
import { ItemId } from "../generated/rules";
import { keepCondition } from "./condition";
import { Denial } from "./denial";
import { offerStone } from "./evolution";
import { denialWhileBusy, enlistParty } from "./fight";
import { clearRewards } from "./rewards";

export function isStone(item: u32): bool {
  if (item === ItemId.MoonStone || item === ItemId.LeafStone) return true;
  return item === ItemId.FireStone || item === ItemId.ThunderStone || item === ItemId.WaterStone;
}

/** Why an item cannot be given to anybody between fights. */
export function denialOfItem(item: u32): Denial {
  if (amountOf(item) === 0) return Denial.NotInBag;
  if (isStone(item) || needsTarget(item)) return denialWhileBusy();
  return isBattleItem(item) ? Denial.OnlyInBattle : Denial.OnlyOnCartridge;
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
function giveMedicine(action: u32): Denial {
  const denial = enlistParty(BattleKind.Trainer);
  if (denial !== Denial.None) return denial;
  const side = Fighter.of(0);
  if (refusalOfItem(side, action) !== Refusal.None) return Denial.NoEffect;
  useItem(side, action);
  removeItem(itemOf(action), 1);
  const slot = itemTargetOf(action);
  improveRecord(slot, side.member(slot));
  keepCondition(slot, side.member(slot));
  return Denial.None;
}

/** Takes an `itemAction`. A stone leaves an evolution waiting, and is used up only if that goes ahead. */
export function useBetweenFights(action: u32): Denial {
  const item = itemOf(action);
  const denial = denialOfItem(item);
  if (denial !== Denial.None) return denial;
  if (itemTargetOf(action) >= party.count) return Denial.NoEffect;
  clearRewards();
  return isStone(item) ? offerStone(itemTargetOf(action), item) : giveMedicine(action);
}
