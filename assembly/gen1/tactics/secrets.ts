// Guesses at what a view hides, where that is this generation's own.
import { Status } from "../../battle/member";
import { roll } from "../battle/dice";
import { recomputeWorkingStats } from "../battle/effects/stages";
import { Fighter } from "../battle/state";

export function rollUpTo(most: u32): u32 {
  return 1 + ((roll() * most) >> 8);
}

/** Derives the stats in use from the party's, the stages and the status. */
export function estimateWorkingStats(fighter: Fighter): void {
  fighter.packedUnmodified = fighter.packedPartyStats;
  recomputeWorkingStats(fighter);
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

export function imagineSecrets(own: Fighter): void {
  imagineCounters(own);
  imagineCounters(own.foe);
}

/** Whether the opponent that was imagined has left the field. */
export function isRivalGone(foe: Fighter): bool {
  return foe.hp === 0;
}
