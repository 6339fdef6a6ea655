// The items that improve a member for good: vitamins, PP Up and Rare Candy. Slots are those of `party`.

import { PP_MASK, PP_UP_SHIFT } from "../../battle/member";
import { ItemId, MoveId } from "../../generated/rules";
import { grantLevel } from "../../league/experience";
import { party, Record } from "../../rules/save";
import { maxPp } from "../../rules/tables";
import { Mood } from "../facts";
import { changeMood, placeOfSlot } from "../members";
import { carried, surrenderItem } from "../pack";
import { tellLeagueTheTime } from "../wild/fight";

const STAT_EXP_OF_VITAMIN: u32 = 2560;
const MOST_FROM_VITAMINS: u32 = 10 * STAT_EXP_OF_VITAMIN;
const MOST_PP_UPS: u32 = 3;
/** In the order of a record's stat exp. */
const VITAMINS: StaticArray<u8> = [
  <u8>ItemId.HPUp,
  <u8>ItemId.Protein,
  <u8>ItemId.Iron,
  <u8>ItemId.Carbos,
  <u8>ItemId.Calcium,
];

function statOf(item: u32): i32 {
  return VITAMINS.indexOf(<u8>item);
}

export function isTonic(item: u32): bool {
  return statOf(item) >= 0 || item === ItemId.RareCandy || isForOneMove(item);
}

export function isForOneMove(item: u32): bool {
  return item === ItemId.PPUp;
}

function train(slot: u32, stat: u32): bool {
  const record = party.record(slot);
  if (record.statExp[stat] >= MOST_FROM_VITAMINS) return false;
  record.statExp[stat] = record.statExp[stat] + STAT_EXP_OF_VITAMIN;
  record.recomputeStats();
  changeMood(placeOfSlot(slot), Mood.Dosed);
  return true;
}

function raisePp(record: Record, moveSlot: u32): bool {
  const move = record.moves[moveSlot];
  const ups = record.pp[moveSlot] >> PP_UP_SHIFT;
  if (move === 0 || move === MoveId.Sketch || ups === MOST_PP_UPS) return false;
  const gain = maxPp(move, ups + 1) - maxPp(move, ups);
  record.pp[moveSlot] = ((ups + 1) << PP_UP_SHIFT) | min((record.pp[moveSlot] & PP_MASK) + gain, PP_MASK);
  return true;
}

/** Returns whether it did anything, and so was used up. A candy may leave lessons and an evolution waiting. */
export function giveTonic(item: u32, slot: u32, moveSlot: u32): bool {
  if (carried(item) === 0 || slot >= party.count) return false;
  tellLeagueTheTime();
  let isUsed: bool;
  if (item === ItemId.RareCandy) isUsed = grantLevel(slot);
  else isUsed = isForOneMove(item) ? raisePp(party.record(slot), moveSlot) : train(slot, statOf(item));
  return isUsed && surrenderItem(item);
}
