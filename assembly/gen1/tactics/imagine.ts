// Turns a view, in place, into one battle that it might stand for. Every guess is a roll of that battle's own dice.
// Only the opponent on the field is imagined, since a rollout ends when it faints.

import { MOVE_SLOTS, Status } from "../../battle/member";
import { roll } from "../battle/dice";
import { Fighter, Member, SEEN, Volatile } from "../battle/state";
import { computeStat } from "../battle/stats";
import { MOVE_COUNT } from "../tables/moves";
import { SPECIES_COUNT } from "../tables/species";
import { estimateStats, MIDDLING_DVS, trainingOf } from "./estimate";

const GUESSED_PP: u32 = 0x0a0a0a0a;

function rollUpTo(most: u32): u32 {
  return 1 + ((roll() * most) >> 8);
}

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

function imagineCounters(fighter: Fighter): void {
  if (fighter.volatiles !== 0) {
    fighter.turnsLeft = <u8>rollUpTo(2);
    fighter.confusionTurns = <u8>rollUpTo(4);
    fighter.disabledTurns = <u8>rollUpTo(6);
    fighter.substituteHp = <u8>(fighter.maxHp >> 2);
  }
  for (let slot: u32 = 0; slot < fighter.partySize; slot++) {
    const member = fighter.member(slot);
    if (member.status & Status.Sleep) member.status = <u8>rollUpTo(5);
  }
}

export function imagineTheRest(own: Fighter): void {
  const foe = own.foe;
  if (foe.hp === 0) imagineReplacement(foe);
  else imagineOpponent(foe);
  imagineCounters(own);
  imagineCounters(foe);
}
