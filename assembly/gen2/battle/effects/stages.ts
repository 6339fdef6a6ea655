// Stages, and the working stats that follow from them.

import { DamageSource } from "../../../battle/events";
import { NEUTRAL_STAGE, Status, TOP_STAGE } from "../../../battle/member";
import { MoveId } from "../../../generated/rules";
import { Word } from "../../../generated/wording";
import { Blow } from "../blow";
import { loseShare, Share, shareOf } from "../health";
import { fail, reportLine } from "../report";
import { ALL_STAGES_NEUTRAL, Fighter, OUT_OF_SIGHT, Stat, Volatile } from "../state";

export const MAX_STAT: u32 = 999;
const STAGE_PERCENTS: StaticArray<u16> = [25, 28, 33, 40, 50, 66, 100, 150, 200, 250, 300, 350, 400];

export function applyPenalties(fighter: Fighter, status: u32): void {
  if (status & Status.Paralysis) fighter.workingSpeed = max<u16>(fighter.workingSpeed >> 2, 1);
  if (status & Status.Burn) fighter.workingAttack = max<u16>(fighter.workingAttack >> 1, 1);
}

class Stage {
  /** Inlined for each stat, whose places are then constants. */
  @inline
  static applied(value: u32, stage: u32): u16 {
    if (stage !== NEUTRAL_STAGE) value = max<u32>((value * STAGE_PERCENTS[stage]) / 100, 1);
    return <u16>(value > MAX_STAT ? MAX_STAT : value);
  }
}

export function applyStages(fighter: Fighter): void {
  const stages = fighter.stages;
  fighter.workingAttack = Stage.applied(fighter.unmodifiedAttack, stages[Stat.Attack]);
  fighter.workingDefense = Stage.applied(fighter.unmodifiedDefense, stages[Stat.Defense]);
  fighter.workingSpeed = Stage.applied(fighter.unmodifiedSpeed, stages[Stat.Speed]);
  fighter.workingSpecialAttack = Stage.applied(fighter.unmodifiedSpecialAttack, stages[Stat.SpecialAttack]);
  fighter.workingSpecialDefense = Stage.applied(fighter.unmodifiedSpecialDefense, stages[Stat.SpecialDefense]);
}

export function recomputeWorkingStats(fighter: Fighter): void {
  applyStages(fighter);
  applyPenalties(fighter, fighter.status);
}

/** Quirk: a stat that is at its limit refuses the change, but only one stage of two is taken back. */
function changeStage(fighter: Fighter, stat: u32, by: i32): bool {
  const stage: i32 = fighter.stages[stat];
  const next = min(max(stage + by, 0), <i32>TOP_STAGE);
  if (next === stage) return false;
  fighter.stages[stat] = next;
  if (stat >= <u32>Stat.Accuracy) return true;
  if (fighter.working[stat] === (by > 0 ? MAX_STAT : 1)) {
    fighter.stages[stat] = by > 0 ? next - 1 : next + 1;
    return false;
  }
  recomputeWorkingStats(fighter);
  return true;
}

/** Narrates only a success, and returns whether it was one. */
export function boost(fighter: Fighter, stat: u32, by: i32): bool {
  if (!changeStage(fighter, stat, by)) return false;
  reportLine(fighter, by === 1 ? Word.StatRises : Word.StatSoars, Word.StatNames + stat);
  return true;
}

/** The same, downwards. */
export function weaken(fighter: Fighter, stat: u32, by: i32): bool {
  if (!changeStage(fighter, stat, -by)) return false;
  reportLine(fighter, by === 1 ? Word.StatFalls : Word.StatPlunges, Word.StatNames + stat);
  return true;
}

export function raiseStage(fighter: Fighter, stat: u32, by: i32): bool {
  if (boost(fighter, stat, by)) return true;
  reportLine(fighter, Word.StatAtTop, Word.StatNames + stat);
  return false;
}

export function useRaise(user: Fighter, by: i32): void {
  const move = user.loaded;
  if (move.id === <u8>MoveId.DefenseCurl) user.gain(Volatile.Curled);
  if (raiseStage(user, move.stat, by) && move.id === <u8>MoveId.Minimize) user.gain(Volatile.Minimized);
}

export function useLower(user: Fighter, target: Fighter, by: i32): void {
  const stat = user.loaded.stat;
  const isOutOfReach = Blow.hasMissed || target.has(Volatile.Substitute | OUT_OF_SIGHT);
  if (target.has(Volatile.Mist)) reportLine(target, Word.MistShields);
  else if (isOutOfReach && target.stages[stat] !== 0) fail(user);
  else if (!weaken(target, stat, by)) reportLine(target, Word.StatAtBottom, Word.StatNames + stat);
}

/** Quirk: with too little HP it fails, but only after the first two stages. */
export function useBellyDrum(user: Fighter): void {
  if (!changeStage(user, Stat.Attack, 2) || user.hp <= shareOf(user, Share.Half)) {
    fail(user);
    return;
  }
  for (let beat = 0; beat < 5 && changeStage(user, Stat.Attack, 2); beat++) {}
  loseShare(user, Share.Half, DamageSource.Sacrifice, Word.Drums);
}

/** Curse, from one that is no ghost. */
export function tradeSpeed(user: Fighter): void {
  if (user.stages[Stat.Attack] === TOP_STAGE && user.stages[Stat.Defense] === TOP_STAGE) {
    reportLine(user, Word.StatAtTop, Word.StatNames + Stat.Attack);
    return;
  }
  // Quirk: the foe's stats are worked out afresh too.
  if (weaken(user, Stat.Speed, 1)) recomputeWorkingStats(user.foe);
  boost(user, Stat.Attack, 1);
  boost(user, Stat.Defense, 1);
}

function setStages(fighter: Fighter, stages: u64): void {
  fighter.packedStages = stages;
  recomputeWorkingStats(fighter);
}

export function usePsychUp(user: Fighter, target: Fighter): void {
  if (target.packedStages === ALL_STAGES_NEUTRAL) {
    fail(user);
    return;
  }
  setStages(user, target.packedStages);
  reportLine(user, Word.CopiesStages);
}

export function useHaze(user: Fighter, target: Fighter): void {
  setStages(user, ALL_STAGES_NEUTRAL);
  setStages(target, ALL_STAGES_NEUTRAL);
  reportLine(user, Word.HazeSettles);
}
