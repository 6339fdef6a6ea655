// What a team's text may ask of a build, beyond its stats and moves.
import { Type } from "../../generated/rules";
import { Build, genderOf, hiddenPowerType, isShiny } from "./stats";

/** Those after Normal. */
export const TYPES_OF_HIDDEN_POWER: u32 = Type.Dark;

/** `gender` is 1 for male and 2 for female. It and `hiddenType` are 0 if any will do. */
export function hasTraits(build: Build, gender: u32, isToShine: bool, hiddenType: u32): bool {
  if (gender !== 0 && gender !== <u32>genderOf(build.species, build.dvs)) return false;
  return (!isToShine || isShiny(build.dvs)) && (hiddenType === 0 || hiddenType === hiddenPowerType(build.dvs));
}

export function setHappiness(build: Build, happiness: u32): void {
  build.happiness = <u8>happiness;
}
