// Turns a view, in place, into one battle that it might stand for. Every guess is a roll of that battle's own dice.
// Only the opponent on the field is imagined, since a rollout ends when it is gone.

import { MOVE_SLOTS } from "../../battle/member";
import { Fighter, Member, SEEN, Volatile } from "../../gen1/battle/state";
import { computeStat } from "../../gen1/battle/stats";
import { MOVE_COUNT } from "../../gen1/tables/moves";
import { SPECIES_COUNT } from "../../gen1/tables/species";
import { imagineSecrets, rollUpTo } from "../../gen1/tactics/secrets";
import { estimateStats, MIDDLING_DVS, trainingOf } from "./estimate";

const GUESSED_PP: u32 = 0x0a0a0a0a;

/** A move that a member has used is likely among its best, so only one rival is invented for it. */
function imagineMoves(member: Member): void {
  let unknown: u32 = member.packedMoves === 0 ? MOVE_SLOTS : 1;
  for (let slot: u32 = 0; slot < MOVE_SLOTS && unknown > 0; slot++) {
    if (member.moves[slot] !== 0) continue;
    member.moves[slot] = rollUpTo(MOVE_COUNT - 1);
    unknown--;
  }
  member.packedPp = GUESSED_PP;
}

/** One that has not been seen is taken to be the equal of the team-mate that it replaces. */
function imagineReplacement(foe: Fighter): void {
  const next = foe.bench(ctz<u32>(foe.standing));
  if (!(next.revealed & SEEN)) {
    next.species = <u8>rollUpTo(SPECIES_COUNT);
    next.level = foe.level;
    next.maxHp = <u16>(computeStat(next.species, next.level, MIDDLING_DVS, 0, 0) + trainingOf(foe));
    next.hp = next.maxHp;
  }
  estimateStats(next);
  imagineMoves(next);
}

function imagineOpponent(foe: Fighter): void {
  imagineMoves(foe);
  for (let slot: u32 = 0; slot < MOVE_SLOTS; slot++) {
    if (foe.currentMoves[slot] === 0) foe.currentMoves[slot] = foe.moves[slot];
  }
  if (foe.has(Volatile.Transformed)) foe.packedCurrentMoves = foe.foe.packedMoves;
  foe.packedCurrentPp = GUESSED_PP;
}

export function imagineTheRest(own: Fighter): void {
  const foe = own.foe;
  if (foe.hp === 0) imagineReplacement(foe);
  else imagineOpponent(foe);
  imagineSecrets(own);
}
