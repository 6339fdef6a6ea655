import { DamageSource } from "../../../battle/events";
import { Type } from "../../../generated/rules";
import { Word } from "../../../generated/wording";
import { hits } from "../accuracy";
import { Damage } from "../damage";
import { roll } from "../dice";
import { hurtSelf } from "../health";
import { reportLine } from "../report";
import { Fighter, Volatile } from "../state";

const SELF_HIT_POWER: u8 = 40;

export function startConfusion(fighter: Fighter): void {
  fighter.gain(Volatile.Confused);
  fighter.confusionTurns = <u8>(2 + (roll() & 3));
}

export function confuse(target: Fighter): void {
  startConfusion(target);
  reportLine(target, Word.BecomesConfused);
}

export function useConfusingMove(user: Fighter, target: Fighter): void {
  if (target.has(Volatile.Substitute) || !hits(user, target) || target.has(Volatile.Confused))
    reportLine(user, Word.Fails);
  else confuse(target);
}

/** Counts a turn of confusion, and returns whether it cost the action. */
export function hurtsItself(user: Fighter, foe: Fighter): bool {
  if (--user.confusionTurns === 0) {
    user.lose(Volatile.Confused);
    reportLine(user, Word.ConfusionEnds);
    return false;
  }
  reportLine(user, Word.IsConfused);
  if (roll() < 128) return false;

  reportLine(user, Word.HurtsItself);
  // Quirk: the blow overwrites the loaded move, so it can be countered; and it is the other side's Reflect that helps.
  user.loaded.power = SELF_HIT_POWER;
  user.loaded.type = <u8>Type.Normal;
  const defense = (<u32>user.workingDefense) << (<u32>foe.has(Volatile.Reflect));
  hurtSelf(
    user,
    Damage.formula(user.level, SELF_HIT_POWER, user.workingAttack, defense, false),
    DamageSource.Confusion,
  );
  return true;
}
