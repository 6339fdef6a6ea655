// The damage formula, in pieces that the AI's estimates share with the real thing.

import { Effect, MoveId, TYPE_CHART } from "../../generated/rules";
import { Move } from "../tables/moves";
import { Species } from "../tables/species";
import { Fighter, Volatile } from "./state";

/** One row of the cartridge's chart, or 0 where it has none. Rows that come later in the chart are greater. */
type Matchup = u32;

/** The two rows that the latest `Damage.typed` applied, in order. */
let earlierRow: Matchup = 0;
let laterRow: Matchup = 0;

function halvesOf(row: Matchup): u32 {
  return row === 0 ? 2 : row & 0x0f;
}

/** The latest attack's whole multiplier, in quarters. */
export function effectiveness(): u32 {
  return halvesOf(earlierRow) * halvesOf(laterRow);
}

/** Quirk: only the last matching row decides what is announced. In halves. */
export function announcedEffectiveness(): u32 {
  return halvesOf(laterRow);
}

/** Methods, so that an attack is one function for wasm3. */
export class Damage {
  /** Out of 256. */
  @inline
  static criticalChance(user: Fighter, move: Move): u32 {
    const half: u32 = Species.of(user.shape).baseSpeed >> 1;
    // Quirk: Focus Energy was meant to raise the chance, but the cartridge shifts the wrong way.
    const chance = user.has(Volatile.FocusEnergy) ? half >> 1 : half << 1;
    return move.highCritical ? min<u32>(chance << 2, 255) : chance >> 1;
  }

  @inline
  static formula(level: u32, power: u32, attack: u32, defense: u32, explodes: bool): u32 {
    if ((attack | defense) > 0xff) {
      // Quirk: both are quartered to fit a byte, and a screened defense of 1024 or more wraps around.
      attack = max<u32>(attack >> 2, 1) & 0xff;
      defense = (defense >> 2) & 0xff;
    }
    if (explodes) defense >>= 1;
    // Both consoles hang on a defense of 0. We take it as 1.
    if (defense === 0) defense = 1;
    return min<u32>((((2 * level) / 5 + 2) * power * attack) / (defense * 50), 997) + 2;
  }

  /** Quirk: a critical hit uses the party's stats, so it ignores helpful stages, burn, screens and Transform alike. */
  @inline
  static base(user: Fighter, target: Fighter, move: Move, critical: bool): u32 {
    let attack: u32;
    let defense: u32;
    if (move.isSpecial) {
      attack = critical ? user.special : user.workingSpecial;
      defense = critical
        ? <u32>target.special
        : (<u32>target.workingSpecial) << (<u32>target.has(Volatile.LightScreen));
    } else {
      attack = critical ? user.attack : user.workingAttack;
      defense = critical ? <u32>target.defense : (<u32>target.workingDefense) << (<u32>target.has(Volatile.Reflect));
    }
    const level = (<u32>user.level) << (<u32>critical);
    return Damage.formula(level, move.power, attack, defense, move.effect === <u8>Effect.Explode);
  }

  /** Applies the same-type bonus and the chart, in 16 bits. A result of 0 is a miss. */
  @inline
  static typed(damage: u32, user: Fighter, target: Fighter, type: u32): u32 {
    if (user.isType(type)) damage = (damage + (damage >> 1)) & 0xffff;
    const rows = TYPE_CHART + (type << 4);
    const first: Matchup = load<u8>(rows + target.type1);
    const second: Matchup = target.type2 === target.type1 ? 0 : load<u8>(rows + target.type2);
    if ((first | second) === 0) {
      Damage.untyped();
      return damage;
    }
    earlierRow = min(first, second);
    laterRow = max(first, second);
    if (earlierRow !== 0) damage = ((damage * (earlierRow & 0x0f)) >> 1) & 0xffff;
    return ((damage * (laterRow & 0x0f)) >> 1) & 0xffff;
  }

  /** For attacks that never consult the chart. */
  @inline
  static untyped(): void {
    earlierRow = 0;
    laterRow = 0;
  }
}

/** What Super Fang or a move of fixed damage takes. For Psywave, a bound that its roll stays below. */
export function fixedDamage(user: Fighter, target: Fighter, move: Move): u32 {
  if (move.effect === <u8>Effect.SuperFang) return max<u32>(target.hp >> 1, 1);
  if (move.argument !== 0) return move.argument;
  return move.id === <u8>MoveId.Psywave ? <u32>user.level + (user.level >> 1) : user.level;
}
