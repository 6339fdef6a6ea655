// Held items that act by themselves. The others are found where they change a chance or a damage.

import { ItemChange } from "../../battle/events";
import { MOVE_SLOTS, PP_MASK, Status } from "../../battle/member";
import { ItemId, MoveId, TURN_END_ITEMS } from "../../generated/rules";
import { Word } from "../../generated/wording";
import { boost, recomputeWorkingStats } from "./effects/stages";
import { restore, Share, shareOf } from "./health";
import { reportLine, showItem } from "./report";
import { Fighter, Stat, Volatile } from "./state";

export const ANY_STATUS: u32 = 0xff;
export const MYSTERY_BERRY_PP: u32 = 5;

export class Held {
  @inline
  static triggerBerserkGenes(): void {
    if (Fighter.of(1).item === <u8>ItemId.BerserkGene) goBerserk(Fighter.of(1));
    if (Fighter.of(0).item === <u8>ItemId.BerserkGene) goBerserk(Fighter.of(0));
  }

  /** 1 or 0. */
  @inline
  static actsAtTurnEnd(item: u32): u32 {
    return (<u32>load<u8>(TURN_END_ITEMS + (item >> 3)) >> (item & 7)) & 1;
  }

  @inline
  static mayNeedBerry(holder: Fighter): bool {
    return ((holder.volatiles & Volatile.Confused) | holder.status) !== 0 || <u32>holder.hp * 2 < holder.maxHp;
  }
}

export function hpInBerry(item: u32): u32 {
  if (item === ItemId.Berry) return 10;
  if (item === ItemId.BerryJuice) return 20;
  return item === ItemId.GoldBerry ? 30 : 0;
}

export function statusCuredByBerry(item: u32): u32 {
  if (item === ItemId.PSNCureBerry) return Status.Poison;
  if (item === ItemId.IceBerry) return Status.Burn;
  if (item === ItemId.BurntBerry) return Status.Freeze;
  if (item === ItemId.MintBerry) return Status.Sleep;
  if (item === ItemId.PRZCureBerry) return Status.Paralysis;
  return item === ItemId.MiracleBerry ? ANY_STATUS : 0;
}

/** Returns whether it had one for its status. */
export function eatStatusBerry(holder: Fighter): bool {
  const cured = statusCuredByBerry(holder.item);
  if (!(holder.status & cured)) return false;
  holder.setStatus(Status.None);
  holder.lose(Volatile.Toxic | Volatile.Nightmare | (cured === ANY_STATUS ? Volatile.Confused : 0));
  recomputeWorkingStats(holder);
  reportLine(holder, Word.RecoversByItem, showItem(holder, ItemChange.UsedUp));
  return true;
}

export function eatConfusionBerry(holder: Fighter): void {
  if (holder.item !== <u8>ItemId.BitterBerry && holder.item !== <u8>ItemId.MiracleBerry) return;
  holder.lose(Volatile.Confused);
  reportLine(holder, Word.ItemClearsHead, showItem(holder, ItemChange.UsedUp));
}

export function eatBerry(holder: Fighter): void {
  if (<u32>holder.hp * 2 < holder.maxHp && hpInBerry(holder.item) !== 0) {
    restore(holder, hpInBerry(holder.item));
    reportLine(holder, Word.RecoversByItem, showItem(holder, ItemChange.UsedUp));
  }
  if (holder.status !== 0) eatStatusBerry(holder);
  if (holder.has(Volatile.Confused)) eatConfusionBerry(holder);
}

export function eatLeftovers(holder: Fighter): void {
  if (holder.hp === holder.maxHp) return;
  restore(holder, shareOf(holder, Share.Sixteenth));
  reportLine(holder, Word.Nibbles, showItem(holder, ItemChange.Shown));
}

/** It goes by the party's moves, whatever Transform or Mimic has put in their place. */
export function eatMysteryBerry(holder: Fighter): void {
  for (let slot: u32 = 0; slot < MOVE_SLOTS; slot++) {
    const move = holder.moves[slot];
    if (move === MoveId.None || holder.pp[slot] & PP_MASK) continue;
    const gain = move === MoveId.Sketch ? 1 : MYSTERY_BERRY_PP;
    holder.pp[slot] += gain;
    if (holder.currentMoves[slot] === move && !holder.has(Volatile.Transformed)) holder.currentPp[slot] += gain;
    reportLine(holder, Word.ItemRestoresPp, showItem(holder, ItemChange.UsedUp));
    return;
  }
}

function goBerserk(holder: Fighter): void {
  reportLine(holder, Word.ItemTakesHold, showItem(holder, ItemChange.UsedUp));
  boost(holder, Stat.Attack, 2);
  if (holder.has(Volatile.Confused)) return;
  // Quirk: no turns are rolled, so it lasts as long as the side's last confusion had left, or else for 256.
  holder.gain(Volatile.Confused);
  reportLine(holder, Word.BecomesConfused);
}
