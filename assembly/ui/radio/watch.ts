// Somebody else's duel, on the battle screen.

import { EndReason, NOBODY } from "../../battle/ending";
import { Text } from "../../core/text";
import { cancelWake, wakeIn } from "../../core/timers";
import { Word } from "../../generated/wording";
import {
  beginWatching,
  endWatching,
  forfeiter,
  hearsDuel,
  hearsOtherGeneration,
  isTooFarOn,
  Sight,
  watchedNode,
  watchNextStep,
} from "../../link/duel/watch";
import { nameOfNode } from "../../link/neighbours";
import { battleView } from "../../rules/view";
import { battleOptions, closeBattle, openBattle, playEvents, showWaiting } from "../battle";
import { blank, say, tell } from "../kit";

let isListening: bool = false;

function nameOf(side: u32): u32 {
  return nameOfNode(watchedNode(side), blank()).argument;
}

function whyUnwatchable(): Word {
  if (hearsOtherGeneration()) return Word.DuelOfOtherGeneration;
  if (isTooFarOn()) return Word.WatchTooLate;
  return hearsDuel() ? Word.WatchMissedStart : Word.WatchGone;
}

export function openWatch(): void {
  isListening = false;
  if (!beginWatching(hearNews)) {
    tell(say(whyUnwatchable()));
    return;
  }
  openBattle(NOBODY, say(Word.WatchHeading, nameOf(0), nameOf(1)));
  battleOptions.watching = true;
  battleOptions.onLeave = leave;
  playEvents(showNext);
}

function hearNews(): void {
  if (isListening) wakeIn(0, showNext);
}

function leave(): void {
  cancelWake(showNext);
  endWatching();
  closeBattle();
}

function endingText(sight: Sight): Text {
  if (sight === Sight.Lost) return say(Word.WatchLost);
  if (sight === Sight.Stopped)
    return forfeiter === NOBODY
      ? say(Word.WatchStopped)
      : say(Word.WatchForfeit, nameOf(forfeiter), nameOf(forfeiter ^ 1));
  const winner = battleView.winner;
  if (winner === NOBODY) return say(Word.WatchDrawn);
  if (battleView.endReason === EndReason.Timeout) return say(Word.WatchOutOfTime, nameOf(winner ^ 1), nameOf(winner));
  return say(Word.WatchWinner, nameOf(winner));
}

function showNext(): void {
  const sight = watchNextStep();
  isListening = sight === Sight.Waiting;
  if (sight === Sight.Step) playEvents(showNext);
  else if (isListening) showWaiting(say(Word.WatchListening));
  else {
    leave();
    tell(endingText(sight));
  }
}
