import { Status } from "../../battle/member";
import { Effect, MoveId } from "../../generated/rules";
import { stagedAccuracy } from "../battle/accuracy";
import { Damage, fixedDamage } from "../battle/damage";
import { Fighter } from "../battle/state";
import { Move } from "../tables/moves";

/** Expected damage is counted in 256ths of an HP, so that weak moves are still told apart. */
export const HP_UNIT_SHIFT: u32 = 8;

const MEAN_DAMAGE_ROLL: u32 = 236;

function typedDamage(user: Fighter, target: Fighter, move: Move, critical: bool): u32 {
  return Damage.typed(Damage.base(user, target, move, critical), user, target, move.type);
}

function damageOfAHit(user: Fighter, target: Fighter, move: Move): u32 {
  const effect: i32 = move.effect;
  if (effect === Effect.SuperFang || effect === Effect.FixedDamage) {
    return fixedDamage(user, target, move) << (HP_UNIT_SHIFT - <u32>(move.id === <u8>MoveId.Psywave));
  }
  const plain = typedDamage(user, target, move, false);
  if (effect === Effect.OneHitKnockOut) {
    return plain > 0 && user.workingSpeed >= target.workingSpeed ? (<u32>target.hp) << HP_UNIT_SHIFT : 0;
  }
  const chance = Damage.criticalChance(user, move);
  const mean = plain * (256 - chance) + typedDamage(user, target, move, true) * chance;
  const blows: u32 = effect !== Effect.MultiHit ? 1 : move.argument !== 0 ? move.argument : 3;
  return ((mean * MEAN_DAMAGE_ROLL) / 255) * blows;
}

/** The mean HP that a turn spent on this move takes from the target, counting no more than it has. */
export function expectedDamage(user: Fighter, target: Fighter, move: Move): u32 {
  const effect: i32 = move.effect;
  if (!move.isAttack || effect === Effect.Counter) return 0;
  if (effect === Effect.DreamEater && !(target.status & Status.Sleep)) return 0;
  const useful = min<u32>(damageOfAHit(user, target, move), (<u32>target.hp) << HP_UNIT_SHIFT);
  const accuracy: u32 = effect === Effect.Swift ? 256 : stagedAccuracy(move.accuracy, user, target);
  return (useful * accuracy) >> (effect === Effect.Charge ? 9 : 8);
}

/** Generation 1 has no weather to leave out. */
export { expectedDamage as expectedDamageAtRest };
