// The choice of a ladder and of a stage on it.
import { Colour, Glyph } from "../../generated/display";
import { Word } from "../../generated/wording";
import { Denial } from "../../league/denial";
import { beginMirrorFight } from "../../league/fight";
import { isCleared, isLadderOpen, isStageOpen, lastLadder, nextStage, stageLength } from "../../league/ladder";
import { topLevel } from "../../league/opponents";
import { LADDER_COUNT, STAGE_COUNT } from "../../league/progress";
import {
  blank,
  chosen,
  cycle,
  detail,
  entry,
  highlight,
  hint,
  list,
  open,
  option,
  pageKey,
  roomy,
  say,
  title,
} from "../kit";
import { screenBeingDrawn } from "../kit/page";
import { padded } from "../kit/words";
import { runFight } from "./fight";
import { offerHealing } from "./healing";
import { checkAllowed, trainerWord } from "./names";
import { enterStage } from "./stage";

/** The entry that sets the ladder comes before those of the stages. */
const FIRST_STAGE_ENTRY: u32 = 1;

let ladder: u32 = 0;

export function openLadder(): void {
  ladder = lastLadder();
  open(draw, pageKey);
  highlightNextStage();
}

function highlightNextStage(): void {
  highlight(FIRST_STAGE_ENTRY + nextStage(ladder));
}

function changeLadder(step: i32): void {
  do ladder = cycle(ladder, step, LADDER_COUNT);
  while (!isLadderOpen(ladder));
}

function drawStage(stage: u32): void {
  const isOpen = isStageOpen(ladder, stage);
  const mark: u32 = isCleared(ladder, stage) ? Glyph.Star : isOpen ? Glyph.EmptyBall : 0x20;
  const name = blank().glyph(mark).glyph(0x20);
  entry(name.word(Word.StageNames + stage), enter, stage, isOpen ? Colour.Night : Colour.Mist);
  detail(
    padded(isOpen ? say(Word.LevelMark, topLevel(ladder, stage)) : say(Word.StageShut), 6),
    isOpen ? Colour.Slate : Colour.Mist,
  );
  if (roomy) detail(say(trainerWord(stage, stageLength(stage) - 1)), isOpen ? Colour.Forest : Colour.Mist);
}

function draw(): void {
  const cursor: u32 = screenBeingDrawn().cursor;
  title(say(Word.LadderMenu));
  if (cursor < FIRST_STAGE_ENTRY) hint(say(Word.LadderHelp + ladder));
  if (cursor === FIRST_STAGE_ENTRY + STAGE_COUNT) hint(say(Word.MirrorHint));
  option(say(Word.LadderLevels), say(Word.TurnableWord, Word.LadderNames + ladder), changeLadder);
  list(STAGE_COUNT, drawStage);
  entry(say(Word.MirrorMatch), offerMirror);
}

function enter(): void {
  const stage = chosen();
  if (checkAllowed(isStageOpen(ladder, stage) ? Denial.None : Denial.StageShut)) {
    enterStage(ladder, stage, highlightNextStage);
  }
}

function offerMirror(): void {
  offerHealing(fightMirror);
}

function fightMirror(): void {
  runFight(beginMirrorFight(), null);
}
