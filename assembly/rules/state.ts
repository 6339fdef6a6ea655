// The battle without its secrets hidden, which no screen reads: its bytes to copy or hash, its members, and its dice.
import { battle } from "../gen1/battle/state";

export { rollsDrawn, useTape } from "../battle/dice";
export { refreshMember } from "../gen1/battle/level-up";
export { memberOf, STATE, STATE_BYTES } from "../gen1/battle/state";

export function currentSeed(): u32 {
  return battle.seed;
}

export function reseed(seed: u32): void {
  battle.seed = seed;
}
