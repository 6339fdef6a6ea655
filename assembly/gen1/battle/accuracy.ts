import { Dice } from "../../battle/dice";
import { NEUTRAL_STAGE, Status, TOP_STAGE } from "../../battle/member";
import { Effect } from "../../generated/rules";
import { scaleByStage } from "./effects/stages";
import { battle, Fighter, Stat, Volatile } from "./state";

/** The chance, out of 256, that a move of this accuracy hits under both sides' stages. */
export function stagedAccuracy(accuracy: u32, user: Fighter, target: Fighter): u32 {
  const aimed = scaleByStage(accuracy, user.stages[Stat.Accuracy]);
  return min<u32>(scaleByStage(aimed, TOP_STAGE - target.stages[Stat.Evasion]), 255);
}

export function miss(user: Fighter): bool {
  battle.lastDamage = 0;
  if (user.has(Volatile.Trapping)) user.lose(Volatile.Trapping);
  return false;
}

/** Tests the loaded move against the target. Quirk: even a sure move misses one time in 256. */
export function hits(user: Fighter, target: Fighter): bool {
  const move = user.loaded;
  const effect: i32 = move.effect;
  if (effect === Effect.Swift) return true;
  if (effect === Effect.DreamEater && !(target.status & Status.Sleep)) return miss(user);
  if (target.has(Volatile.Invulnerable)) return miss(user);
  if (user.has(Volatile.XAccuracy)) return true;
  if (user.stages[Stat.Accuracy] !== NEUTRAL_STAGE || target.stages[Stat.Evasion] !== NEUTRAL_STAGE) {
    // Quirk: the result is stored back, so stages compound over the turns of Thrash and Rage.
    move.accuracy = <u8>stagedAccuracy(move.accuracy, user, target);
  }
  return Dice.roll(battle) < move.accuracy || miss(user);
}
