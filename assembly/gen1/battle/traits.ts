// Generation 1 has no gender, shininess, Hidden Power or happiness, so any build has what a team's text asks for.
import { Build } from "./stats";

export const TYPES_OF_HIDDEN_POWER: u32 = 0;

export function hasTraits(_build: Build, _gender: u32, _isToShine: bool, _hiddenType: u32): bool {
  return true;
}

export function setHappiness(_build: Build, _happiness: u32): void {}
