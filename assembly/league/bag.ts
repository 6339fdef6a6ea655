// The bag between battles: medicine, stones, tonics and machines.
import { itemMoveSlotOf, itemOf, itemTargetOf } from "../battle/action";
import { BattleKind } from "../battle/ending";
import { MOVE_SLOTS, PP_UP_SHIFT, Status } from "../battle/member";
import { Refusal } from "../battle/refusal";
import { ItemId } from "../generated/rules";
import { isStone } from "../rules/growth";
import { isBattleItem, needsMoveSlot, needsTarget, useItemAtRest } from "../rules/items";
import { moveOfMachine } from "../rules/machines";
import { Member } from "../rules/party";
import { amountOf, party, removeItem } from "../rules/save";
import { memberOf } from "../rules/state";
import { enlistParty, refusalWhileBusy } from "./battle";
import { keepCondition } from "./condition";
import { offerStone } from "./evolution";
import { offerMove } from "./lessons";
import { LeagueRefusal } from "./refusal";
import { clearRewards } from "./rewards";
import { giveTonic, isTonic } from "./tonics";

export function isForBetweenBattles(item: u32): bool {
  return isStone(item) || needsTarget(item) || isTonic(item) || moveOfMachine(item) !== 0;
}

/** Why an item cannot be given to anybody between battles. */
export function refusalToUse(item: u32): LeagueRefusal {
  if (amountOf(item) === 0) return LeagueRefusal.NotInBag;
  if (isForBetweenBattles(item)) return refusalWhileBusy();
  return isBattleItem(item) ? LeagueRefusal.OnlyInBattle : LeagueRefusal.OnlyOnCartridge;
}

/** Whether the item's action also names a move slot, as `needsMoveSlot` says for a battle. */
export function isForOneMove(item: u32): bool {
  return needsMoveSlot(item) || item === ItemId.PPUp;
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

/**
 * Takes an `itemAction`. A stone leaves an evolution waiting, and a machine a lesson if the member has four moves. Each is
 * used up only if that goes ahead.
 */
export function useBetweenBattles(action: u32): LeagueRefusal {
  const item = itemOf(action);
  const refusal = refusalToUse(item);
  if (refusal !== LeagueRefusal.None) return refusal;
  const slot = itemTargetOf(action);
  if (slot >= party.count) return LeagueRefusal.NoEffect;
  clearRewards();
  if (moveOfMachine(item) !== 0) return offerMove(slot, moveOfMachine(item), item);
  if (isTonic(item)) return giveTonic(item, slot, itemMoveSlotOf(action));
  return isStone(item) ? offerStone(slot, item) : giveMedicine(action);
}
