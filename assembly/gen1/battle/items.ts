// What the bag's items do in a battle. The bag itself is the caller's.

import { itemMoveSlotOf, itemOf, itemTargetOf } from "../../battle/action";
import { BattleKind, EndReason, NOBODY } from "../../battle/ending";
import { EventKind, pushEvent, recording } from "../../battle/events";
import { MOVE_SLOTS, PP_MASK, PP_UP_SHIFT, Status } from "../../battle/member";
import { Refusal, refuse } from "../../battle/refusal";
import { ItemId } from "../../generated/rules";
import { Word } from "../../generated/wording";
import { maxPp } from "../tables/moves";
import { isBall, throwBall } from "./catching";
import { raiseStage } from "./effects/stages";
import { heal } from "./health";
import { endBattle } from "./outcome";
import { reportLine, reportLineOfMember } from "./report";
import { battle, Fighter, Member, Volatile } from "./state";

const ALL: u32 = 0xffff;

function hpRestoredBy(item: u32): u32 {
  if (item === ItemId.Potion) return 20;
  if (item === ItemId.SuperPotion || item === ItemId.FreshWater) return 50;
  if (item === ItemId.SodaPop) return 60;
  if (item === ItemId.Lemonade) return 80;
  if (item === ItemId.HyperPotion) return 200;
  return item === ItemId.MaxPotion || item === ItemId.FullRestore ? ALL : 0;
}

function statusCuredBy(item: u32): u32 {
  if (item === ItemId.Antidote) return Status.Poison;
  if (item === ItemId.BurnHeal) return Status.Burn;
  if (item === ItemId.IceHeal) return Status.Freeze;
  if (item === ItemId.Awakening) return Status.Sleep;
  if (item === ItemId.ParalyzeHeal) return Status.Paralysis;
  return item === ItemId.FullHeal || item === ItemId.FullRestore ? ALL : 0;
}

function ppRestoredBy(item: u32): u32 {
  if (item === ItemId.Ether || item === ItemId.Elixir) return 10;
  return item === ItemId.MaxEther || item === ItemId.MaxElixir ? ALL : 0;
}

function volatileGivenBy(item: u32): u32 {
  if (item === ItemId.XAccuracy) return Volatile.XAccuracy;
  if (item === ItemId.GuardSpec) return Volatile.Mist;
  return item === ItemId.DireHit ? Volatile.FocusEnergy : 0;
}

function revives(item: u32): bool {
  return item === ItemId.Revive || item === ItemId.MaxRevive;
}

export function raisesStat(item: u32): bool {
  return item - ItemId.XAttack <= <u32>(ItemId.XSpecial - ItemId.XAttack);
}

function isForWildBattles(item: u32): bool {
  return isBall(item) || item === ItemId.PokeDoll;
}

/** Whether the item's action names a member. */
export function needsTarget(item: u32): bool {
  return (hpRestoredBy(item) | statusCuredBy(item) | ppRestoredBy(item)) !== 0 || revives(item);
}

/** Whether the item's action also names a move slot. */
export function needsMoveSlot(item: u32): bool {
  return item === ItemId.Ether || item === ItemId.MaxEther;
}

export function isBattleItem(item: u32): bool {
  return needsTarget(item) || isForWildBattles(item) || raisesStat(item) || volatileGivenBy(item) !== 0;
}

/** How much the action would add to one slot. */
function ppGain(member: Member, slot: u32, action: u32): u32 {
  const item = itemOf(action);
  if (needsMoveSlot(item) && slot !== itemMoveSlotOf(action)) return 0;
  const byte = member.pp[slot];
  const missing: i32 = maxPp(member.moves[slot], byte >> PP_UP_SHIFT) - (byte & PP_MASK);
  return min<u32>(max(missing, 0), ppRestoredBy(item));
}

function wouldHelp(member: Member, action: u32): bool {
  const item = itemOf(action);
  for (let slot: u32 = 0; slot < MOVE_SLOTS; slot++) if (ppGain(member, slot, action) > 0) return true;
  if (member.hp === 0) return revives(item);
  return (hpRestoredBy(item) > 0 && member.hp < member.maxHp) || (member.status & statusCuredBy(item)) !== 0;
}

export function refusalOfItem(user: Fighter, action: u32): Refusal {
  const item = itemOf(action);
  if (!isBattleItem(item)) return refuse(Refusal.UnknownItem, item);
  if (isForWildBattles(item) && battle.kind !== <u8>BattleKind.Wild) return refuse(Refusal.ItemNotHere, item);
  if (user.has(volatileGivenBy(item))) return refuse(Refusal.ItemNoEffect, item);
  if (!needsTarget(item)) return Refusal.None;
  if (itemTargetOf(action) >= user.partySize) return refuse(Refusal.IllegalAction, action);
  return wouldHelp(user.member(itemTargetOf(action)), action) ? Refusal.None : refuse(Refusal.ItemNoEffect, item);
}

function cure(user: Fighter, slot: u32, resetsStats: bool): void {
  if (slot !== user.activeSlot) {
    user.bench(slot).status = <u8>Status.None;
    if (recording) pushEvent(EventKind.Status, user, Status.None, 0, 0, 0).slot = slot;
  } else {
    user.setStatus(Status.None);
    if (resetsStats) {
      // Quirk: the party's stats come back as they are, which undoes the stages' work along with the penalty.
      user.packedWorking = user.packedPartyStats;
      user.lose(Volatile.Toxic);
    }
  }
  reportLineOfMember(user, slot, Word.IsCured);
}

function treat(user: Fighter, action: u32): void {
  const item = itemOf(action);
  const slot = itemTargetOf(action);
  const member = user.member(slot);
  if (ppRestoredBy(item) > 0) {
    for (let move: u32 = 0; move < MOVE_SLOTS; move++) member.pp[move] += ppGain(member, move, action);
    if (slot === user.activeSlot) user.packedCurrentPp = member.packedPp;
    reportLineOfMember(user, slot, Word.RegainsPp);
    return;
  }
  const heals = member.hp === 0 || (hpRestoredBy(item) > 0 && member.hp < member.maxHp);
  if (heals) {
    const half = max<u32>(member.maxHp >> 1, 1);
    heal(user, slot, item === ItemId.Revive ? half : item === ItemId.MaxRevive ? ALL : hpRestoredBy(item));
    user.standing |= 1 << (<u8>slot);
    reportLineOfMember(user, slot, Word.RegainsHealth);
  }
  // Quirk: a Full Restore that also heals leaves the penalty of a burn or paralysis in place.
  if (member.status & statusCuredBy(item)) cure(user, slot, !heals);
}

export function useItem(user: Fighter, action: u32): void {
  const item = itemOf(action);
  if (recording) pushEvent(EventKind.Item, user, item, 0, 0, 0);
  reportLine(user, Word.TrainerUsesItem, item);
  if (isBall(item)) throwBall(item, user.foe);
  else if (needsTarget(item)) treat(user, action);
  else if (raisesStat(item)) raiseStage(user, item - ItemId.XAttack, 1);
  else if (item === ItemId.PokeDoll) endBattle(EndReason.Run, NOBODY);
  else user.gain(volatileGivenBy(item));
  if (user.has(Volatile.Trapping) && --user.turnsLeft === 0) user.lose(Volatile.Trapping);
}

/** For a member of side 0, in a battle that has not started. */
export function useItemAtRest(action: u32): Refusal {
  const refusal = refusalOfItem(Fighter.of(0), action);
  if (refusal === Refusal.None) useItem(Fighter.of(0), action);
  return refusal;
}
