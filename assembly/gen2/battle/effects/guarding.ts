// What a fighter does to shield or ready itself.

import { DamageSource } from "../../../battle/events";
import { Word } from "../../../generated/wording";
import { roll } from "../dice";
import { hurt } from "../health";
import { fail, reportLine } from "../report";
import { Fighter, Volatile } from "../state";

export function gainOrFail(user: Fighter, volatile: Volatile, line: Word): void {
  if (user.has(volatile)) {
    fail(user);
    return;
  }
  user.gain(volatile);
  reportLine(user, line);
}

/** Each success in a row halves the chance of the next. */
function mayProtect(user: Fighter): bool {
  const highest = <u32>0xff >> user.protectCount;
  if (user.foe.hasActed || user.has(Volatile.Substitute) || highest === 0) return false;
  let rolled: u32;
  do rolled = roll();
  while (rolled === 0);
  return rolled <= highest;
}

/** Protect, Detect and Endure. */
export function useProtect(user: Fighter, volatile: Volatile, line: Word): void {
  if (mayProtect(user)) {
    user.protectCount++;
    user.gain(volatile);
    reportLine(user, line);
  } else {
    user.protectCount = 0;
    fail(user);
  }
}

export function useSubstitute(user: Fighter): void {
  const cost = <u8>(user.maxHp >> 2);
  if (user.has(Volatile.Substitute)) reportLine(user, Word.HasSubstitute);
  else if (user.hp <= cost) reportLine(user, Word.TooWeakForSubstitute);
  else {
    hurt(user, cost, DamageSource.Substitute);
    user.substituteHp = cost;
    user.gain(Volatile.Substitute);
    user.lose(Volatile.Wrapped);
    reportLine(user, Word.MakesSubstitute);
  }
}
