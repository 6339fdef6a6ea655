import { MAX_LEVEL } from "../battle/member";
import { Species } from "../gen1/tables/species";
import { Growth } from "../generated/rules";

/** The least EXP of a level, on the species' own curve. The medium-slow curve starts below zero: that gives 0. */
export function expForLevel(species: u32, level: u32): u32 {
  const growth: i32 = Species.of(species).growth;
  const cube = level * level * level;
  if (growth === Growth.MediumFast) return cube;
  if (growth === Growth.Fast) return (4 * cube) / 5;
  if (growth === Growth.Slow) return (5 * cube) / 4;
  return max<i32>((6 * cube) / 5 - 15 * level * level + 100 * level - 140, 0);
}

export function levelForExp(species: u32, exp: u32): u32 {
  let level: u32 = 1;
  while (level < MAX_LEVEL && expForLevel(species, level + 1) <= exp) level++;
  return level;
}
