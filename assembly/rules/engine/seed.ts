import { battle } from "../../gen1/battle/state";

export function currentSeed(): u32 {
  return battle.seed;
}

export function reseed(seed: u32): void {
  battle.seed = seed;
}
