// EXP, and all that follows from the levels that it brings.

import { MAX_LEVEL, PARTY_LIMIT } from "../battle/member";
import { Occasion } from "../battle/occasion";
import { Word } from "../generated/wording";
import { divideExperience, gainHappiness } from "../rules/growth";
import { Member, STAT_COUNT } from "../rules/party";
import { expForLevel, grownHp, holdIf, levelForExp, party } from "../rules/save";
import { keepCondition } from "./condition";
import { holdsEvolution, offerEvolution } from "./evolution";
import { catchUp, liveMember } from "./growth";
import { offerLessons } from "./lessons";
import { obedienceWord, obedientLevel } from "./obedience";
import { progress } from "./progress";
import { LeagueRefusal } from "./refusal";
import { noteHold, noteReward, RewardKind } from "./rewards";

const FORMER_STATS: usize = memory.data(PARTY_LIMIT * STAT_COUNT * sizeof<u16>(), 2);

function formerStat(slot: u32, stat: u32): usize {
  return FORMER_STATS + (slot * STAT_COUNT + stat) * sizeof<u16>();
}

function noteStats(): void {
  for (let slot: u32 = 0; slot < party.count; slot++) {
    for (let stat: u32 = 0; stat < STAT_COUNT; stat++)
      store<u16>(formerStat(slot, stat), party.record(slot).stats[stat]);
  }
}

/** By the last knock-out or Rare Candy. A stat that a save editor had raised can fall. */
export function statGain(slot: u32, stat: u32): i32 {
  return <i32>party.record(slot).stats[stat] - <i32>load<u16>(formerStat(slot, stat));
}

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

/** The highest level that a member may reach for now. An evolution that has to wait needs one more level-up. */
export function topLevelOf(slot: u32): u32 {
  return min(obedientLevel(slot), MAX_LEVEL - <u32>holdsEvolution(slot, MAX_LEVEL));
}

/** Why a `topLevelOf` is below the highest of all. */
function holdAt(slot: u32, top: u32): u32 {
  return top === obedientLevel(slot) ? obedienceWord(top) : Word.HeldEvolution;
}

function gainExp(slot: u32, points: u32): void {
  const record = party.record(slot);
  const species = record.species;
  // Other programs leave EXP below its level, which the cartridge would answer by lowering the level.
  const before = max(record.exp, expForLevel(species, record.level));
  const top = topLevelOf(slot);
  record.exp = max(min(before + points, expForLevel(species, top)), before);
  if (record.exp > before) noteReward(RewardKind.Exp, record.exp - before, slot);
  const level = min(levelForExp(species, record.exp), top);
  if (level > record.level) raiseLevel(slot, level);
  if (top < MAX_LEVEL && record.exp < before + points) noteHold(holdAt(slot, top), slot);
}

/** As a Rare Candy does. Quirk: the HP that the level brings revives a member that has fainted. */
export function grantLevel(slot: u32): LeagueRefusal {
  const record = party.record(slot);
  const level = record.level + 1;
  const top = topLevelOf(slot);
  if (level > MAX_LEVEL) return LeagueRefusal.NoEffect;
  if (level > top && holdIf(true, holdAt(slot, top))) return LeagueRefusal.Held;
  noteStats();
  let member = liveMember(slot);
  const oldMaxHp: i32 = member.maxHp;
  record.exp = max(record.exp, expForLevel(record.species, level));
  keepCondition(slot, member);
  raiseLevel(slot, level);
  member = liveMember(slot);
  const gain = max<i32>(member.maxHp - oldMaxHp, 1);
  if (record.hp === 0) record.hp = gain;
  if (member.hp === 0) member.hp = <u16>gain;
  keepCondition(slot, member);
  return LeagueRefusal.None;
}

/** `tookPart` and `standing` have a bit for each member. */
export function shareExperience(defeated: Member, fromTrainer: bool, tookPart: u32, standing: u32): void {
  noteStats();
  divideExperience(defeated, fromTrainer, tookPart, standing, gainExp);
}
