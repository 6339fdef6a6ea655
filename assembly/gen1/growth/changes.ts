// What a member of the save's party learns and becomes.

import { LESSON_LIMIT } from "../../generated/learnsets";
import { ItemId } from "../../generated/rules";
import { cartridge } from "../save/draft";
import { isStarterPikachu } from "../save/members";
import { Learnset } from "../tables/learnsets";

export function isStone(item: u32): bool {
  if (item === ItemId.MoonStone || item === ItemId.LeafStone) return true;
  return item === ItemId.FireStone || item === ItemId.ThunderStone || item === ItemId.WaterStone;
}

export function refusesStones(slot: u32): bool {
  return isStarterPikachu(slot);
}

/** A bit for each of a species' lessons, in the open save's edition, from level `first` to level `last`. */
export function lessonsBetween(species: u32, first: u32, last: u32): u32 {
  const learnset = Learnset.of(species);
  let lessons: u32 = 0;
  for (let index: u32 = 0; index < LESSON_LIMIT; index++) {
    const level: u32 = learnset.lesson(index, cartridge.isYellow).level;
    if (level >= first && level <= last) lessons |= 1 << index;
  }
  return lessons;
}

export function moveOfLesson(species: u32, index: u32): u32 {
  return Learnset.of(species).lesson(index, cartridge.isYellow).move;
}
