// What a member of the save's party learns and becomes.

import { TimeOfDay } from "../../core/time-of-day";
import { ItemId } from "../../generated/rules";
import { party } from "../../save/rosters";
import { cartridge } from "../save/draft";
import { Record } from "../save/record";
import { Evolution, EvolutionMethod, evolutionOf, Learnset } from "../tables/learnsets";

const HAPPINESS_TO_EVOLVE: u32 = 220;

export function isStone(item: u32): bool {
  if (item === ItemId.MoonStone || item === ItemId.SunStone || item === ItemId.LeafStone) return true;
  return item === ItemId.FireStone || item === ItemId.ThunderStone || item === ItemId.WaterStone;
}

/** In this generation an Everstone stops stones too. */
export function refusesStones(slot: u32): bool {
  return party.record(slot).item === ItemId.Everstone;
}

function isDue(evolution: Evolution, record: Record, level: u32, time: TimeOfDay): bool {
  const method: i32 = evolution.method;
  if (method === EvolutionMethod.Stone || method === EvolutionMethod.Trade) return false;
  if (method >= EvolutionMethod.Happiness) {
    const wrongTime = time === TimeOfDay.Night ? EvolutionMethod.HappinessByDay : EvolutionMethod.HappinessByNight;
    return record.happiness >= HAPPINESS_TO_EVOLVE && method !== wrongTime;
  }
  const lead: i32 = record.stats[1] - record.stats[2];
  const byStats =
    lead > 0 ? EvolutionMethod.MoreAttack : lead < 0 ? EvolutionMethod.MoreDefense : EvolutionMethod.EqualStats;
  return level >= evolution.needs && (method === EvolutionMethod.Level || method === byStats);
}

/** What a member would become at this level or with this stone, or 0. Pass 0 for the one that is not in question. */
export function evolutionOfMember(slot: u32, level: u32, stone: u32, time: TimeOfDay): u32 {
  const record = party.record(slot);
  if (stone !== 0) return evolutionOf(record.species, 0, stone);
  if (refusesStones(slot)) return 0;
  const learnset = Learnset.of(record.species);
  for (let index: u32 = 0; index < learnset.evolutionCount; index++) {
    if (isDue(learnset.evolution(index), record, level, time)) return learnset.evolution(index).into;
  }
  return 0;
}

/** A bit for each of a species' lessons, in the open save's game, from level `first` to level `last`. */
export function lessonsBetween(species: u32, first: u32, last: u32): u32 {
  const learnset = Learnset.of(species, !cartridge.isCrystal);
  let lessons: u32 = 0;
  for (let index: u32 = 0; index < learnset.lessonCount; index++) {
    const level: u32 = learnset.lesson(index).level;
    if (level >= first && level <= last) lessons |= 1 << index;
  }
  return lessons;
}

export function moveOfLesson(species: u32, index: u32): u32 {
  return Learnset.of(species, !cartridge.isCrystal).lesson(index).move;
}

/** The machines of Gold, Silver and Crystal teach the same species. */
export function differsInThisGame(_species: u32, _move: u32): bool {
  return false;
}
