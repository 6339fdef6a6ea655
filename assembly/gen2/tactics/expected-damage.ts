// What a player would reckon a move to do. It leaves out the cartridge's rounding, and whatever the target hides.
import { NEUTRAL_STAGE, Status } from "../../battle/member";
import { BOOSTING_ITEMS, Effect, TYPE_CHART, TYPE_COUNT, Type } from "../../generated/rules";
import { battle, Fighter, Member, Stat, Volatile, Weather } from "../battle/state";
import { hiddenPowerPower, hiddenPowerType } from "../battle/stats";
import { Move, MoveTrait } from "../tables/moves";

/** Expected damage is counted in 256ths of an HP, so that weak moves are still told apart. */
export const HP_UNIT_SHIFT: u32 = 8;

/** The mean roll, out of 256, with critical hits counted in. */
const MEAN_LUCK: u32 = 252;
const MEAN_LUCK_IF_OFTEN_CRITICAL: u32 = 295;

/** Whether it does harm only after something else has happened. */
export function isConditional(move: Move): bool {
  const effect: i32 = move.effect;
  return (
    effect === Effect.Snore ||
    effect === Effect.DreamEater ||
    effect === Effect.Bide ||
    move.isAmong(Effect.Counter, Effect.MirrorCoat)
  );
}

export function blowsOf(move: Move): u32 {
  if (!move.isAmong(Effect.MultiHit, Effect.BeatUp)) return 1;
  return move.isAmong(Effect.DoubleHit, Effect.Twineedle) ? 2 : 3;
}

export function typeInUse(move: Move, user: Member): u32 {
  return move.effect === <u8>Effect.HiddenPower ? hiddenPowerType(user.dvs) : move.type;
}

/** The mean, where the dice decide it. */
export function typicalPower(move: Move, user: Member): u32 {
  if (move.power > 1) return move.power;
  const effect: i32 = move.effect;
  if (effect === Effect.Return) return (<u32>user.happiness * 2) / 5;
  if (effect === Effect.Frustration) return ((255 - <u32>user.happiness) * 2) / 5;
  if (effect === Effect.HiddenPower) return hiddenPowerPower(user.dvs);
  if (effect === Effect.Reversal) return min<u32>((20 * <u32>user.maxHp) / max<u32>(user.hp, 1), 200);
  return effect === Effect.Magnitude ? 71 : 30;
}

function halvesAgainst(type: u32, defender: u32, target: Fighter): u32 {
  const row: u32 = load<u8>(TYPE_CHART + type * TYPE_COUNT + defender);
  const isLifted = defender === <u32>Type.Ghost && type <= <u32>Type.Fighting && target.has(Volatile.Identified);
  return row === 0 || isLifted ? 2 : row & 0x0f;
}

function quartersAgainst(type: u32, target: Fighter): u32 {
  return (
    halvesAgainst(type, target.type1, target) *
    (target.type1 === target.type2 ? 2 : halvesAgainst(type, target.type2, target))
  );
}

function halvesInWeather(type: u32, weather: Weather): u32 {
  if ((weather !== Weather.Rain && weather !== Weather.Sun) || type - Type.Fire > 1) return 2;
  return (weather === Weather.Sun) === (type === <u32>Type.Fire) ? 3 : 1;
}

function damageByPower(user: Fighter, target: Fighter, move: Move, type: u32, weather: Weather): u32 {
  const isSpecial = type >= <u32>Type.Fire;
  const attack: u32 = isSpecial ? user.workingSpecialAttack : user.workingAttack;
  let defense: u32 = isSpecial ? target.workingSpecialDefense : target.workingDefense;
  if ((isSpecial ? target.lightScreenTurns : target.reflectTurns) !== 0) defense <<= 1;
  if (move.effect === <u8>Effect.Explode) defense >>= 1;
  const force = ((2 * <u32>user.level) / 5 + 2) * typicalPower(move, user) * attack;
  let damage = min<u32>(force / (max<u32>(defense, 1) * 50), 997) + 2;
  if (user.item === load<u8>(BOOSTING_ITEMS + type)) damage += damage / 10;
  damage *= (move.has(MoveTrait.HighCritical) ? MEAN_LUCK_IF_OFTEN_CRITICAL : MEAN_LUCK) * blowsOf(move);
  return (damage * halvesInWeather(type, weather) * (user.isType(type) ? 3 : 2)) >> 2;
}

function damageOfAHit(user: Fighter, target: Fighter, move: Move, weather: Weather): u32 {
  const effect: i32 = move.effect;
  const type = typeInUse(move, user);
  const quarters = effect === Effect.BeatUp || effect === Effect.FutureSight ? 4 : quartersAgainst(type, target);
  if (quarters === 0) return 0;
  if (effect === Effect.FixedDamage) return (<u32>move.power) << HP_UNIT_SHIFT;
  if (effect === Effect.LevelDamage) return (<u32>user.level) << HP_UNIT_SHIFT;
  if (effect === Effect.Psywave) return (3 * <u32>user.level) << (HP_UNIT_SHIFT - 2);
  if (effect === Effect.SuperFang) return (<u32>target.hp) << (HP_UNIT_SHIFT - 1);
  if (effect === Effect.OneHitKnockOut) return user.level >= target.level ? (<u32>target.hp) << HP_UNIT_SHIFT : 0;
  return (damageByPower(user, target, move, type, weather) * quarters) >> 2;
}

/** Accuracy and evasion go by thirds. */
export function scaleByThirds(value: u32, stage: u32): u32 {
  return stage >= NEUTRAL_STAGE ? (value * (stage - 3)) / 3 : (value * 3) / (9 - stage);
}

/** Out of 256. */
function chanceToHit(user: Fighter, target: Fighter, move: Move, weather: Weather): u32 {
  if (move.effect === <u8>Effect.AlwaysHits || target.has(Volatile.LockedOn)) return 256;
  if (move.effect === <u8>Effect.Thunder && weather === Weather.Rain) return 256;
  const aimed = scaleByThirds(<u32>move.accuracy + 1, user.stages[Stat.Accuracy]);
  return min<u32>(scaleByThirds(aimed, 2 * NEUTRAL_STAGE - target.stages[Stat.Evasion]), 256);
}

function canHarm(user: Fighter, target: Fighter, move: Move): bool {
  const effect: i32 = move.effect;
  if (effect === Effect.DreamEater) return (target.status & Status.Sleep) !== 0;
  if (effect === Effect.Snore) return (user.status & Status.Sleep) !== 0;
  if (effect === Effect.FutureSight) return user.futureSightTurns === 0;
  return move.isAttack && !isConditional(move);
}

function damageIn(weather: Weather, user: Fighter, target: Fighter, move: Move): u32 {
  if (!canHarm(user, target, move)) return 0;
  const most = max<i32>(<i32>target.hp - <i32>(move.effect === <u8>Effect.FalseSwipe), 0);
  const useful = min<u32>(damageOfAHit(user, target, move, weather), most << HP_UNIT_SHIFT);
  const isSlow = move.charges && !(move.effect === <u8>Effect.SolarBeam && weather === Weather.Sun);
  return (useful * chanceToHit(user, target, move, weather)) >> (isSlow ? 9 : 8);
}

/** The mean HP that a turn spent on this move takes from the target, counting no more than it can take. */
export function expectedDamage(user: Fighter, target: Fighter, move: Move): u32 {
  return damageIn(battle.weather, user, target, move);
}

/** Outside a battle, where the state's weather is left over from some other one. */
export function expectedDamageAtRest(user: Fighter, target: Fighter, move: Move): u32 {
  return damageIn(Weather.None, user, target, move);
}
