// EXP, and all that follows from the levels that it brings.

import { MAX_LEVEL } from "../battle/member";
import { Occasion } from "../battle/occasion";
import { Word } from "../generated/wording";
import { divideExperience, gainHappiness } from "../rules/growth";
import { Member } from "../rules/party";
import { expForLevel, grownHp, levelForExp, party } from "../rules/save";
import { holdsEvolution, offerEvolution } from "./evolution";
import { catchUp, liveMember } from "./growth";
import { offerLessons } from "./lessons";
import { obedienceWord, obedientLevel } from "./obedience";
import { progress } from "./progress";
import { clearRewards, noteHold, noteReward, RewardKind } from "./rewards";

function raiseLevel(slot: u32, level: u32): void {
  const record = party.record(slot);
  const member = liveMember(slot);
  const oldLevel = record.level;
  record.level = level;
  record.recomputeStats();
  record.hp = grownHp(record.hp, member.maxHp, record.stats[0]);
  gainHappiness(slot, Occasion.Level);
  catchUp(slot, member);
  progress.levels += level - oldLevel;
  noteReward(RewardKind.Level, level, slot);
  offerLessons(slot, oldLevel + 1);
  offerEvolution(slot);
}

function gainExp(slot: u32, points: u32): void {
  const record = party.record(slot);
  const species = record.species;
  // Other programs leave EXP below its level, which the cartridge would answer by lowering the level.
  const before = max(record.exp, expForLevel(species, record.level));
  const obedient = obedientLevel(slot);
  // An evolution that has to wait needs one more level-up.
  const top = min(obedient, MAX_LEVEL - <u32>holdsEvolution(slot, MAX_LEVEL));
  record.exp = max(min(before + points, expForLevel(species, top)), before);
  if (record.exp > before) noteReward(RewardKind.Exp, record.exp - before, slot);
  const level = min(levelForExp(species, record.exp), top);
  if (level > record.level) raiseLevel(slot, level);
  if (top < MAX_LEVEL && record.exp < before + points)
    noteHold(top === obedient ? obedienceWord(top) : Word.HeldEvolution, slot);
}

/** As a Rare Candy does, which also revives. Returns false if the member can grow no further. */
export function grantLevel(slot: u32): bool {
  const record = party.record(slot);
  const level = record.level + 1;
  const oldMaxHp = record.stats[0];
  if (level > obedientLevel(slot)) return false;
  clearRewards();
  record.exp = expForLevel(record.species, level);
  raiseLevel(slot, level);
  if (record.hp === 0) record.hp = max<i32>(record.stats[0] - oldMaxHp, 1);
  return true;
}

/** `tookPart` and `standing` have a bit for each member. */
export function shareExperience(defeated: Member, fromTrainer: bool, tookPart: u32, standing: u32): void {
  divideExperience(defeated, fromTrainer, tookPart, standing, gainExp);
}
