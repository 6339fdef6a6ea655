// Takes a climb through the battle screen, one trainer after another.

import { Task } from "../../core/timers";
import { Word } from "../../generated/wording";
import { endClimb, playClimb } from "../../link/gym/challenge";
import { CLIMBER } from "../../link/gym/climb";
import { isVerifiedVisit, ownClimb, VisitState, visitedLadder, visitState } from "../../link/gym/visit";
import { battleView } from "../../rules/view";
import { askAction, battleOptions, closeBattle, openBattle, playEvents, showLine } from "../battle";
import { say } from "../kit";

let onDone: Task | null = null;

/** Once the climb has begun. */
export function showClimb(done: Task | null): void {
  onDone = done;
  showBattle();
}

function showBattle(): void {
  openBattle(CLIMBER, say(Word.DuelHeading, visitedLadder.name(ownClimb.trainer).argument));
  battleOptions.unverified = visitState === VisitState.Climbing && !isVerifiedVisit();
  playEvents(carryOn);
}

function carryOn(): void {
  if (!battleView.isOver) askAction(play);
  else if (ownClimb.hasNext) showLine(say(Word.NextDefender, visitedLadder.name(ownClimb.next).argument), advance);
  else finish();
}

function play(action: u32): void {
  playClimb(action);
  playEvents(carryOn);
}

function advance(): void {
  ownClimb.advance();
  showBattle();
}

function finish(): void {
  closeBattle();
  endClimb();
  const done = onDone;
  if (done) done();
}
