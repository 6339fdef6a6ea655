// What a knock-out earns, by the cartridge's arithmetic.
import { Member } from "../gen1/battle/state";
import { MAX_LEVEL, STAT_COUNT } from "../gen1/battle/stats";
import { amountOf } from "../gen1/save/bag";
import { party } from "../gen1/save/draft";
import { expForLevel, levelForExp } from "../gen1/save/experience";
import { isStarterPikachu, isTraded } from "../gen1/save/members";
import { grownHp } from "../gen1/save/record";
import { friendship, setFriendship } from "../gen1/save/trainer";
import { Species } from "../gen1/tables/species";
import { ItemId } from "../generated/rules";
import { Word } from "../generated/wording";
import { holdsEvolution, offerEvolution } from "./evolution";
import { catchUp, liveMember } from "./growth";
import { offerLessons } from "./lessons";
import { obedienceWord, obedientLevel } from "./obedience";
import { progress } from "./progress";
import { noteHold, noteReward, RewardKind } from "./rewards";

const MOST_STAT_EXP: u32 = 0xffff;

function boosted(exp: u32, applies: bool): u32 {
  return applies ? exp + (exp >> 1) : exp;
}

function befriendPikachu(): void {
  const before = friendship();
  setFriendship(before + (before < 100 ? 5 : before < 200 ? 3 : 2));
}

function raiseLevel(slot: u32, level: u32): void {
  const record = party.record(slot);
  const member = liveMember(slot);
  const oldLevel = record.level;
  record.level = level;
  record.recomputeStats();
  record.hp = grownHp(record.hp, member.maxHp, record.stats[0]);
  catchUp(slot, member);
  if (isStarterPikachu(slot)) befriendPikachu();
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
  const top = min(obedient, MAX_LEVEL - <u32>holdsEvolution(species, MAX_LEVEL));
  record.exp = max(min(before + points, expForLevel(species, top)), before);
  if (record.exp > before) noteReward(RewardKind.Exp, record.exp - before, slot);
  const level = min(levelForExp(species, record.exp), top);
  if (level > record.level) raiseLevel(slot, level);
  if (top < MAX_LEVEL && record.exp < before + points)
    noteHold(top === obedient ? obedienceWord(top) : Word.HeldEvolution, slot);
}

/** Quirk: the yield and the base stats are divided, and rounded down, before anything else. */
function giveShares(slots: u32, divisor: u32, defeated: Member, fromTrainer: bool): void {
  const species = Species.of(defeated.species);
  const points = ((<u32>species.expYield / divisor) * defeated.level) / 7;
  for (; slots !== 0; slots &= slots - 1) {
    const slot = ctz(slots);
    const statExp = party.record(slot).statExp;
    for (let stat: u32 = 0; stat < STAT_COUNT; stat++) {
      statExp[stat] = min(statExp[stat] + species.baseStats[stat] / divisor, MOST_STAT_EXP);
    }
    gainExp(slot, boosted(boosted(points, isTraded(slot)), fromTrainer));
  }
}

/** `tookPart` and `standing` have a bit for each member. */
export function shareExperience(defeated: Member, fromTrainer: bool, tookPart: u32, standing: u32): void {
  const earners = tookPart & standing;
  const hasExpAll = amountOf(ItemId.ExpAll) > 0;
  const divisor = max<u32>(popcnt(earners), 1) << (<u32>hasExpAll);
  giveShares(earners, divisor, defeated, fromTrainer);
  // Quirk: Exp. All divides what was already divided among those who fought, and counts the fainted.
  if (hasExpAll) giveShares(standing, divisor * party.count, defeated, fromTrainer);
}
