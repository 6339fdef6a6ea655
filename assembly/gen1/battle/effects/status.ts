// Inflicting sleep, poison, burn, freeze and paralysis.

import { recording } from "../../../battle/events";
import { Status } from "../../../battle/member";
import { Effect, MoveId, Type } from "../../../generated/rules";
import { Word } from "../../../generated/wording";
import { Move } from "../../tables/moves";
import { hits } from "../accuracy";
import { roll } from "../dice";
import { reportLine } from "../report";
import { battle, Fighter, Volatile } from "../state";
import { applyPenalties } from "./stages";

function inflict(target: Fighter, status: Status, line: Word): void {
  target.setStatus(status);
  applyPenalties(target);
  if (recording) reportLine(target, line);
}

/** Quirk: a substitute does not stop sleep, and a recharging target falls asleep whatever its status. */
export function useSleepMove(user: Fighter, target: Fighter): void {
  const isRecharging = target.has(Volatile.Recharging);
  if (!isRecharging && (target.status !== 0 || !hits(user, target))) {
    reportLine(target, target.status & Status.Sleep ? Word.AlreadyAsleep : Word.ShrugsOff);
    return;
  }
  if (battle.packedClauses && battle.clauses.barsSleep(target)) {
    reportLine(target, Word.SleepClauseSpares);
    return;
  }
  if (isRecharging) target.lose(Volatile.Recharging);
  let turns: u32;
  do turns = roll() & Status.Sleep;
  while (turns === 0);
  inflict(target, turns, Word.FallsAsleep);
}

export function usePoisoningMove(user: Fighter, target: Fighter): void {
  if (target.has(Volatile.Substitute) || target.status !== 0 || target.isType(Type.Poison) || !hits(user, target)) {
    reportLine(target, Word.ShrugsOff);
  } else if (user.loaded.id === <u8>MoveId.Toxic) {
    target.gain(Volatile.Toxic);
    target.toxicCounter = 0;
    inflict(target, Status.Poison, Word.BadlyPoisoned);
  } else {
    inflict(target, Status.Poison, Word.Poisoned);
  }
}

/** Quirk: a substitute does not stop it, and only Thunder Wave heeds an immunity. */
export function useParalyzingMove(user: Fighter, target: Fighter): void {
  if (target.status !== 0) reportLine(target, Word.ShrugsOff);
  else if (user.loaded.type === <u8>Type.Electric && target.isType(Type.Ground)) reportLine(target, Word.Immune);
  else if (hits(user, target)) inflict(target, Status.Paralysis, Word.Paralyzed);
  else reportLine(target, Word.ShrugsOff);
}

export function tryStatusChance(move: Move, target: Fighter): void {
  const effect: i32 = move.effect;
  if (target.status !== 0) {
    // Quirk: only a move that can burn thaws, so Fire Spin does not.
    if (target.status & Status.Freeze && effect === Effect.BurnChance) inflict(target, Status.None, Word.Thaws);
    return;
  }
  // Quirk: a target of the move's own type is safe, so Body Slam cannot paralyze a Normal type.
  if (target.isType(effect === Effect.PoisonChance ? Type.Poison : move.type) || roll() >= move.argument) return;
  if (effect === Effect.PoisonChance) inflict(target, Status.Poison, Word.Poisoned);
  else if (effect === Effect.BurnChance) inflict(target, Status.Burn, Word.Burned);
  else if (effect === Effect.ParalysisChance) inflict(target, Status.Paralysis, Word.Paralyzed);
  else if (battle.packedClauses && battle.clauses.barsFreeze(target)) reportLine(target, Word.FreezeClauseSpares);
  else {
    // One console cancels a pending recharge and the other does not. We do, or the target could never switch.
    target.lose(Volatile.Recharging);
    inflict(target, Status.Freeze, Word.Frozen);
  }
}
