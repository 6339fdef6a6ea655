// The items that improve a member for good: vitamins, PP Up and Rare Candy.

import { MOVE_SLOTS, PP_MASK, PP_UP_SHIFT } from "../battle/member";
import { Occasion } from "../battle/occasion";
import { ItemId } from "../generated/rules";
import { gainHappiness } from "../rules/growth";
import { party, removeItem } from "../rules/save";
import { maxPp } from "../rules/tables";
import { keepCondition } from "./condition";
import { grantLevel } from "./experience";
import { liveMember } from "./growth";
import { LeagueRefusal } from "./refusal";

const STAT_EXP_OF_VITAMIN: u32 = 2560;
const MOST_FROM_VITAMINS: u32 = 10 * STAT_EXP_OF_VITAMIN;
const MOST_PP_UPS: u32 = 3;
const LAST_VITAMIN: u32 = 4;

/** Its place in a record's stat exp, or more than `LAST_VITAMIN`. The first four have consecutive ids. */
function statOf(item: u32): u32 {
  if (item === ItemId.Calcium) return LAST_VITAMIN;
  return item - ItemId.HPUp < LAST_VITAMIN ? item - ItemId.HPUp : LAST_VITAMIN + 1;
}

export function isTonic(item: u32): bool {
  return statOf(item) <= LAST_VITAMIN || item === ItemId.RareCandy || item === ItemId.PPUp;
}

/** Quirk: HP does not rise with its maximum. */
function train(slot: u32, stat: u32): LeagueRefusal {
  const record = party.record(slot);
  if (record.statExp[stat] >= MOST_FROM_VITAMINS) return LeagueRefusal.NoEffect;
  const member = liveMember(slot);
  record.statExp[stat] = record.statExp[stat] + STAT_EXP_OF_VITAMIN;
  record.recomputeStats();
  record.hp = min(record.hp, record.stats[0]);
  member.hp = <u16>min<u32>(member.hp, record.stats[0]);
  gainHappiness(slot, Occasion.Vitamin);
  keepCondition(slot, member);
  return LeagueRefusal.None;
}

function withPpUp(ppByte: u32, gain: u32): u32 {
  return (ppByte & ~PP_MASK) + (1 << PP_UP_SHIFT) + min((ppByte & PP_MASK) + gain, PP_MASK);
}

/** A fifth of Sketch's one PP is nothing. */
function raisePp(slot: u32, moveSlot: u32): LeagueRefusal {
  const record = party.record(slot);
  const move = moveSlot < MOVE_SLOTS ? record.moves[moveSlot] : 0;
  const gain = move === 0 ? 0 : maxPp(move, 1) - maxPp(move, 0);
  if (gain === 0 || record.pp[moveSlot] >> PP_UP_SHIFT === MOST_PP_UPS) return LeagueRefusal.NoEffect;
  const member = liveMember(slot);
  record.pp[moveSlot] = withPpUp(record.pp[moveSlot], gain);
  member.pp[moveSlot] = withPpUp(member.pp[moveSlot], gain);
  keepCondition(slot, member);
  return LeagueRefusal.None;
}

/** It is used up unless it is refused. A candy may leave lessons and an evolution waiting. */
export function giveTonic(item: u32, slot: u32, moveSlot: u32): LeagueRefusal {
  let refusal: LeagueRefusal;
  if (item === ItemId.RareCandy) refusal = grantLevel(slot);
  else refusal = item === ItemId.PPUp ? raisePp(slot, moveSlot) : train(slot, statOf(item));
  if (refusal === LeagueRefusal.None) removeItem(item, 1);
  return refusal;
}
