// The usual steps of an attack.

import { DamageSource, recording } from "../../battle/events";
import { Status } from "../../battle/member";
import { Effect, ItemId } from "../../generated/rules";
import { Word } from "../../generated/wording";
import { Aim } from "./accuracy";
import { Blow, multiplyDamage } from "./blow";
import { Damage } from "./damage";
import { roll } from "./dice";
import { applyAfterEffect, applySideEffect, rollSideEffect } from "./effects/after-hit";
import { hurt } from "./health";
import {
  land,
  leaveOneHp,
  leavesStanding,
  reportCritical,
  reportEffectiveness,
  reportMiss,
  tryKingsRock,
} from "./landing";
import { Chart } from "./matchup";
import { failAgainst, reportLine } from "./report";
import { battle, Fighter, Memo, Volatile } from "./state";
import { hiddenPowerPower, hiddenPowerType } from "./stats";

const CUSHIONS: u32 = Volatile.Endure | Volatile.Substitute | Volatile.Bide;
const SMALLEST_QUAKE: u32 = 4;
/** For each size, the highest roll and the power. */
const QUAKES: StaticArray<u8> = [13, 10, 38, 30, 89, 50, 166, 70, 217, 90, 242, 110, 255, 150];

function rollQuake(user: Fighter): u32 {
  const rolled = roll();
  let size: u32 = 0;
  while (QUAKES[2 * size] < rolled) size++;
  reportLine(user, Word.Quakes, SMALLEST_QUAKE + size);
  return QUAKES[2 * size + 1];
}

function workedOutPower(user: Fighter, effect: i32): u32 {
  if (effect === Effect.Magnitude) return rollQuake(user);
  if (effect === Effect.HiddenPower) {
    user.loaded.type = <u8>hiddenPowerType(user.currentDvs);
    return hiddenPowerPower(user.currentDvs);
  }
  // Quirk: this can be 0, and then the move does nothing.
  return (2 * <u32>(effect === Effect.Return ? user.happiness : 255 - user.happiness)) / 5;
}

function isExposed(target: Fighter, effect: i32): bool {
  if (effect === Effect.Pursuit) return target.hasMemo(Memo.Switched);
  if (effect === Effect.Stomp) return target.has(Volatile.Minimized);
  return target.has(effect === Effect.Gust || effect === Effect.Twister ? Volatile.Flying : Volatile.Underground);
}

function explode(user: Fighter, target: Fighter): void {
  hurt(user, user.hp, DamageSource.Sacrifice);
  user.setStatus(Status.None);
  user.lose(Volatile.Seeded);
  target.lose(Volatile.DestinyBond);
}

export class Attack {
  /** Inlined into an action. */
  @inline
  static make(user: Fighter, target: Fighter): void {
    const move = user.loaded;
    const effect: i32 = move.effect;
    Damage.rollCritical(user);
    const power = move.isAmong(Effect.Return, Effect.Magnitude) ? workedOutPower(user, effect) : move.power;
    Blow.damage = Damage.of(user, target, power);
    Chart.apply(user, target);
    Damage.vary();
    if (move.isAmong(Effect.Magnitude, Effect.Stomp)) {
      if (effect === Effect.FalseSwipe) leaveOneHp(target);
      else if (isExposed(target, effect)) multiplyDamage(2);
    }
    Aim.test(user, target);
    if (move.isAmong(Effect.Earthquake, Effect.Thief)) {
      rollSideEffect(user, target);
      if (effect === Effect.Snore && !(user.status & Status.Sleep)) {
        Blow.damage = 0;
        failAgainst(user, target);
        return;
      }
    } else if (effect === Effect.Explode) {
      explode(user, target);
    }
    conclude(user, target);
  }
}

/** From the news of a miss to King's Rock. */
export function conclude(user: Fighter, target: Fighter): void {
  if (Blow.hasMissed) {
    reportMiss(user, target);
    return;
  }
  const effect: i32 = user.loaded.effect;
  if (recording || target.has(CUSHIONS) || target.item === <u8>ItemId.FocusBand) {
    land(user, target);
  } else {
    // All that `land` comes to in a search, without its calls.
    Blow.damage = min<u32>(Blow.damage, target.hp);
    target.hp -= <u16>Blow.damage;
  }
  if (recording) {
    reportCritical(target);
    reportEffectiveness(target);
  }
  battle.isCritical = false;
  if (<u32>(effect - Effect.FlameWheel) <= <u32>(Effect.RapidSpin - Effect.FlameWheel))
    applyAfterEffect(user, target, effect);
  if ((target.hp === 0 || target.has(Volatile.Rage)) && !leavesStanding(user, target)) return;
  if (effect >= Effect.Twister) applySideEffect(user, target, effect);
  if (user.item === <u8>ItemId.KingsRock) tryKingsRock(user, target);
}
