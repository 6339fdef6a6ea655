// Filling in what a view leaves out, from what any player could look up.

import { MAX_STAT } from "../../gen1/battle/effects/stages";
import { Member } from "../../gen1/battle/state";
import { computeStat, STAT_COUNT } from "../../gen1/battle/stats";

export const MIDDLING_DVS: u32 = 0x8888;

/** How far max HP, which everybody can see, is above that of an untrained member. */
export function trainingOf(member: Member): u32 {
  return max<i32>(<i32>member.maxHp - computeStat(member.species, member.level, MIDDLING_DVS, 0, 0), 0);
}

/** Sets a member's stats to those of a middling one of its species, as well trained as its max HP suggests. */
export function estimateStats(member: Member): void {
  const training = trainingOf(member);
  for (let stat: u32 = 1; stat < STAT_COUNT; stat++) {
    member.stats[stat] = min(computeStat(member.species, member.level, MIDDLING_DVS, 0, stat) + training, MAX_STAT);
  }
}
