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
import { raiseStage, recomputeWorkingStats } from "./effects/stages";
import { heal } from "./health";
import { ANY_STATUS, hpInBerry, MYSTERY_BERRY_PP, statusCuredByBerry } from "./held-items";
import { endBattle } from "./outcome";
import { reportLine, reportLineOfMember } from "./report";
import { battle, Fighter, Member, Stat, Volatile } from "./state";

const ALL: u32 = 0xffff;

function hpRestoredBy(item: u32): u32 {
  if (item === ItemId.Potion || item === ItemId.RageCandyBar) return 20;
  if (item === ItemId.SuperPotion || item === ItemId.FreshWater || item === ItemId.EnergyPowder) return 50;
  if (item === ItemId.SodaPop) return 60;
  if (item === ItemId.Lemonade) return 80;
  if (item === ItemId.MoomooMilk) return 100;
  if (item === ItemId.HyperPotion || item === ItemId.EnergyRoot) return 200;
  return item === ItemId.MaxPotion || item === ItemId.FullRestore ? ALL : hpInBerry(item);
}

/** `ANY_STATUS` cures confusion too. */
function statusCuredBy(item: u32): u32 {
  if (item === ItemId.Antidote) return Status.Poison;
  if (item === ItemId.BurnHeal) return Status.Burn;
  if (item === ItemId.IceHeal) return Status.Freeze;
  if (item === ItemId.Awakening) return Status.Sleep;
  if (item === ItemId.ParalyzeHeal) return Status.Paralysis;
  const curesAll = item === ItemId.FullHeal || item === ItemId.FullRestore || item === ItemId.HealPowder;
  return curesAll ? ANY_STATUS : statusCuredByBerry(item);
}

function ppRestoredBy(item: u32): u32 {
  if (item === ItemId.MysteryBerry) return MYSTERY_BERRY_PP;
  if (item === ItemId.Ether || item === ItemId.Elixir) return 10;
  return item === ItemId.MaxEther || item === ItemId.MaxElixir ? ALL : 0;
}

function volatileGivenBy(item: u32): u32 {
  if (item === ItemId.XAccuracy) return Volatile.XAccuracy;
  if (item === ItemId.GuardSpec) return Volatile.Mist;
  return item === ItemId.DireHit ? Volatile.FocusEnergy : 0;
}

function revives(item: u32): bool {
  return item === ItemId.Revive || item === ItemId.MaxRevive || item === ItemId.RevivalHerb;
}

export function raisesStat(item: u32): bool {
  return item === ItemId.XAttack || item - ItemId.XDefend <= <u32>(ItemId.XSpecial - ItemId.XDefend);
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
  return item === ItemId.Ether || item === ItemId.MaxEther || item === ItemId.MysteryBerry;
}

export function isBattleItem(item: u32): bool {
  if (item === ItemId.BitterBerry) return true;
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

function endsConfusion(user: Fighter, action: u32): bool {
  const item = itemOf(action);
  const reachesField = statusCuredBy(item) === ANY_STATUS && itemTargetOf(action) === user.activeSlot;
  return user.has(Volatile.Confused) && (reachesField || item === ItemId.BitterBerry);
}

export function refusalOfItem(user: Fighter, action: u32): Refusal {
  const item = itemOf(action);
  if (!isBattleItem(item)) return refuse(Refusal.UnknownItem, item);
  if (isForWildBattles(item) && battle.kind !== <u8>BattleKind.Wild) return refuse(Refusal.ItemNotHere, item);
  if (endsConfusion(user, action)) return Refusal.None;
  if (item === ItemId.BitterBerry || user.has(volatileGivenBy(item))) return refuse(Refusal.ItemNoEffect, item);
  if (!needsTarget(item)) return Refusal.None;
  if (itemTargetOf(action) >= user.partySize) return refuse(Refusal.IllegalAction, action);
  return wouldHelp(user.member(itemTargetOf(action)), action) ? Refusal.None : refuse(Refusal.ItemNoEffect, item);
}

function cure(user: Fighter, slot: u32): void {
  if (slot !== user.activeSlot) {
    user.bench(slot).status = <u8>Status.None;
    if (recording) pushEvent(EventKind.Status, user, Status.None, 0, 0, 0).slot = slot;
  } else {
    user.setStatus(Status.None);
    user.lose(Volatile.Toxic | Volatile.Nightmare);
    recomputeWorkingStats(user);
  }
  reportLineOfMember(user, slot, Word.IsCured);
}

function restorePp(user: Fighter, action: u32): void {
  const slot = itemTargetOf(action);
  const member = user.member(slot);
  const isOnField = slot === user.activeSlot && !user.has(Volatile.Transformed);
  for (let move: u32 = 0; move < MOVE_SLOTS; move++) {
    member.pp[move] += ppGain(member, move, action);
    if (isOnField && user.currentMoves[move] === member.moves[move]) user.currentPp[move] = member.pp[move];
  }
  reportLineOfMember(user, slot, Word.RegainsPp);
}

function treat(user: Fighter, action: u32): void {
  const item = itemOf(action);
  const slot = itemTargetOf(action);
  const member = user.member(slot);
  if (member.hp === 0 || (hpRestoredBy(item) > 0 && member.hp < member.maxHp)) {
    const half = max<u32>(member.maxHp >> 1, 1);
    heal(user, slot, item === ItemId.Revive ? half : revives(item) ? ALL : hpRestoredBy(item));
    user.standing |= 1 << (<u8>slot);
    reportLineOfMember(user, slot, Word.RegainsHealth);
  }
  if (member.status & statusCuredBy(item)) cure(user, slot);
}

export function useItem(user: Fighter, action: u32): void {
  const item = itemOf(action);
  if (recording) pushEvent(EventKind.Item, user, item, 0, 0, 0);
  reportLine(user, Word.TrainerUsesItem, item);
  if (isBall(item)) throwBall(item, user.foe);
  else if (ppRestoredBy(item) > 0) restorePp(user, action);
  else if (needsTarget(item)) treat(user, action);
  else if (raisesStat(item))
    raiseStage(user, item === ItemId.XAttack ? Stat.Attack : Stat.Defense + item - ItemId.XDefend, 1);
  else if (item === ItemId.PokeDoll) endBattle(EndReason.Run, NOBODY);
  else user.gain(volatileGivenBy(item));
  if (!endsConfusion(user, action)) return;
  user.lose(Volatile.Confused);
  reportLine(user, Word.ConfusionEnds);
}

/** For a member of side 0, in a battle that has not started. */
export function useItemAtRest(action: u32): Refusal {
  const refusal = refusalOfItem(Fighter.of(0), action);
  if (refusal === Refusal.None) useItem(Fighter.of(0), action);
  return refusal;
}
