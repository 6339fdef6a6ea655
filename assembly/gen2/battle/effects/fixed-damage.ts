// Attacks whose damage the dice do not vary.

import { Effect } from "../../../generated/rules";
import { Word } from "../../../generated/wording";
import { Move } from "../../tables/moves";
import { SURE_HIT, testAccuracy } from "../accuracy";
import { Blow, MOST_DAMAGE, multiplyDamage } from "../blow";
import { damageOf } from "../damage";
import { roll } from "../dice";
import { land, landPlainly, leavesStanding, reportEffectiveness, reportMiss } from "../landing";
import { applyTypes, quartersAgainst, testImmunity } from "../matchup";
import { reportLine } from "../report";
import { battle, Fighter } from "../state";

const BAR_PIXELS: u32 = 48;
/** Pairs: the most pixels of the HP bar, and the power. */
const REVERSALS: StaticArray<u8> = [1, 200, 4, 150, 9, 100, 16, 80, 32, 40, 255, 20];

function reversalPower(user: Fighter): u32 {
  const shift: u32 = user.maxHp > 0xff ? 2 : 0;
  const pixels = ((BAR_PIXELS * user.hp) >> shift) / (<u32>user.maxHp >> shift);
  let pair = 0;
  while (REVERSALS[pair] < pixels) pair += 2;
  return REVERSALS[pair + 1];
}

/** At level 1 the cartridge never finds a number. */
function rollPsywave(level: u32): u32 {
  if (level === 1) return 1;
  let damage: u32;
  do damage = roll();
  while (damage === 0 || damage >= level + (level >> 1));
  return damage;
}

function fixedDamage(user: Fighter, target: Fighter, effect: i32): u32 {
  if (effect === Effect.LevelDamage) return user.level;
  if (effect === Effect.Psywave) return rollPsywave(user.level);
  return effect === Effect.SuperFang ? max<u32>(target.hp >> 1, 1) : user.loaded.power;
}

function knockOut(user: Fighter, target: Fighter): void {
  const move = user.loaded;
  Blow.damage = 0;
  Blow.quarters = quartersAgainst(move.type, target);
  Blow.hasMissed = Blow.quarters === 0 || user.level < target.level;
  if (!Blow.hasMissed) {
    move.accuracy = <u8>min<u32>(2 * <u32>(user.level - target.level) + move.accuracy, SURE_HIT);
    testAccuracy(user, target);
    // Quirk: even after a miss, for Counter to return.
    Blow.damage = MOST_DAMAGE;
  }
  battle.isCritical = false;
  if (Blow.hasMissed) {
    reportMiss(user, target);
    return;
  }
  if (!land(user, target)) reportLine(target, Word.FelledInOne);
  reportEffectiveness(target);
  leavesStanding(user, target);
}

/** Counter and Mirror Coat go by the table, so Hidden Power is always Normal. They test no accuracy. */
function returnsBlow(user: Fighter, target: Fighter, effect: i32): bool {
  const last = Move.of(target.lastUsedMove);
  if (last.id === 0 || last.effect === <u8>effect) return false;
  testImmunity(user, target);
  if (!target.hasActed || last.power === 0 || last.isSpecial !== (effect === Effect.MirrorCoat)) return false;
  multiplyDamage(2);
  return Blow.damage !== 0;
}

export function useFixedDamage(user: Fighter, target: Fighter): void {
  const effect: i32 = user.loaded.effect;
  if (effect === Effect.OneHitKnockOut) {
    knockOut(user, target);
    return;
  }
  if (effect >= Effect.Counter) {
    Blow.hasMissed = !returnsBlow(user, target, effect);
  } else if (effect === Effect.Reversal) {
    // Quirk: it rolls no critical hit, but takes one that was rolled earlier and never announced.
    Blow.damage = damageOf(user, target, reversalPower(user));
    applyTypes(user, target);
    testAccuracy(user, target);
  } else {
    Blow.damage = fixedDamage(user, target, effect);
    testAccuracy(user, target);
    testImmunity(user, target);
  }
  landPlainly(user, target);
}
