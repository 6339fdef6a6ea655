// Moves that strike several times on one test of accuracy.

import { BattleKind } from "../../../battle/ending";
import { DamageSource, EventKind, eventCount, pushEvent, recordEvents, recording } from "../../../battle/events";
import { Status } from "../../../battle/member";
import { Effect } from "../../../generated/rules";
import { Word } from "../../../generated/wording";
import { Species } from "../../tables/species";
import { testAccuracy } from "../accuracy";
import { Blow, multiplyDamage } from "../blow";
import { damageFrom, damageOf, rollCritical, varyDamage } from "../damage";
import { roll, rollAmong } from "../dice";
import { land, leavesStanding, reportCritical, reportEffectiveness, reportMiss, tryKingsRock } from "../landing";
import { applyTypes } from "../matchup";
import { fail, reportLine } from "../report";
import { battle, Fighter, Memo, Volatile } from "../state";
import { rollSideEffect } from "./after-hit";
import { mayInflict } from "./status";

/** Quirk: after a missed Beat Up the count of blows is never set, and runs down from 0. */
const RUNAWAY_BLOWS: u32 = 256;
/** Past this, the rest of a runaway move is told as one blow, so that `EVENT_LIMIT` holds the whole step. */
const MOST_EVENTS_BEFORE_A_BLOW: u32 = 56;

/** Returns whether the move goes on. */
function strike(user: Fighter, target: Fighter, tellsEffect: bool): bool {
  varyDamage();
  if (Blow.hasMissed) {
    Blow.damage = 0;
    reportMiss(user, target);
    return false;
  }
  land(user, target);
  reportCritical(target);
  if (tellsEffect) reportEffectiveness(target);
  return leavesStanding(user, target);
}

/** After the first. */
function rollBlows(effect: i32): u32 {
  if (effect === Effect.TripleKick) return rollAmong(3, 0b1110);
  if (effect !== Effect.MultiHit) return 2;
  const first = roll() & 3;
  return 2 + (first < 2 ? first : roll() & 3);
}

export function strikeRepeatedly(user: Fighter, target: Fighter): void {
  const effect: i32 = user.loaded.effect;
  const isRunaway = user.hasMemo(Memo.OpenLoop);
  // Quirk: kicks are counted in a byte that the animation of stepping out from a substitute has set to 1.
  const headStart = <u32>(user.has(Volatile.Substitute) && !user.hasMemo(Memo.Called));
  testAccuracy(user, target);
  if (effect === Effect.Twineedle) rollSideEffect(user, target);

  const wasRecording = recording;
  let hpLastTold: u32 = target.hp;
  let blows = RUNAWAY_BLOWS;
  let goesOn = true;
  for (let blow: u32 = 0; goesOn && blow < blows; blow++) {
    if (recording) hpLastTold = target.hp;
    if (isRunaway && blow > 0 && eventCount() > MOST_EVENTS_BEFORE_A_BLOW) recordEvents(false);
    rollCritical(user);
    Blow.damage = damageOf(user, target, user.loaded.power);
    if (effect === Effect.TripleKick) multiplyDamage(((headStart + blow) & 0xff) + 1);
    applyTypes(user, target);
    goesOn = strike(user, target, blow === 0 && !isRunaway);
    if (goesOn && blow === 0 && !isRunaway) blows = rollBlows(effect);
  }
  if (wasRecording && !recording) {
    recordEvents(true);
    pushEvent(EventKind.Damage, target, DamageSource.Move, Blow.quarters, hpLastTold - target.hp, target.hp);
  }
  if (!goesOn) return;
  user.forget(Memo.OpenLoop);
  reportLine(user, Word.HitsSeveralTimes, blows);
  tryKingsRock(user, target);
  if (effect === Effect.Twineedle) mayInflict(user, target, Status.Poison);
}

/** Each healthy member strikes with its base Attack against the target's base Defense, and types play no part. */
export function beatUp(user: Fighter, target: Fighter): void {
  // With its last loop still open the cartridge would read past the party. Here it starts afresh.
  user.forget(Memo.OpenLoop);
  testAccuracy(user, target);
  const power: u32 = user.loaded.power;
  const isWild = battle.kind === <u8>BattleKind.Wild && user.side === 1;
  let hasStruck = false;
  for (let slot: u32 = 0; slot < user.partySize; slot++) {
    const member = user.member(slot);
    rollCritical(user);
    Blow.damage = 0;
    if (!isWild && (member.hp === 0 || member.status !== 0)) continue;
    hasStruck = true;
    reportLine(user, Word.JoinsIn);
    const attack: u32 = Species.of(member.species).baseAttack;
    const defense: u32 = Species.of(target.shape).baseDefense;
    Blow.damage = isWild ? damageOf(user, target, power) : damageFrom(user, member.level, power, attack, defense);
    if (strike(user, target, false)) continue;
    if (Blow.hasMissed && slot > 0) user.note(Memo.OpenLoop);
    return;
  }
  if (!hasStruck) fail(user);
  // Quirk: King's Rock works even if nobody struck, but never for a party of one.
  if (user.partySize > 1) tryKingsRock(user, target);
}
