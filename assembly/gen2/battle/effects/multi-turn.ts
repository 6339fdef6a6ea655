// Moves that last several turns: those that charge, rampages, Rollout and Bide.

import { EventKind, pushEvent, recording } from "../../../battle/events";
import { Status } from "../../../battle/member";
import { Effect, MoveId } from "../../../generated/rules";
import { Word } from "../../../generated/wording";
import { testAccuracy } from "../accuracy";
import { Announcer, payPp } from "../announcing";
import { Blow, multiplyDamage } from "../blow";
import { roll } from "../dice";
import { land, leavesStanding, tryKingsRock } from "../landing";
import { testImmunity } from "../matchup";
import { fail, reportLine } from "../report";
import { battle, Fighter, Memo, OUT_OF_SIGHT, Stat, Volatile, Weather } from "../state";
import { boost } from "./stages";

const ROLLOUT_HITS: u8 = 5;

function charge(user: Fighter): void {
  if (user.status & Status.Sleep) {
    fail(user);
    return;
  }
  const move: i32 = user.selectedMove;
  const hiding = move === MoveId.Fly ? Volatile.Flying : move === MoveId.Dig ? Volatile.Underground : 0;
  user.gain(Volatile.Charging | hiding);
  Announcer.remember(user);
  reportLine(user, hiding ? Word.Hides : Word.Charges, move);
  if (move === MoveId.SkullBash) boost(user, Stat.Defense, 1);
}

function isCharged(user: Fighter): bool {
  if (user.has(Volatile.Charging)) {
    user.lose(Volatile.Charging | OUT_OF_SIGHT);
    return true;
  }
  if (!payPp(user)) return false;
  if (user.loaded.effect === <u8>Effect.SolarBeam && battle.weather === <u8>Weather.Sun) return true;
  charge(user);
  return false;
}

function tire(user: Fighter): void {
  user.lose(Volatile.Thrashing);
  if (user.safeguardTurns !== 0) return;
  user.gain(Volatile.Confused);
  user.confusionTurns = <u8>(2 + (roll() & 1));
  reportLine(user, Word.Tires);
}

function rampages(user: Fighter): bool {
  if (user.has(Volatile.Thrashing)) {
    if (--user.turnsLeft === 0) tire(user);
    return true;
  }
  if (!payPp(user)) return false;
  if (user.status & Status.Sleep) return true;
  user.gain(Volatile.Thrashing);
  user.turnsLeft = <u8>(1 + (roll() & 1));
  return true;
}

function rolls(user: Fighter): bool {
  if (user.has(Volatile.Rollout)) return true;
  user.turnsLeft = 0;
  return payPp(user);
}

/** Counts a Rollout that has been tested for accuracy. One in its sleep does not go on, nor grow. */
export function rollOn(user: Fighter): void {
  if (user.status & Status.Sleep) return;
  user.lose(Volatile.Rollout);
  if (Blow.hasMissed) return;
  multiplyDamage(1 << (<u32>user.turnsLeft + <u32>user.has(Volatile.Curled)));
  if (++user.turnsLeft < ROLLOUT_HITS) user.gain(Volatile.Rollout);
}

function unleash(user: Fighter, target: Fighter): void {
  user.lose(Volatile.Bide);
  user.forget(Memo.Called);
  reportLine(user, Word.Unleashes);
  Blow.damage = user.bideDamage;
  multiplyDamage(2);
  Blow.hasMissed = Blow.damage === 0;
  testImmunity(user, target);
  testAccuracy(user, target);
  if (Blow.hasMissed) {
    if (recording) pushEvent(EventKind.Miss, user, 0, 0, 0, 0);
    if (Blow.quarters === 0) reportLine(target, Word.Immune);
    else fail(user);
  }
  // Quirk: a miss goes on to land for nothing, which a Focus Band rolls for.
  land(user, target);
  if (leavesStanding(user, target)) tryKingsRock(user, target);
}

function bide(user: Fighter, target: Fighter): void {
  if (user.has(Volatile.Bide)) {
    if (--user.turnsLeft === 0) unleash(user, target);
    else reportLine(user, Word.KeepsBiding);
  } else if (payPp(user)) {
    Announcer.announce(user);
    user.gain(Volatile.Bide);
    user.bideDamage = 0;
    user.turnsLeft = <u8>(2 + (roll() & 1));
    // Quirk: this wipes the foe's effect too, so an explosion that it has selected does not sharpen a blow in confusion.
    if (target.has(Volatile.Confused)) target.loaded.effect = <u8>Effect.None;
    reportLine(user, Word.Bides);
  }
}

/** Begins such a move or goes on with it. Returns whether an attack is to follow. */
export function takesUpLastingMove(user: Fighter, target: Fighter): bool {
  const effect: i32 = user.loaded.effect;
  if (effect === Effect.Bide) {
    bide(user, target);
    return false;
  }
  if (!(effect === Effect.Thrash ? rampages(user) : effect === Effect.Rollout ? rolls(user) : isCharged(user)))
    return false;
  Announcer.announce(user);
  return true;
}
