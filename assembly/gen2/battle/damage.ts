// Critical hits, and damage before types have their say.

import { Dice } from "../../battle/dice";
import { BattleKind } from "../../battle/ending";
import { BOOSTING_ITEMS, Effect, ItemId, SpeciesId, Type } from "../../generated/rules";
import { MoveTrait } from "../tables/moves";
import { Blow } from "./blow";
import { battle, Fighter, Stat, Volatile } from "./state";

/** Out of 256, by stage. */
const CRITICAL_CHANCES: StaticArray<u8> = [17, 32, 64, 85, 128];
const CONFUSION_POWER: u32 = 40;
const LEAST_DAMAGE: u32 = 2;
const DAMAGE_CAP: u32 = 997;

/** Methods, so that the usual attack makes no call for them. */
export class Damage {
  @inline
  static of(user: Fighter, target: Fighter, power: u32): u32 {
    const isSpecial = user.loaded.isSpecial;
    const attacking: u32 = isSpecial ? Stat.SpecialAttack : Stat.Attack;
    const defending = attacking + 1;
    let attack = user.working[attacking];
    let defense = target.working[defending];
    if ((isSpecial ? target.lightScreenTurns : target.reflectTurns) !== 0) defense <<= 1;
    // A critical hit passes over stages, a burn and screens, unless the stages favour it.
    if (battle.isCritical && user.stages[attacking] <= target.stages[defending]) {
      attack = user.unmodified[attacking];
      defense = target.unmodified[defending];
    }
    if (user.item === <u8>(isSpecial ? ItemId.LightBall : ItemId.ThickClub) && suitsItem(user.species, isSpecial))
      attack <<= 1;
    const bytes = Damage.fitted(attack, defense);
    attack = bytes >> 8;
    defense = bytes & 0xff;
    if (target.item === <u8>ItemId.MetalPowder && target.species === <u8>SpeciesId.Ditto) {
      defense += defense >> 1;
      if (defense > 0xff) {
        attack = max<u32>(attack >> 1, 1);
        defense >>= 1;
      }
    }
    return Damage.fromBytes(user, user.level, power, attack, defense);
  }

  @inline
  static rollCritical(user: Fighter): void {
    const item: i32 = user.item;
    let stage = <u32>user.has(Volatile.FocusEnergy) + <u32>(item === ItemId.ScopeLens);
    if (user.loaded.has(MoveTrait.HighCritical)) stage += 2;
    // Quirk: these two replace every other bonus.
    if (item === ItemId.LuckyPunch && user.shape === <u8>SpeciesId.Chansey) stage = 2;
    if (item === ItemId.Stick && user.shape === <u8>SpeciesId.Farfetchd) stage = 2;
    battle.isCritical = Dice.roll(battle) < CRITICAL_CHANCES[stage];
  }

  /** Each number fits a byte. The loaded move gives the type and the effect, even to a blow in confusion. */
  @inline
  static fromBytes(user: Fighter, level: u32, power: u32, attack: u32, defense: u32): u32 {
    if (power === 0) return 0;
    if (user.loaded.effect === <u8>Effect.Explode) defense >>= 1;
    if (defense === 0) defense = 1;
    let damage = (((2 * level) / 5 + 2) * power * attack) / (defense * 50);
    const item: u32 = user.item;
    const type: u32 = user.loaded.type;
    if (item === load<u8>(BOOSTING_ITEMS + type) || (item === ItemId.PolkadotBow && type === Type.Normal)) {
      damage += damage / 10;
    }
    return min(damage << (<u32>battle.isCritical), DAMAGE_CAP) + LEAST_DAMAGE;
  }

  /** Attack above Defense, each made to fit a byte. Quirk: a link battle quarters them only once, and drops the rest. */
  @inline
  static fitted(attack: u32, defense: u32): u32 {
    while ((attack | defense) > 0xff) {
      attack = max<u32>(attack >> 2, 1);
      defense = max<u32>(defense >> 2, 1);
      if (battle.kind === <u8>BattleKind.Link) break;
    }
    return ((attack & 0xff) << 8) | (defense & 0xff);
  }

  @inline
  static vary(): void {
    if (Blow.damage >= 2) Blow.damage = (Blow.damage * Dice.damageFactor(battle)) / 255;
  }
}

export function rollCritical(user: Fighter): void {
  Damage.rollCritical(user);
}

export function damageFrom(user: Fighter, level: u32, power: u32, attack: u32, defense: u32): u32 {
  return Damage.fromBytes(user, level, power, attack, defense);
}

export function varyDamage(): void {
  Damage.vary();
}

function suitsItem(species: i32, isLightBall: bool): bool {
  return isLightBall ? species === SpeciesId.Pikachu : species === SpeciesId.Cubone || species === SpeciesId.Marowak;
}

export function damageOf(user: Fighter, target: Fighter, power: u32): u32 {
  return Damage.of(user, target, power);
}

/** Quirk: its own Reflect softens the blow. */
export function damageInConfusion(user: Fighter): u32 {
  const bytes = Damage.fitted(user.workingAttack, (<u32>user.workingDefense) << (<u32>(user.reflectTurns !== 0)));
  return damageFrom(user, user.level, CONFUSION_POWER, bytes >> 8, bytes & 0xff);
}
