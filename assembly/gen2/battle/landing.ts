// What becomes of a blow once its damage is known.

import { CRITICAL, DamageSource, EventKind, ItemChange, pushEvent, recording } from "../../battle/events";
import { Effect, ItemId } from "../../generated/rules";
import { Word } from "../../generated/wording";
import { MoveTrait } from "../tables/moves";
import { Blow, FULL_EFFECT, MOST_DAMAGE } from "./blow";
import { roll } from "./dice";
import { hurt } from "./health";
import { failAgainst, reportLine, showItem } from "./report";
import { battle, Fighter, Memo, Volatile } from "./state";

/** Out of 256. */
const FOCUS_BAND_CHANCE: u32 = 30;
const KINGS_ROCK_CHANCE: u32 = 30;

export function reportMiss(user: Fighter, target: Fighter): void {
  const effect: i32 = user.loaded.effect;
  battle.isCritical = false;
  if (recording) {
    pushEvent(EventKind.Miss, user, 0, 0, 0, 0);
    if (Blow.quarters === 0) reportLine(target, Word.Immune);
    else if (effect === Effect.FutureSight) failAgainst(user, target);
    else if (target.has(Volatile.Protect)) reportLine(user, Word.MissesGuard);
    else if (effect === Effect.OneHitKnockOut && user.level < target.level) reportLine(target, Word.StandsFirm);
    else reportLine(user, Word.Misses);
  }
  if (effect !== Effect.JumpKick || Blow.quarters === 0) return;
  reportLine(user, Word.Crashes);
  Blow.damage = hurt(user, max<u32>(Blow.damage >> 3, 1), DamageSource.Recoil);
}

/** Cuts the damage to leave 1 HP, and returns whether it had to. */
export function leaveOneHp(target: Fighter): bool {
  if (Blow.damage < target.hp) return false;
  Blow.damage = (<u32>target.hp - 1) & MOST_DAMAGE;
  return true;
}

function hitSubstitute(user: Fighter, target: Fighter): void {
  reportLine(target, Word.SubstituteAbsorbs);
  if (Blow.damage < target.substituteHp) {
    target.substituteHp -= <u8>Blow.damage;
  } else {
    target.lose(Volatile.Substitute);
    reportLine(target, Word.SubstituteBreaks);
    // Quirk: the cartridge forgets what the move was, so Mist no longer stops its side effect.
    if (!user.loaded.isAmong(Effect.MultiHit, Effect.BeatUp)) user.loaded.effect = <u8>Effect.None;
  }
  Blow.damage = 0;
}

/** Returns whether Endure or a Focus Band cut it short. Quirk: both go by the holder's HP, even behind a substitute. */
export function land(user: Fighter, target: Fighter): bool {
  const endures = target.has(Volatile.Endure);
  const isSpared =
    (endures || (target.item === <u8>ItemId.FocusBand && roll() < FOCUS_BAND_CHANCE)) && leaveOneHp(target);
  if (Blow.damage !== 0) {
    if (target.has(Volatile.Substitute)) {
      hitSubstitute(user, target);
    } else {
      if (target.has(Volatile.Bide)) target.bideDamage = <u16>min(Blow.damage + target.bideDamage, MOST_DAMAGE);
      Blow.damage = hurt(target, Blow.damage, DamageSource.Move, recording ? detailOfBlow(user) : 0);
    }
  }
  if (!isSpared) return false;
  if (endures) reportLine(target, Word.Endures);
  else reportLine(target, Word.HangsOn, showItem(target, ItemChange.Shown));
  return true;
}

/** The moves from fixed damage on roll no critical hit, so a flag that is still up is not theirs to show. */
function detailOfBlow(user: Fighter): u32 {
  const effect: i32 = user.loaded.effect;
  const isCritical = battle.isCritical && effect < Effect.FixedDamage && effect !== Effect.Bide;
  let quarters = Blow.quarters;
  // The cartridge does not say how much more or less, which would give the type away.
  if (effect === Effect.HiddenPower) quarters = min(max(quarters, FULL_EFFECT / 2), 2 * FULL_EFFECT);
  return isCritical ? quarters | CRITICAL : quarters;
}

export function reportCritical(target: Fighter): void {
  if (battle.isCritical) reportLine(target, Word.CriticalHit);
  battle.isCritical = false;
}

export function reportEffectiveness(target: Fighter): void {
  if (Blow.quarters === FULL_EFFECT) return;
  reportLine(target, Blow.quarters > FULL_EFFECT ? Word.SuperEffective : Word.NotVeryEffective);
}

function buildRage(target: Fighter): void {
  if (Blow.hasMissed || target.rageCount === u8.MAX_VALUE) return;
  target.rageCount++;
  reportLine(target, Word.RageBuilds);
}

/** Destiny Bond if the target has fallen, and Rage if not. Returns whether the move goes on. */
export function leavesStanding(user: Fighter, target: Fighter): bool {
  if (target.hp !== 0) {
    if (target.has(Volatile.Rage)) buildRage(target);
    return true;
  }
  if (target.has(Volatile.DestinyBond)) {
    reportLine(target, Word.TakesFoeAlong);
    hurt(user, user.hp, DamageSource.DestinyBond);
  }
  return false;
}

export function flinch(target: Fighter): void {
  target.note(Memo.Flinched);
  target.lose(Volatile.Recharging);
}

export function tryKingsRock(user: Fighter, target: Fighter): void {
  if (user.item !== <u8>ItemId.KingsRock || !user.loaded.has(MoveTrait.HeedsKingsRock)) return;
  if (!Blow.hasMissed && !target.has(Volatile.Substitute) && roll() < KINGS_ROCK_CHANCE) flinch(target);
}

/** The end of a move that has neither a critical hit nor an effect. */
export function landPlainly(user: Fighter, target: Fighter): void {
  if (Blow.hasMissed) {
    reportMiss(user, target);
    return;
  }
  land(user, target);
  reportEffectiveness(target);
  if (leavesStanding(user, target)) tryKingsRock(user, target);
}
