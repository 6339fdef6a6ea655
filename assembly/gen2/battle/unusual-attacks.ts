// Attacks that take the usual steps in another order, which shows in the dice that a miss draws, or take other steps.

import { BattleKind } from "../../battle/ending";
import { Effect, Type } from "../../generated/rules";
import { Word } from "../../generated/wording";
import { cartridgeType } from "../tables/species";
import { testAccuracy } from "./accuracy";
import { conclude } from "./attack";
import { Blow, multiplyDamage } from "./blow";
import { damageFrom, damageOf, rollCritical, varyDamage } from "./damage";
import { roll } from "./dice";
import { rollSideEffect } from "./effects/after-hit";
import { useFixedDamage } from "./effects/fixed-damage";
import { foresee } from "./effects/future-sight";
import { beatUp, strikeRepeatedly } from "./effects/multi-hit";
import { rollOn } from "./effects/multi-turn";
import { restore, Share, shareOf } from "./health";
import { applyTypes, quartersAgainst } from "./matchup";
import { reportLine } from "./report";
import { battle, Fighter, Volatile, Weather } from "./state";

const THUNDER_IN_SUN: u8 = 128;
const MOST_FURY_DOUBLINGS: u32 = 4;

function workOutDamage(user: Fighter, target: Fighter): void {
  rollCritical(user);
  Blow.damage = damageOf(user, target, user.loaded.power);
}

function finishAfterAccuracy(user: Fighter, target: Fighter): void {
  applyTypes(user, target);
  varyDamage();
  if (Blow.hasMissed) Blow.damage = 0;
  conclude(user, target);
}

function useThunder(user: Fighter, target: Fighter): void {
  workOutDamage(user, target);
  if (battle.weather === <u8>Weather.Sun) user.loaded.accuracy = THUNDER_IN_SUN;
  testAccuracy(user, target);
  rollSideEffect(user, target);
  finishAfterAccuracy(user, target);
}

/** Rollout, Rage and Fury Cutter. */
function useGrowingAttack(user: Fighter, target: Fighter, effect: i32): void {
  workOutDamage(user, target);
  applyTypes(user, target);
  testAccuracy(user, target);
  if (effect === Effect.Rollout) {
    rollOn(user);
  } else if (effect === Effect.Rage) {
    multiplyDamage(<u32>user.rageCount + 1);
    if (!Blow.hasMissed) user.gain(Volatile.Rage);
  } else if (Blow.hasMissed) {
    user.furyCutterHits = 0;
  } else {
    multiplyDamage(1 << min<u32>(user.furyCutterHits, MOST_FURY_DOUBLINGS));
    user.furyCutterHits++;
  }
  varyDamage();
  conclude(user, target);
}

/** 0 for a gift that heals. */
function rollGift(): u32 {
  const rolled = roll();
  return rolled <= 102 ? 40 : rolled <= 179 ? 80 : rolled <= 204 ? 120 : 0;
}

function usePresent(user: Fighter, target: Fighter): void {
  testAccuracy(user, target);
  rollCritical(user);
  const quarters = quartersAgainst(user.loaded.type, target);
  const arrives = quarters !== 0 && !Blow.hasMissed;
  const power = arrives ? rollGift() : cartridgeType(target.type1);
  if (arrives && power === 0) {
    Blow.damage = 0;
    const isWanted = target.hp < target.maxHp;
    if (isWanted) restore(target, shareOf(target, Share.Quarter));
    reportLine(target, isWanted ? Word.RegainsHealth : Word.DeclinesGift);
    return;
  }
  if (battle.kind === <u8>BattleKind.Link) {
    // Quirk: numbers left over from the type match-up stand in for the level and both stats. A miss, or the bonus for
    // the user's own type, wipes the one for Defense.
    const defense = arrives && !user.isType(Type.Normal) ? cartridgeType(user.type2) : 0;
    Blow.damage = damageFrom(user, cartridgeType(target.type2), power, (10 * quarters) >> 2, defense);
  } else {
    Blow.damage = damageOf(user, target, power);
  }
  finishAfterAccuracy(user, target);
}

export function attackOtherwise(user: Fighter, target: Fighter): void {
  const effect: i32 = user.loaded.effect;
  if (effect === Effect.Thrash || effect === Effect.Wrap) {
    testAccuracy(user, target);
    workOutDamage(user, target);
    finishAfterAccuracy(user, target);
  } else if (effect <= Effect.FuryCutter) useGrowingAttack(user, target, effect);
  else if (effect === Effect.Thunder) useThunder(user, target);
  else if (effect === Effect.Present) usePresent(user, target);
  else if (effect <= Effect.TripleKick) strikeRepeatedly(user, target);
  else if (effect === Effect.BeatUp) beatUp(user, target);
  else if (effect === Effect.FutureSight) foresee(user, target);
  else useFixedDamage(user, target);
}
