// What an attack does besides its damage.

import { DamageSource, ItemChange } from "../../../battle/events";
import { Status } from "../../../battle/member";
import { Effect, MoveId } from "../../../generated/rules";
import { Word } from "../../../generated/wording";
import { isMail } from "../../tables/mail";
import { Blow } from "../blow";
import { roll } from "../dice";
import { hurt, restore } from "../health";
import { flinch } from "../landing";
import { reportLine, showItem } from "../report";
import { battle, Fighter, OUT_OF_SIGHT, SideCondition, Stat, Volatile } from "../state";
import { setCondition } from "./field";
import { boost, weaken } from "./stages";
import { confuseIfOpen, mayInflict } from "./status";

/** Quirk: a chance of 100% is 255 out of 256. */
export function rollSideEffect(user: Fighter, target: Fighter): void {
  Blow.hasSideEffect = !target.has(Volatile.Substitute) && roll() < user.loaded.chance;
}

function steal(user: Fighter, target: Fighter): void {
  if (!Blow.hasSideEffect || user.item !== 0 || target.item === 0 || isMail(target.item)) return;
  user.item = <u8>showItem(target, ItemChange.Lost);
  reportLine(user, Word.Steals, showItem(user, ItemChange.Gained));
}

function spinFree(user: Fighter): void {
  if (user.has(Volatile.Seeded)) {
    user.lose(Volatile.Seeded);
    reportLine(user, Word.ShedsSeed);
  }
  if (user.spikes !== 0) {
    setCondition(user, SideCondition.Spikes, 0);
    reportLine(user, Word.ClearsSpikes);
  }
  if (user.has(Volatile.Wrapped)) {
    user.lose(Volatile.Wrapped);
    reportLine(user, Word.SpinsFree);
  }
}

/** What happens even if the target faints. */
export function applyAfterEffect(user: Fighter, target: Fighter, effect: i32): void {
  switch (effect) {
    case Effect.FlameWheel:
      if (!(user.status & Status.Freeze)) break;
      user.setStatus(Status.None);
      reportLine(user, Word.ThawsItself);
      break;
    case Effect.Thief:
      steal(user, target);
      break;
    case Effect.Drain:
    case Effect.DreamEater:
      restore(user, max<u32>(Blow.damage >> 1, 1));
      reportLine(target, effect === Effect.Drain ? Word.Drained : Word.DreamEaten);
      break;
    case Effect.Recoil: {
      // Quirk: a substitute wipes the damage, so hitting one costs 1 HP.
      const source = user.loaded.id === <u8>MoveId.Struggle ? DamageSource.Struggle : DamageSource.Recoil;
      hurt(user, max<u32>(Blow.damage >> 2, 1), source);
      reportLine(user, Word.TakesRecoil);
      break;
    }
    case Effect.PayDay:
      battle.coins += 2 * <u32>user.level;
      reportLine(user, Word.ScattersCoins);
      break;
    case Effect.HyperBeam:
      user.gain(Volatile.Recharging);
      break;
    case Effect.RapidSpin:
      spinFree(user);
  }
}

function mayFlinch(target: Fighter): void {
  if (!Blow.hasSideEffect || target.status & (Status.Sleep | Status.Freeze) || target.hasActed) return;
  flinch(target);
}

function mayLower(user: Fighter, target: Fighter): void {
  const move = user.loaded;
  // Quirk: for Defense the chance is rolled again, by when a substitute may have broken.
  if (move.stat === Stat.Defense) rollSideEffect(user, target);
  const isInMist = target.has(Volatile.Mist) && move.effect !== <u8>Effect.None;
  if (Blow.hasSideEffect && !isInMist && !target.has(OUT_OF_SIGHT)) weaken(target, move.stat, 1);
}

function useTriAttack(user: Fighter, target: Fighter): void {
  rollSideEffect(user, target);
  let third: u32;
  do third = (roll() >> 4) & 3;
  while (third === 0);
  mayInflict(user, target, third === 1 ? Status.Paralysis : third === 2 ? Status.Freeze : Status.Burn);
}

function wrap(user: Fighter, target: Fighter): void {
  if (target.has(Volatile.Wrapped | Volatile.Substitute)) return;
  target.gain(Volatile.Wrapped);
  target.wrapTurns = <u8>(3 + (roll() & 3));
  target.wrapMove = user.loaded.id;
  reportLine(target, Word.Wrapped, target.wrapMove);
}

function raiseAll(user: Fighter): void {
  for (let stat: u32 = Stat.Attack; stat < <u32>Stat.Accuracy; stat++) boost(user, stat, 1);
}

/** What needs the target standing, even where it is the user that gains. */
export function applySideEffect(user: Fighter, target: Fighter, effect: i32): void {
  // biome-ignore format: a table
  switch (effect) {
    case Effect.Twister: case Effect.Stomp: case Effect.FlinchChance: case Effect.Snore: mayFlinch(target); break;
    case Effect.PoisonChance: mayInflict(user, target, Status.Poison); break;
    case Effect.BurnChance: case Effect.FlameWheel: mayInflict(user, target, Status.Burn); break;
    case Effect.FreezeChance: mayInflict(user, target, Status.Freeze); break;
    case Effect.ParalysisChance: case Effect.Thunder: mayInflict(user, target, Status.Paralysis); break;
    case Effect.ConfusionChance: if (Blow.hasSideEffect) confuseIfOpen(target); break;
    case Effect.LowerChance: mayLower(user, target); break;
    case Effect.RaiseChance: if (Blow.hasSideEffect) boost(user, user.loaded.stat, 1); break;
    case Effect.RaiseAllChance: if (Blow.hasSideEffect) raiseAll(user); break;
    case Effect.TriAttack: useTriAttack(user, target); break;
    case Effect.Wrap: wrap(user, target);
  }
}
