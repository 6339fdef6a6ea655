// Sleep, poison, burns, freezing, paralysis and confusion.

import { Status } from "../../../battle/member";
import { Effect, MoveId, Type } from "../../../generated/rules";
import { Word } from "../../../generated/wording";
import { Blow } from "../blow";
import { roll, rollAmong } from "../dice";
import { eatConfusionBerry, eatStatusBerry } from "../held-items";
import { interrupt } from "../hindrance";
import { reportMiss } from "../landing";
import { testImmunity } from "../matchup";
import { reportLine, shrugOff } from "../report";
import { battle, Fighter, Memo, Stat, Volatile, Weather } from "../state";
import { applyPenalties, boost } from "./stages";

/** A bit for each of 1 to 6. */
const SLEEP_ROLLS: u32 = 0x7e;

function inflict(target: Fighter, status: u32, line: Word): void {
  target.setStatus(status);
  applyPenalties(target, status);
  reportLine(target, line);
  if (eatStatusBerry(target) || !(status & (Status.Sleep | Status.Freeze))) return;
  interrupt(target);
  if (status !== Status.Freeze) return;
  target.lose(Volatile.Recharging);
  target.note(Memo.JustFrozen);
}

function confuse(target: Fighter): void {
  target.gain(Volatile.Confused);
  target.confusionTurns = <u8>(2 + (roll() & 3));
  reportLine(target, Word.BecomesConfused);
  eatConfusionBerry(target);
}

export function confuseIfOpen(target: Fighter): void {
  if (target.safeguardTurns === 0 && !target.has(Volatile.Substitute | Volatile.Confused)) confuse(target);
}

function freeze(target: Fighter): void {
  if (battle.packedClauses && battle.clauses.barsFreeze(target)) reportLine(target, Word.FreezeClauseSpares);
  else inflict(target, Status.Freeze, Word.Frozen);
}

/** A status as an attack's side effect. */
export function mayInflict(user: Fighter, target: Fighter, status: Status): void {
  if (target.has(Volatile.Substitute)) return;
  // Whatever could have burned thaws, even if the dice said no.
  if (status === Status.Burn && target.status & Status.Freeze) {
    target.setStatus(Status.None);
    reportLine(target, Word.Thaws);
    return;
  }
  if (!Blow.hasSideEffect || target.status | target.safeguardTurns) return;
  if (status === Status.Paralysis) {
    inflict(target, status, Word.Paralyzed);
  } else if (status === Status.Poison) {
    if (!target.isType(Type.Poison)) inflict(target, status, Word.Poisoned);
  } else if (user.loaded.type === <u8>Type.Normal || !target.isType(user.loaded.type)) {
    // Quirk: what protects is sharing the move's type, so Tri Attack can burn a Fire type and freeze an Ice type.
    if (status === Status.Burn) inflict(target, status, Word.Burned);
    else if (battle.weather !== <u8>Weather.Sun) freeze(target);
  }
}

function isOutOfReach(target: Fighter): bool {
  return Blow.hasMissed || target.has(Volatile.Substitute);
}

function putToSleep(target: Fighter): void {
  if (target.status & Status.Sleep) reportLine(target, Word.AlreadyAsleep);
  else if (target.status !== 0 || isOutOfReach(target)) shrugOff(target);
  else if (battle.packedClauses && battle.clauses.barsSleep(target)) reportLine(target, Word.SleepClauseSpares);
  else inflict(target, 1 + rollAmong(7, SLEEP_ROLLS), Word.FallsAsleep);
}

function poison(user: Fighter, target: Fighter): void {
  testImmunity(user, target);
  if (Blow.quarters === 0 || target.isType(Type.Poison)) reportLine(target, Word.Immune);
  else if (target.status & Status.Poison) reportLine(target, Word.AlreadyPoisoned);
  else if (target.status !== 0 || isOutOfReach(target)) reportLine(target, Word.ShrugsOff);
  else if (user.loaded.id !== <u8>MoveId.Toxic) inflict(target, Status.Poison, Word.Poisoned);
  else {
    target.gain(Volatile.Toxic);
    target.toxicCounter = 0;
    inflict(target, Status.Poison, Word.BadlyPoisoned);
  }
}

function paralyze(user: Fighter, target: Fighter): void {
  testImmunity(user, target);
  if (target.status & Status.Paralysis) reportLine(target, Word.AlreadyParalyzed);
  else if (Blow.quarters === 0) reportLine(target, Word.Immune);
  else if (target.status !== 0 || isOutOfReach(target)) shrugOff(target);
  else inflict(target, Status.Paralysis, Word.Paralyzed);
}

/** A move that does nothing but give a status or confusion. */
export function useAilment(user: Fighter, target: Fighter): void {
  const effect: i32 = user.loaded.effect;
  if (target.safeguardTurns !== 0) reportLine(target, Word.VeilShields);
  else if (effect === Effect.Sleep) putToSleep(target);
  else if (effect === Effect.Poison) poison(user, target);
  else if (effect === Effect.Paralyze) paralyze(user, target);
  else if (target.has(Volatile.Confused)) reportLine(target, Word.AlreadyConfused);
  else if (isOutOfReach(target)) shrugOff(target);
  else confuse(target);
}

/** Quirk: it misses a target whose Attack cannot rise, and raises that of one behind a substitute. */
export function useSwagger(user: Fighter, target: Fighter): void {
  if (Blow.hasMissed || !boost(target, Stat.Attack, 2)) {
    reportMiss(user, target);
    return;
  }
  // Quirk: the cartridge takes the rise for the target's own move.
  if (target.loaded.id === <u8>MoveId.Minimize) target.gain(Volatile.Minimized);
  confuseIfOpen(target);
}
