// The owner's party, healed, for a battle in which nobody checks it.

import { PARTY_LIMIT } from "../battle/member";
import { NICKNAME_LIMIT, nicknameOf } from "../battle/nicknames";
import { TEXT_HEADER, Text } from "../core/text";
import { Build } from "../rules/party";
import { enlistBuild } from "../rules/setup";
import { readOwnMember } from "./owner";

export const ownBuild: Build = changetype<Build>(memory.data(offsetof<Build>(), 4));
export const ownNickname: Text = Text.over(memory.data(TEXT_HEADER + NICKNAME_LIMIT), NICKNAME_LIMIT);

/** Fills `ownBuild` and `ownNickname`, or says that the slot is empty. */
export function readOwn(slot: u32): bool {
  return slot < PARTY_LIMIT && readOwnMember(slot, ownBuild, ownNickname.clear());
}

export function ownPartySize(): u32 {
  let size: u32 = 0;
  while (readOwn(size)) size++;
  return size;
}

export function ownTopLevel(): u32 {
  let top: u32 = 0;
  for (let slot: u32 = 0; readOwn(slot); slot++) top = max<u32>(top, ownBuild.level);
  return top;
}

export function enlistOwn(side: u32, keepsPpUps: bool): void {
  for (let slot: u32 = 0; readOwn(slot); slot++) {
    if (!keepsPpUps) ownBuild.packedPp = 0;
    enlistBuild(side, ownBuild);
    nicknameOf(side, slot).text(ownNickname);
  }
}
