// A change to a member's record must also reach the member in the battle, which carries its own wear.

import { MOVE_SLOTS } from "../battle/member";
import { MoveId } from "../generated/rules";
import { GENERATION, Member, STAT_COUNT } from "../rules/party";
import { grownHp, party } from "../rules/save";
import { memberOf, refreshMember } from "../rules/state";
import { maxPp } from "../rules/tables";
import { keepCondition, syncParty, wornMember } from "./condition";
import { recordGrowth } from "./replay";
import { isBattling } from "./solo-battle";

/** The member as it is in battle. Take it before changing its record, and hand it to `catchUp` afterwards. */
export function liveMember(slot: u32): Member {
  if (!isBattling()) syncParty();
  return shownMember(slot);
}

/** As `liveMember`, for a party that has been welcomed. */
export function shownMember(slot: u32): Member {
  return isBattling() ? memberOf(0, slot) : wornMember(slot);
}

export function catchUp(slot: u32, member: Member): void {
  const record = party.record(slot);
  member.hp = <u16>grownHp(member.hp, member.maxHp, record.stats[0]);
  member.level = <u8>record.level;
  if (GENERATION > 1) member.happiness = <u8>record.happiness;
  for (let stat: u32 = 0; stat < STAT_COUNT; stat++) member.stats[stat] = record.stats[stat];
  for (let move: u32 = 0; move < MOVE_SLOTS; move++) {
    if (member.moves[move] === record.moves[move]) continue;
    member.moves[move] = record.moves[move];
    member.pp[move] = record.pp[move];
  }
  if (isBattling()) {
    refreshMember(0, slot);
    recordGrowth(slot, member);
  } else {
    keepCondition(slot, member);
  }
}

/** A move that Sketch has copied in the battle is the member's for good. */
export function keepSketches(slot: u32): void {
  const record = party.record(slot);
  const member = memberOf(0, slot);
  for (let move: u32 = 0; move < MOVE_SLOTS; move++) {
    if (record.moves[move] !== MoveId.Sketch || member.moves[move] === MoveId.Sketch) continue;
    record.moves[move] = member.moves[move];
    record.pp[move] = maxPp(member.moves[move], 0);
  }
}
