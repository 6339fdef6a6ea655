// Which move to forget. Both answers are confirmed, since keys that skip the battle's text may land here.

import { MOVE_SLOTS } from "../../battle/member";
import { Task } from "../../core/timers";
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { shownMember } from "../../league/growth";
import { answerLesson, KEEP_MOVES, learner, lessonOf, refusalToForget } from "../../league/lessons";
import { LeagueRefusal } from "../../league/refusal";
import { Key } from "../../platform";
import { party } from "../../rules/save";
import { maxPp } from "../../rules/tables";
import { askDefaultNo, chosen, close, detail, entry, gap, hint, line, menuKey, open, roomy, say, title } from "../kit";
import { columns, rows } from "../kit/grid";
import { region } from "../kit/menu";
import { appendFigures, columnHeads, moveColumns, moveFigures } from "../move-figures";
import { checkAllowed, memberName } from "./names";

let onDone: Task | null = null;
let answer: u32 = KEEP_MOVES;

export function openLesson(done: Task): void {
  onDone = done;
  open(draw, key);
}

function draw(): void {
  const slot = learner();
  const lesson = lessonOf(slot);
  const member = shownMember(slot);
  title(say(roomy ? Word.LessonTitle : Word.LessonShortTitle, memberName(slot).argument));
  if (roomy) region(1, 2, columns - 1, rows - 3);
  line(say(Word.MoveNames + lesson), Colour.Forest);
  moveColumns(lesson, maxPp(lesson, 0));
  if (roomy) line(moveFigures(lesson), Colour.Slate);
  gap();
  line(say(Word.LessonForget));
  detail(columnHeads());
  for (let index: u32 = 0; index < MOVE_SLOTS; index++) {
    const ink = refusalToForget(index) === LeagueRefusal.None ? Colour.Night : Colour.Mist;
    entry(say(Word.MoveNames + member.moves[index]), proposeSwap, index, ink);
    moveColumns(member.moves[index], member.pp[index]);
  }
  entry(say(Word.LessonKeep), proposeKeeping, KEEP_MOVES);
  if (chosen() < MOVE_SLOTS) hint(moveFigures(member.moves[chosen()]));
}

function proposeSwap(): void {
  const slot = learner();
  answer = chosen();
  if (!checkAllowed(refusalToForget(answer))) return;
  const old = party.record(slot).moves[answer];
  const question = say(Word.LessonSwapQuestion, old, lessonOf(slot));
  // The small panel's list has no room for accuracy.
  if (!roomy) appendFigures(lessonOf(slot), appendFigures(old, question.word(Word.LessonOld)).word(Word.LessonNew));
  askDefaultNo(question, decide);
}

function proposeKeeping(): void {
  answer = KEEP_MOVES;
  askDefaultNo(say(Word.LessonKeepQuestion, lessonOf(learner())), decide);
}

function decide(): void {
  const done = onDone;
  answerLesson(answer);
  close();
  if (done) done();
}

function key(key: u32): void {
  if (key === Key.Back) proposeKeeping();
  else menuKey(key);
}
