// What can keep a fighter from making its move, in the cartridge's order.

import { DamageSource } from "../../battle/events";
import { Status } from "../../battle/member";
import { Effect, MoveId } from "../../generated/rules";
import { Word } from "../../generated/wording";
import { Move } from "../tables/moves";
import { damageInConfusion } from "./damage";
import { roll } from "./dice";
import { hurt } from "./health";
import { reportLine } from "./report";
import { battle, Fighter, Memo, Volatile } from "./state";

export const HINDERING_STATUS: u32 = Status.Sleep | Status.Freeze | Status.Paralysis;
export const HINDERING_VOLATILES: u32 = Volatile.Recharging | Volatile.Disabled | Volatile.Confused | Volatile.InLove;
const LASTING_MOVES: u32 =
  Volatile.Bide | Volatile.Thrashing | Volatile.Rollout | Volatile.Charging | Volatile.Flying | Volatile.Underground;
/** Out of 256. */
const FULL_PARALYSIS_CHANCE: u32 = 63;

/** Ends whatever move it had going. */
export function interrupt(fighter: Fighter): void {
  fighter.lose(LASTING_MOVES);
  fighter.furyCutterHits = 0;
}

function losesTurn(user: Fighter, line: Word): bool {
  interrupt(user);
  reportLine(user, line, user.selectedMove);
  return true;
}

function sleepsOn(user: Fighter): bool {
  user.status--;
  if (user.status === 0) {
    user.lose(Volatile.Nightmare);
    interrupt(user);
    reportLine(user, Word.WakesUp);
    return false;
  }
  const move: i32 = user.selectedMove;
  if (move !== MoveId.Snore && move !== MoveId.SleepTalk) return losesTurn(user, Word.Sleeps);
  reportLine(user, Word.Sleeps);
  return false;
}

function hurtsItself(user: Fighter): bool {
  if (--user.confusionTurns === 0) {
    user.lose(Volatile.Confused);
    reportLine(user, Word.ConfusionEnds);
    return false;
  }
  reportLine(user, Word.IsConfused);
  if (roll() >= 128) return false;
  user.forget(Memo.OpenLoop);
  battle.isCritical = false;
  losesTurn(user, Word.HurtsItself);
  hurt(user, damageInConfusion(user), DamageSource.Confusion);
  return true;
}

export function isHindered(user: Fighter): bool {
  if (user.has(Volatile.Recharging)) {
    user.lose(Volatile.Recharging);
    return losesTurn(user, Word.Recharges);
  }
  if (user.status & Status.Sleep && sleepsOn(user)) return true;
  if (user.status & Status.Freeze && !meltsIce(user.selectedMove)) return losesTurn(user, Word.IsFrozen);
  if (user.hasMemo(Memo.Flinched)) return losesTurn(user, Word.Flinches);
  if (user.has(Volatile.Disabled) && --user.disabledTurns === 0) {
    user.lose(Volatile.Disabled);
    reportLine(user, Word.DisableEnds);
  }
  if (user.has(Volatile.Confused) && hurtsItself(user)) return true;
  if (user.has(Volatile.InLove)) {
    reportLine(user, Word.IsInLove);
    if (roll() >= 128) return losesTurn(user, Word.TooSmitten);
  }
  if (user.has(Volatile.Disabled) && user.disabledMove === user.selectedMove) return losesTurn(user, Word.MoveBlocked);
  return (
    (user.status & Status.Paralysis) !== 0 && roll() < FULL_PARALYSIS_CHANCE && losesTurn(user, Word.FullyParalyzed)
  );
}

function meltsIce(move: u32): bool {
  return Move.of(move).effect === <u8>Effect.FlameWheel;
}
