// Checking a step's actions, and giving up, alike in every generation.

import { Action, isItemAction, TIMED_OUT } from "../../battle/action";
import { EndReason, NOBODY } from "../../battle/ending";
import { clearEvents, recording } from "../../battle/events";
import { Refusal, refuse } from "../../battle/refusal";
import { refusalOfItem } from "../../gen1/battle/items";
import { commonActions, legalActions } from "../../gen1/battle/legal";
import { endBattle } from "../../gen1/battle/outcome";
import { Report, reportLine } from "../../gen1/battle/report";
import { battle, Fighter } from "../../gen1/battle/state";
import { resolveTurn } from "../../gen1/battle/turn";
import { Word } from "../../generated/wording";

const TIMEOUTS_TO_LOSE: u32 = 3;

export function commonActionsOf(side: u32): u32 {
  return commonActions(Fighter.of(side));
}

export function refusalOf(side: u32, action: u32): Refusal {
  if (battle.isOver) return refuse(Refusal.NotRunning, 0);
  const isItem = isItemAction(action);
  const bit: u32 = isItem ? Action.Item : action & ~TIMED_OUT;
  const limit: u32 = isItem ? Action.Item : action & TIMED_OUT ? Action.Pass : Action.Forfeit;
  if (bit > limit || ((legalActions(side) >> bit) & 1) === 0) return refuse(Refusal.IllegalAction, action);
  return isItem ? refusalOfItem(Fighter.of(side), action) : Refusal.None;
}

/** Checks both actions, then plays them. A refusal leaves the state and the events as they were. */
export function playTurn(first: u32, second: u32): Refusal {
  const isRoutine = areRoutine(first, second);
  if (!isRoutine) {
    let refusal = refusalOf(0, first);
    if (refusal === Refusal.None) refusal = refusalOf(1, second);
    if (refusal !== Refusal.None) return refusal;
  }

  clearEvents();
  if (recording) Report.beginStep();
  if (isRoutine || !endsByQuitting(first, second)) resolveTurn(first & ~TIMED_OUT, second & ~TIMED_OUT);
  return Refusal.None;
}

/** Whether both are among the `commonActions`, with no timer run out now or last time. Most turns need no other check. */
function areRoutine(first: u32, second: u32): bool {
  const one = Fighter.of(0);
  const two = Fighter.of(1);
  if ((first | second) >= <u32>Action.Item || battle.isOver || one.timeouts | two.timeouts) return false;
  return ((commonActions(one) >> first) & (commonActions(two) >> second) & 1) !== 0;
}

function endsByQuitting(first: u32, second: u32): bool {
  const firstQuits = quits(Fighter.of(0), first);
  const secondQuits = quits(Fighter.of(1), second);
  if (!firstQuits && !secondQuits) return false;
  const reason = first === Action.Forfeit || second === Action.Forfeit ? EndReason.Forfeit : EndReason.Timeout;
  endBattle(reason, firstQuits && secondQuits ? NOBODY : <u32>firstQuits);
  return true;
}

function quits(fighter: Fighter, action: u32): bool {
  if (action & TIMED_OUT) fighter.timeouts++;
  // A side that had no choice to make has not shown that its player is back.
  else if (action !== Action.Pass && action !== Action.Locked) fighter.timeouts = 0;
  if (action !== Action.Forfeit && fighter.timeouts < <u8>TIMEOUTS_TO_LOSE) return false;
  reportLine(fighter, action === Action.Forfeit ? Word.Forfeits : Word.OutOfTime);
  return true;
}
