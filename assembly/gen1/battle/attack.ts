// An attack, from the critical-hit roll to its after-effects.

import { Dice } from "../../battle/dice";
import { CRITICAL, DamageSource, EventKind, pushEvent, recording } from "../../battle/events";
import { Effect, MoveId, Type } from "../../generated/rules";
import { Word } from "../../generated/wording";
import { Move } from "../tables/moves";
import { hits } from "./accuracy";
import { announcedEffectiveness, Damage, effectiveness, fixedDamage } from "./damage";
import { roll, rollHits } from "./dice";
import { applyAfterEffect, applySideEffect, explode } from "./effects/after-hit";
import { buildRage } from "./effects/rage";
import { hitSubstitute, hurt, hurtSelf } from "./health";
import { reportLine } from "./report";
import { battle, Fighter, Volatile } from "./state";

const ONE_HIT_DAMAGE: u32 = 0xffff;
const TWINEEDLE_POISON_CHANCE: u8 = 52;

export function attack(user: Fighter, target: Fighter): void {
  const move = user.loaded;
  const effect: i32 = move.effect;
  if (effect === Effect.SuperFang || effect === Effect.FixedDamage) {
    attackForFixedDamage(user, target);
    return;
  }

  const critical = <u32>rotl<u8>(<u8>Dice.roll(battle), 3) < Damage.criticalChance(user, move);
  if (effect === Effect.Counter) {
    counter(user, target, critical);
    return;
  }
  if (effect === Effect.OneHitKnockOut && user.workingSpeed < target.workingSpeed) {
    battle.lastDamage = 0;
    fail(user, target, Word.TooFastToFell);
    return;
  }

  let damage = effect === Effect.OneHitKnockOut ? ONE_HIT_DAMAGE : Damage.base(user, target, move, critical);
  damage = Damage.typed(damage, user, target, move.type);
  if (damage > 1) damage = (damage * Dice.damageFactor(battle)) / 255;
  battle.lastDamage = <u16>damage;

  // Quirk: accuracy is tested even on an immune target, and a trap that passes the test holds it.
  if (hits(user, target) && damage !== 0) land(user, target, critical, DamageSource.Move);
  else fail(user, target, recording && announcedEffectiveness() === 0 ? Word.Immune : Word.Misses);
}

/** Quirk: these ignore types, immunities included. */
function attackForFixedDamage(user: Fighter, target: Fighter): void {
  if (!hits(user, target)) {
    fail(user, target, Word.Misses);
    return;
  }
  const amount = fixedDamage(user, target, user.loaded);
  battle.lastDamage = <u16>(user.loaded.id === <u8>MoveId.Psywave ? rollPsywave(amount) : amount);
  landUntyped(user, target, false, DamageSource.Move);
}

/** One console accepts a roll of 0 and the other does not; we do not. At level 1 no roll fits, and we deal 1. */
function rollPsywave(bound: u32): u32 {
  if (bound <= 1) return 1;
  let damage: u32;
  do damage = roll();
  while (damage === 0 || damage >= bound);
  return damage;
}

/** Quirk: Counter doubles the last damage of any kind, if the target's last move was a Normal or Fighting attack. */
function counter(user: Fighter, target: Fighter, critical: bool): void {
  const theirs = target.loaded;
  const isReturnable = theirs.power > 0 && theirs.type <= <u8>Type.Fighting && battle.lastDamage > 0;
  if (isReturnable && target.selectedMove !== <u8>MoveId.Counter) {
    battle.lastDamage = <u16>min<u32>(2 * <u32>battle.lastDamage, 0xffff);
    if (hits(user, target)) {
      landUntyped(user, target, critical, DamageSource.Move);
      return;
    }
  }
  fail(user, target, Word.Misses);
}

export function fail(user: Fighter, target: Fighter, line: Word): void {
  if (recording) {
    pushEvent(EventKind.Miss, user, 0, 0, 0, 0);
    reportLine(line === Word.Misses ? user : target, line);
  }
  const effect: i32 = user.loaded.effect;
  if (effect === Effect.JumpKick) {
    // Quirk: the crash is an eighth of the damage dealt, which by now is always 0.
    reportLine(user, Word.Crashes);
    hurtSelf(user, 1, DamageSource.Recoil);
  } else if (effect === Effect.Explode) {
    explode(user);
    if (target.has(Volatile.Rage)) buildRage(target);
  }
}

export function landUntyped(user: Fighter, target: Fighter, critical: bool, source: DamageSource): void {
  Damage.untyped();
  land(user, target, critical, source);
}

function reportBlow(target: Fighter, isOneHit: bool, critical: bool): void {
  if (isOneHit) reportLine(target, Word.FelledInOne);
  else if (critical) reportLine(target, Word.CriticalHit);
  const halves = announcedEffectiveness();
  if (halves !== 2) reportLine(target, halves > 2 ? Word.SuperEffective : Word.NotVeryEffective);
}

/** Deals `battle.lastDamage`, as many times as the move hits, and runs the move's effect. */
function land(user: Fighter, target: Fighter, critical: bool, source: DamageSource): void {
  const move = user.loaded;
  // Asks the table, since breaking a substitute clears the loaded effect.
  const isOneHit = recording && Move.of(move.id).effect === <u8>Effect.OneHitKnockOut;
  let blows: u32 = 1;
  let blow: u32 = 0;
  do {
    if (battle.lastDamage !== 0) {
      if (target.has(Volatile.Substitute)) hitSubstitute(user, target);
      else {
        const detail = recording ? effectiveness() | (critical && !isOneHit ? CRITICAL : 0) : 0;
        battle.lastDamage = <u16>hurt(target, battle.lastDamage, source, detail);
      }
    }
    // Quirk: every blow deals what the first did, a critical hit's damage included.
    if (recording) reportBlow(target, isOneHit, critical && blow === 0);

    const effect: i32 = move.effect;
    if (effect === Effect.MultiHit) {
      if (blow === 0) blows = move.argument !== 0 ? move.argument : rollHits();
    } else if (effect >= Effect.Drain && effect < Effect.MultiHit) {
      applyAfterEffect(user, target);
    }
    if (target.hp === 0) return;
    if (target.has(Volatile.Rage)) buildRage(target);
  } while (++blow < blows);

  if (blows > 1) {
    reportLine(user, Word.HitsSeveralTimes, blows);
    if (move.id === <u8>MoveId.Twineedle && move.effect === <u8>Effect.MultiHit) {
      move.effect = <u8>Effect.PoisonChance;
      move.argument = TWINEEDLE_POISON_CHANCE;
    }
  }
  if (move.effect >= <u8>Effect.HyperBeam) applySideEffect(user, target);
}
