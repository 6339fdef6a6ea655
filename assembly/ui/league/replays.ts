// The last battles, and watching one again.

import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { endReplay, grownSlot, Played, playStep, rewind, tape } from "../../league/replay";
import { RewardKind } from "../../league/rewards";
import { loadReplay, shelfDepth, shelvedBattle, surveyShelf } from "../../league/shelf";
import { Outcome, SoloBattleKind } from "../../league/solo-battle";
import { appendName } from "../../rules/narration";
import { battleView, ownViewOf } from "../../rules/view";
import { battleOptions, closeBattle, openBattle, playEvents, showLine } from "../battle";
import { blank, chosen, detail, entry, menuKey, open, paragraph, roomy, say, tell, title } from "../kit";
import { padded } from "../kit/words";
import { opponentName } from "./names";

export function openReplays(): void {
  surveyShelf();
  open(draw, menuKey);
}

function draw(): void {
  title(say(Word.ReplaysMenu));
  let isEmpty = true;
  for (let age: u32 = 0; age < shelfDepth(); age++) {
    const soloBattle = shelvedBattle(age);
    if (!soloBattle) continue;
    isEmpty = false;
    entry(opponentName(soloBattle), watch, age);
    const mark = say(Word.OutcomeMarks + soloBattle.outcome);
    detail(roomy ? padded(mark, 6) : mark, soloBattle.outcome === <u8>Outcome.Lost ? Colour.Red : Colour.Forest);
    if (roomy && soloBattle.kind === <u8>SoloBattleKind.Ladder) detail(say(Word.LadderNames + soloBattle.ladder));
  }
  if (isEmpty) paragraph(say(Word.NoReplays), Colour.Slate);
}

function watch(): void {
  if (!loadReplay(chosen()) || !rewind()) {
    tell(say(Word.ReplayIsDamaged));
    return;
  }
  openBattle(0, opponentName(tape.soloBattle));
  battleOptions.watching = true;
  battleOptions.onLeave = stopWatching;
  battleOptions.note.word(Word.ReplayMark);
  playEvents(showStep);
}

function stopWatching(): void {
  endReplay();
  closeBattle();
}

function showStep(): void {
  const played = playStep();
  if (played === Played.Turn) {
    playEvents(showStep);
  } else if (played === Played.Nothing) {
    showLine(say(battleView.isOver ? Word.ReplayEnds : Word.ReplayIsCut), stopWatching);
  } else {
    const word = played === Played.Level ? Word.RewardNews + RewardKind.Level : Word.GainsSomeMove;
    showLine(say(word, appendName(0, grownSlot, blank()).argument, ownViewOf(0).member(grownSlot).level), showStep);
  }
}
