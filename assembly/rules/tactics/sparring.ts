// Two members face to face outside any battle, to reckon what each would do to the other.

import { MOVE_SLOTS } from "../../battle/member";
import { ALL_STAGES_NEUTRAL, Fighter, Member } from "../../gen1/battle/state";
import { Move } from "../../gen1/tables/moves";
import { Species } from "../../gen1/tables/species";
import { expectedDamageAtRest } from "../../gen1/tactics/expected-damage";
import { estimateWorkingStats } from "../../gen1/tactics/secrets";
import { Effect } from "../../generated/rules";

export { HP_UNIT_SHIFT } from "../../gen1/tactics/expected-damage";

const FIGHTER_BYTES: u32 = (offsetof<Fighter>() + 7) & ~7;
const SPARRERS: usize = memory.data(2 * FIGHTER_BYTES, 8);

function sparrer(side: u32): Fighter {
  return changetype<Fighter>(SPARRERS + side * FIGHTER_BYTES);
}

/** Puts a copy of a member on one of the two sides, and returns the copy. */
export function spar(side: u32, member: Member): Member {
  const fighter = sparrer(side);
  fighter.copyFrom(member);
  fighter.shape = member.species;
  fighter.packedTypes = Species.of(member.species).packedTypes;
  fighter.packedStages = ALL_STAGES_NEUTRAL;
  estimateWorkingStats(fighter);
  return fighter;
}

/** As `expectedDamage`, but nothing for a move that costs the user its life. */
export function sparringDamage(side: u32, id: u32): u32 {
  const move = Move.of(id);
  if (id === 0 || move.effect === <u8>Effect.Explode) return 0;
  return expectedDamageAtRest(sparrer(side), sparrer(side ^ 1), move);
}

export function hardestHit(side: u32): u32 {
  let most: u32 = 0;
  for (let slot: u32 = 0; slot < MOVE_SLOTS; slot++) most = max(most, sparringDamage(side, sparrer(side).moves[slot]));
  return most;
}

export function expYieldOf(species: u32): u32 {
  return Species.of(species).expYield;
}

export function catchRateOf(species: u32): u32 {
  return Species.of(species).catchRate;
}
