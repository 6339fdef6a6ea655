// What types and the weather make of a move.

import { Effect, MoveId, TYPE_CHART, TYPE_COUNT, Type } from "../../generated/rules";
import { Blow, FULL_EFFECT, MOST_DAMAGE } from "./blow";
import { battle, Fighter, Volatile, Weather } from "./state";

const HALVES: u32 = 0x0f;

/** Methods, so that the usual attack makes no call for them. */
export class Chart {
  /** The weather, the bonus for the user's own type, and the target's types in the chart's order. */
  @inline
  static apply(user: Fighter, target: Fighter): void {
    if (user.loaded.id === <u8>MoveId.Struggle) return;
    const type: u32 = user.loaded.type;
    let damage = Blow.damage;
    if (battle.weather !== <u8>Weather.None) damage = inWeather(damage, user);
    if (user.isType(type)) damage = (damage + (damage >> 1)) & MOST_DAMAGE;
    Blow.quarters = FULL_EFFECT;
    const first = Chart.row(type, target.type1, target);
    const second = Chart.row(type, target.type2, target);
    if (first | second) {
      const earlier = min(first, second);
      if (earlier !== 0 && first !== second) damage = Chart.afterRow(damage, earlier);
      damage = Chart.afterRow(damage, max(first, second));
    }
    Blow.damage = damage;
  }

  @inline
  static afterRow(damage: u32, row: u32): u32 {
    const halves = row & HALVES;
    Blow.quarters = (Blow.quarters * halves) >> 1;
    if (halves === 0) Blow.hasMissed = true;
    return damage * halves === 0 ? 0 : max<u32>(((damage * halves) >> 1) & MOST_DAMAGE, 1);
  }

  /** The multiplier in halves, under the row's place in the cartridge's chart, or 0 if there is no row. */
  @inline
  static row(type: u32, defender: u32, target: Fighter): u32 {
    const isLifted = defender === <u32>Type.Ghost && type <= <u32>Type.Fighting && target.has(Volatile.Identified);
    return isLifted ? 0 : load<u8>(TYPE_CHART + type * TYPE_COUNT + defender);
  }
}

export function quartersAgainst(type: u32, target: Fighter): u32 {
  const first = Chart.row(type, target.type1, target);
  const second = target.type1 === target.type2 ? 0 : Chart.row(type, target.type2, target);
  return (first !== 0 ? first & HALVES : 2) * (second !== 0 ? second & HALVES : 2);
}

/** For the moves that heed types only so far. */
export function testImmunity(user: Fighter, target: Fighter): void {
  if (quartersAgainst(user.loaded.type, target) !== 0) return;
  Blow.damage = Blow.quarters = 0;
  Blow.hasMissed = true;
}

function inWeather(damage: u32, user: Fighter): u32 {
  const type: i32 = user.loaded.type;
  const isRain = battle.weather === <u8>Weather.Rain;
  if (!isRain && battle.weather !== <u8>Weather.Sun) return damage;
  if (type === (isRain ? Type.Water : Type.Fire)) return min(damage + (damage >> 1), MOST_DAMAGE);
  const isDamped = type === Type.Fire || type === Type.Water || (isRain && user.loaded.effect === <u8>Effect.SolarBeam);
  return isDamped ? max<u32>(damage >> 1, 1) : damage;
}

export function applyTypes(user: Fighter, target: Fighter): void {
  Chart.apply(user, target);
}
