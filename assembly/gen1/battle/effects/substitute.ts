import { DamageSource } from "../../../battle/events";
import { Word } from "../../../generated/wording";
import { hurt } from "../health";
import { say } from "../report";
import { Fighter, Volatile } from "../state";

export function useSubstitute(user: Fighter): void {
  const cost = <u8>(user.maxHp >> 2);
  if (user.has(Volatile.Substitute)) {
    say(user, Word.HasSubstitute);
  } else if (user.hp < cost) {
    say(user, Word.TooWeakForSubstitute);
  } else {
    // Quirk: a user with exactly the cost left pays it and faints.
    hurt(user, cost, DamageSource.Substitute);
    user.gain(Volatile.Substitute);
    user.substituteHp = cost;
    say(user, Word.MakesSubstitute);
  }
}
