// What a member of the save's party learns and becomes.

import { TimeOfDay } from "../../core/time-of-day";
import { LESSON_LIMIT } from "../../generated/learnsets";
import { YELLOWS_DIFFERENCE_COUNT, YELLOWS_DIFFERENCES } from "../../generated/machines";
import { ItemId } from "../../generated/rules";
import { party } from "../../save/rosters";
import { cartridge } from "../save/draft";
import { isStarterPikachu } from "../save/pikachu";
import { evolutionOf, Learnset } from "../tables/learnsets";

export function isStone(item: u32): bool {
  if (item === ItemId.MoonStone || item === ItemId.LeafStone) return true;
  return item === ItemId.FireStone || item === ItemId.ThunderStone || item === ItemId.WaterStone;
}

export function refusesStones(slot: u32): bool {
  return isStarterPikachu(slot);
}

/** What a member would become at this level or with this stone, or 0. Pass 0 for the one that is not in question. */
export function evolutionOfMember(slot: u32, level: u32, stone: u32, _time: TimeOfDay): u32 {
  return evolutionOf(party.record(slot).species, level, stone);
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

/** Whether the open save's game disagrees with Red and Blue on whether a machine teaches a species this move. */
export function differsInThisGame(species: u32, move: u32): bool {
  for (let index: u32 = 0; cartridge.isYellow && index < YELLOWS_DIFFERENCE_COUNT; index++) {
    if (load<u16>(YELLOWS_DIFFERENCES + 2 * index) === (species | (move << 8))) return true;
  }
  return false;
}
