// A duel of the player's own, played again on the battle screen.
import { Word } from "../../generated/wording";
import { beginDuelReplay, endDuelReplay, replayDuelStep, replayedSide } from "../../link/duel/replay";
import { DuelResult } from "../../link/duel/results";
import { battleOptions, closeBattle, openBattle, playEvents, showLine } from "../battle";
import { say, tell } from "../kit";

export function openDuelReplay(result: DuelResult): void {
  if (!beginDuelReplay(result.serial)) {
    tell(say(Word.TranscriptGone));
    return;
  }
  openBattle(replayedSide, say(Word.DuelHeading, result.peerName.argument));
  battleOptions.watching = true;
  battleOptions.onLeave = leave;
  battleOptions.note.word(Word.ReplayMark);
  playEvents(showStep);
}

function showStep(): void {
  if (replayDuelStep()) playEvents(showStep);
  else showLine(say(Word.ReplayEnds), leave);
}

function leave(): void {
  endDuelReplay();
  closeBattle();
}
