// What an attack does besides its damage.

import { DamageSource } from "../../../battle/events";
import { Status } from "../../../battle/member";
import { Effect, MoveId } from "../../../generated/rules";
import { Word } from "../../../generated/wording";
import { roll } from "../dice";
import { heal, hurt } from "../health";
import { reportLine } from "../report";
import { battle, Fighter, Volatile } from "../state";
import { confuse } from "./confusion";
import { lowerStage } from "./stages";
import { tryStatusChance } from "./status";

const LOWERING_CHANCE: u32 = 85;

export function explode(user: Fighter): void {
  hurt(user, user.hp, DamageSource.Recoil);
  user.setStatus(Status.None);
  user.lose(Volatile.Seeded);
}

/** The effects that run even if the target has fainted. */
export function applyAfterEffect(user: Fighter, target: Fighter): void {
  const move = user.loaded;
  const effect: i32 = move.effect;
  if (effect === Effect.Recoil) {
    const source = move.id === <u8>MoveId.Struggle ? DamageSource.Struggle : DamageSource.Recoil;
    hurt(user, max<u32>(battle.lastDamage / move.argument, 1), source);
    reportLine(user, Word.TakesRecoil);
  } else if (effect === Effect.Explode) {
    explode(user);
  } else if (effect === Effect.Rage) {
    user.gain(Volatile.Rage);
  } else if (effect === Effect.PayDay) {
    battle.coins += 2 * <u32>user.level;
    reportLine(user, Word.ScattersCoins);
  } else {
    // Quirk: the halving is done in place, so Counter and Bide see half the damage.
    battle.lastDamage = max<u16>(battle.lastDamage >> 1, 1);
    heal(user, user.activeSlot, battle.lastDamage);
    reportLine(target, effect === Effect.DreamEater ? Word.DreamEaten : Word.Drained);
  }
}

/** The effects that need the target standing. */
export function applySideEffect(user: Fighter, target: Fighter): void {
  const move = user.loaded;
  const effect: i32 = move.effect;
  if (effect === Effect.HyperBeam) {
    user.gain(Volatile.Recharging);
  } else if (effect === Effect.ConfusionChance) {
    // Quirk: the one side effect that a substitute does not stop.
    if (roll() < move.argument && !target.has(Volatile.Confused)) confuse(target);
  } else if (target.has(Volatile.Substitute)) {
    return;
  } else if (effect === Effect.LowerChance) {
    if (roll() < LOWERING_CHANCE) lowerStage(target, move.argument, 1);
  } else if (effect === Effect.FlinchChance) {
    if (roll() >= move.argument) return;
    target.gain(Volatile.Flinched);
    target.lose(Volatile.Recharging);
  } else {
    tryStatusChance(move, target);
  }
}
