// Inside a gym, or the Elite Four: who is next, and how far there is to go.
import { Text } from "../../core/text";
import { Task } from "../../core/timers";
import { Colour, Glyph } from "../../generated/display";
import { Word } from "../../generated/wording";
import { beginLadderFight } from "../../league/fight";
import { isLastStep, nextStep, stageLength, stepReached, trainerAt } from "../../league/ladder";
import { match, Outcome } from "../../league/match";
import { LEAGUE } from "../../league/progress";
import { Trainer } from "../../rules/region";
import { blank, close, entry, hint, line, open, pageKey, say, title, titleNote } from "../kit";
import { campEntries, drawCamp } from "./camp";
import { runFight } from "./fight";
import { offerHealing } from "./healing";
import { trainerWord } from "./names";

let ladder: u32 = 0;
let stage: u32 = 0;
let onCleared: Task | null = null;

export function enterStage(ofLadder: u32, which: u32, cleared: Task): void {
  ladder = ofLadder;
  stage = which;
  onCleared = cleared;
  if (stage === LEAGUE && nextStep(ladder, stage) > 0) openStage();
  else offerHealing(openStage);
}

function openStage(): void {
  open(draw, pageKey);
}

function path(step: u32): Text {
  const marks = blank();
  for (let at: u32 = 0; at < stageLength(stage); at++) {
    marks.glyph(at < step ? Glyph.Tick : isLastStep(stage, at) ? Glyph.Star : Glyph.EmptyBall).glyph(0x20);
  }
  return marks;
}

function draw(): void {
  const step = stepReached(ladder, stage);
  const trainer = Trainer.of(trainerAt(stage, step));
  title(say(Word.StageNames + stage));
  titleNote(say(Word.Fraction, step + 1, stageLength(stage)));
  if (stage === LEAGUE) hint(say(Word.NoHealingHere));
  drawCamp(trainer.member(trainer.partySize - 1).species);
  line(say(Word.LadderNames + ladder), Colour.Slate);
  line(path(step), Colour.Forest);
  entry(say(Word.FightTrainer, trainerWord(stage, step)), fight);
  campEntries();
}

function fight(): void {
  runFight(beginLadderFight(ladder, stage), afterFight);
}

function afterFight(): void {
  const cleared = onCleared;
  const hasWon = match.outcome === <u8>Outcome.Won;
  if (hasWon && !isLastStep(stage, match.step)) return;
  close();
  if (hasWon && cleared) cleared();
}
