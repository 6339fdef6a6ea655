// Guesses at what a view hides, where that is this generation's own.
import { Status } from "../../battle/member";
import { roll } from "../battle/dice";
import { recomputeWorkingStats } from "../battle/effects/stages";
import { battle, Fighter, Phase, Stat, Volatile } from "../battle/state";
import { Move } from "../tables/moves";

const FONDEST: u8 = 255;

/** The place in its party of the opponent that was imagined. */
export let rivalSlot: u32 = 0;

export function rollUpTo(most: u32): u32 {
  return 1 + ((roll() * most) >> 8);
}

/** Derives the stats in use from the party's, the stages and the status. */
export function estimateWorkingStats(fighter: Fighter): void {
  for (let stat: u32 = Stat.Attack; stat <= <u32>Stat.SpecialDefense; stat++) {
    fighter.unmodified[stat] = fighter.partyStats[stat];
  }
  recomputeWorkingStats(fighter);
}

function imagineCounters(fighter: Fighter): void {
  if (fighter.has(Volatile.Bide | Volatile.Thrashing)) fighter.turnsLeft = <u8>rollUpTo(2);
  if (fighter.has(Volatile.Confused)) fighter.confusionTurns = <u8>rollUpTo(4);
  if (fighter.has(Volatile.Disabled)) fighter.disabledTurns = <u8>rollUpTo(6);
  if (fighter.has(Volatile.Encored)) fighter.encoreTurns = <u8>rollUpTo(4);
  if (fighter.has(Volatile.Wrapped)) fighter.wrapTurns = <u8>rollUpTo(4);
  if (fighter.has(Volatile.Substitute)) fighter.substituteHp = <u8>max(fighter.maxHp >> 2, 1);
  if (fighter.futureSightTurns !== 0) fighter.futureSightDamage = fighter.level >> 1;
  for (let slot: u32 = 0; slot < fighter.partySize; slot++) {
    const member = fighter.member(slot);
    if (member.status & Status.Sleep) member.status = <u8>rollUpTo(4);
  }
}

/** Roar, Baton Pass and Beat Up reach the opponent's bench, where twins of the rival stand in. */
function imagineBench(foe: Fighter): void {
  for (let others = foe.reserves & ~(1 << rivalSlot); others !== 0; others &= others - 1) {
    foe.bench(ctz(others)).copyFrom(foe.member(rivalSlot));
  }
}

export function imagineSecrets(own: Fighter): void {
  const foe = own.foe;
  rivalSlot = foe.hp === 0 && foe.reserves !== 0 ? ctz(foe.reserves) : foe.activeSlot;
  foe.member(rivalSlot).happiness = FONDEST;
  imagineBench(foe);
  if (battle.phase === <u8>Phase.BatonPassFirst && foe.selectedMove === 0) {
    foe.selectedSlot = <u8>(ctz(foe.packedCurrentMoves | (1 << 24)) >> 3);
    foe.selectedMove = <u8>foe.currentMoves[foe.selectedSlot];
    foe.loaded.copyFrom(Move.of(foe.selectedMove));
  }
  imagineCounters(own);
  imagineCounters(foe);
}

/** Whether the opponent that was imagined has left the field. */
export function isRivalGone(foe: Fighter): bool {
  return foe.hp === 0 || foe.activeSlot !== rivalSlot;
}
