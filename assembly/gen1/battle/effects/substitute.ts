import { DamageSource } from "../../../battle/events";
import { Word } from "../../../generated/wording";
import { hurt } from "../health";
import { reportLine } from "../report";
import { Fighter, Volatile } from "../state";

export function useSubstitute(user: Fighter): void {
  const cost = <u8>(user.maxHp >> 2);
  if (user.has(Volatile.Substitute)) {
    reportLine(user, Word.HasSubstitute);
  } else if (user.hp < cost) {
    reportLine(user, Word.TooWeakForSubstitute);
  } else {
    // Quirk: a user with exactly the cost left pays it and faints.
    hurt(user, cost, DamageSource.Substitute);
    user.gain(Volatile.Substitute);
    user.substituteHp = cost;
    reportLine(user, Word.MakesSubstitute);
  }
}
