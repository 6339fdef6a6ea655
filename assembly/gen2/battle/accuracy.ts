import { Dice } from "../../battle/dice";
import { NEUTRAL_STAGE, Status, TOP_STAGE } from "../../battle/member";
import { Effect, ItemId, MoveId } from "../../generated/rules";
import { Word } from "../../generated/wording";
import { Blow } from "./blow";
import { reportLine } from "./report";
import { battle, Fighter, OUT_OF_SIGHT, Stat, Volatile, Weather } from "./state";

export const SURE_HIT: u32 = 255;
const BRIGHT_POWDER: i32 = 20;
const ACCURACY_PERCENTS: StaticArray<u16> = [33, 36, 43, 50, 60, 75, 100, 133, 166, 200, 233, 266, 300];

function isQuake(move: i32): bool {
  return move === MoveId.Earthquake || move === MoveId.Fissure || move === MoveId.Magnitude;
}

function reachesSky(move: i32): bool {
  return move === MoveId.Gust || move === MoveId.Whirlwind || move === MoveId.Thunder || move === MoveId.Twister;
}

const enum Verdict {
  Open,
  Hit,
  Miss,
}

/** What the target's volatiles settle. */
function verdictOn(user: Fighter, target: Fighter): Verdict {
  const move = user.loaded;
  if (target.has(Volatile.Protect)) {
    reportLine(target, Word.IsGuarded);
    return Verdict.Miss;
  }
  if (target.has(Volatile.Substitute) && move.isAmong(Effect.Drain, Effect.DreamEater)) return Verdict.Miss;
  if (target.has(Volatile.LockedOn)) {
    target.lose(Volatile.LockedOn);
    if (!target.has(Volatile.Flying) || !isQuake(move.id)) return Verdict.Hit;
  }
  if (!target.has(OUT_OF_SIGHT)) return Verdict.Open;
  return (target.has(Volatile.Flying) ? reachesSky(move.id) : isQuake(move.id)) ? Verdict.Open : Verdict.Miss;
}

function afterStages(accuracy: u32, aim: u32, target: Fighter): u32 {
  const evasion = target.stages[Stat.Evasion];
  if (evasion >= aim && target.has(Volatile.Identified)) return accuracy;
  const aimed = max<u32>((accuracy * ACCURACY_PERCENTS[aim]) / 100, 1);
  return min(max<u32>((aimed * ACCURACY_PERCENTS[TOP_STAGE - evasion]) / 100, 1), SURE_HIT);
}

/** Methods, so that the usual attack makes no call for them. */
export class Aim {
  /** A miss does not end the move yet, but it wipes the damage, unless a crash needs that. */
  @inline
  static test(user: Fighter, target: Fighter): void {
    if (Aim.hits(user, target)) return;
    Blow.hasMissed = true;
    if (user.loaded.effect !== <u8>Effect.JumpKick) Blow.damage = 0;
  }

  @inline
  static hits(user: Fighter, target: Fighter): bool {
    const effect: i32 = user.loaded.effect;
    if (effect === Effect.DreamEater && !(target.status & Status.Sleep)) return false;
    if (target.has(Volatile.Protect | Volatile.Substitute | Volatile.LockedOn | OUT_OF_SIGHT)) {
      const verdict = verdictOn(user, target);
      if (verdict !== Verdict.Open) return verdict === Verdict.Hit;
    }
    if (effect === Effect.AlwaysHits || user.has(Volatile.XAccuracy)) return true;
    if (effect === Effect.Thunder && battle.weather === <u8>Weather.Rain) return true;

    let accuracy: u32 = user.loaded.accuracy;
    const aim = user.stages[Stat.Accuracy];
    if (aim !== NEUTRAL_STAGE || target.stages[Stat.Evasion] !== NEUTRAL_STAGE) {
      accuracy = afterStages(accuracy, aim, target);
    }
    if (target.item === <u8>ItemId.BrightPowder) accuracy = max(<i32>accuracy - BRIGHT_POWDER, 0);
    return accuracy === SURE_HIT || Dice.roll(battle) < accuracy;
  }
}

export function testAccuracy(user: Fighter, target: Fighter): void {
  Aim.test(user, target);
}
