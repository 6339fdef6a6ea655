// Stat stages, and the penalties of burn and paralysis.

import { Status, TOP_STAGE } from "../../../battle/member";
import { Word } from "../../../generated/wording";
import { hits } from "../accuracy";
import { reportLine } from "../report";
import { Fighter, Stat, Volatile } from "../state";

export const MAX_STAT: u32 = 999;

const PERCENT_BY_STAGE: StaticArray<u16> = [25, 28, 33, 40, 50, 66, 100, 150, 200, 250, 300, 350, 400];

export function scaleByStage(value: u32, stage: u32): u32 {
  return max<u32>((value * unchecked(PERCENT_BY_STAGE[stage])) / 100, 1);
}

export function applyPenalties(fighter: Fighter): void {
  if (fighter.status & Status.Paralysis) fighter.workingSpeed = max<u16>(fighter.workingSpeed >> 2, 1);
  else if (fighter.status & Status.Burn) fighter.workingAttack = max<u16>(fighter.workingAttack >> 1, 1);
}

/** Works out all four stats in use from the unmodified ones, the stages and the status. */
export function recomputeWorkingStats(fighter: Fighter): void {
  for (let stat: u32 = Stat.Attack; stat <= <u32>Stat.Special; stat++) {
    fighter.working[stat] = min(scaleByStage(fighter.unmodified[stat], fighter.stages[stat]), MAX_STAT);
  }
  applyPenalties(fighter);
}

/** Quirk: the stat is worked out afresh, which drops its owner's own burn or paralysis penalty. */
export function raiseStage(user: Fighter, stat: u32, by: u32): void {
  if (user.stages[stat] === TOP_STAGE) {
    reportLine(user, Word.NothingHappens);
    return;
  }
  const stage = min<u32>(user.stages[stat] + by, TOP_STAGE);
  if (stat <= <u32>Stat.Special) {
    if (user.working[stat] === MAX_STAT) {
      // Quirk: only one stage is taken back, even if two were added.
      user.setStage(stat, stage - 1);
      reportLine(user, Word.NothingHappens);
      return;
    }
    user.working[stat] = min(scaleByStage(user.unmodified[stat], stage), MAX_STAT);
  }
  user.setStage(stat, stage);
  reportLine(user, by === 1 ? Word.StatRises : Word.StatSoars, Word.StatNames + stat);
  // Quirk: any change of stage applies the penalty once more to whoever is not acting.
  applyPenalties(user.foe);
}

/** Returns whether the stat could fall. Quirk: a lowered stat is not capped at 999. */
export function lowerStage(target: Fighter, stat: u32, by: u32): bool {
  if (target.stages[stat] === 0) return false;
  const stage: u32 = max<i32>(target.stages[stat] - by, 0);
  if (stat <= <u32>Stat.Special) {
    if (target.working[stat] === 1) {
      target.setStage(stat, stage + 1);
      return false;
    }
    target.working[stat] = scaleByStage(target.unmodified[stat], stage);
  }
  target.setStage(stat, stage);
  reportLine(target, by === 1 ? Word.StatFalls : Word.StatPlunges, Word.StatNames + stat);
  applyPenalties(target);
  return true;
}

export function useLoweringMove(user: Fighter, target: Fighter, by: u32): void {
  if (target.has(Volatile.Substitute | Volatile.Mist) || !hits(user, target)) reportLine(user, Word.Fails);
  else if (!lowerStage(target, user.loaded.argument, by)) reportLine(user, Word.NothingHappens);
}
