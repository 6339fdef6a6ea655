import { DamageSource } from "../../../battle/events";
import { Effect } from "../../../generated/rules";
import { Word } from "../../../generated/wording";
import { fail, landUntyped } from "../attack";
import { roll } from "../dice";
import { reportLine } from "../report";
import { battle, Fighter, Volatile } from "../state";

export function beginBide(user: Fighter): void {
  user.gain(Volatile.Bide);
  user.bideDamage = 0;
  user.turnsLeft = <u8>(2 + (roll() & 1));
  user.loaded.effect = <u8>Effect.None;
}

/** Quirk: each turn adds the last damage, even a stale one, and the blow cannot miss, not even during Fly. */
export function continueBide(user: Fighter, target: Fighter): void {
  user.bideDamage += battle.lastDamage;
  if (--user.turnsLeft > 0) {
    reportLine(user, Word.Bides);
    return;
  }
  user.lose(Volatile.Bide);
  reportLine(user, Word.Unleashes);
  user.loaded.power = 1;
  battle.lastDamage = 2 * user.bideDamage;
  user.bideDamage = 0;
  if (battle.lastDamage === 0) fail(user, target, Word.Misses);
  else landUntyped(user, target, false, DamageSource.Move);
}
