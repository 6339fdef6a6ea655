// What a battle shows beside its fighters: who it is against, its note, and the turn timer.
import { Text } from "../../core/text";
import { cancelWake, wakeIn } from "../../core/timers";
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { clock } from "../../platform";
import { blank, callPlayer, roomy, say } from "../kit";
import { columns, fill, put, putRight, style } from "../kit/grid";
import { isAuto } from "./choice";
import { chanceNote } from "./playback";
import { battleOptions } from "./scene";

const SECOND: i32 = 1000;

let deadline: u32 = 0;
let secondsLeft: i32 = 0;

/** Shows a timer that runs out in this long; 0 hides it. Running out is the caller's business. */
export function setCountdown(milliseconds: u32): void {
  deadline = clock() + milliseconds;
  countDown();
}

function countDown(): void {
  const left = max<i32>(deadline - clock(), 0);
  secondsLeft = (left + SECOND - 1) / SECOND;
  if (left > 0) {
    callPlayer();
    wakeIn(left - (secondsLeft - 1) * SECOND, countDown);
  } else cancelWake(countDown);
}

export function timerMark(): Text {
  return secondsLeft > 0 ? say(Word.SecondsLeft, secondsLeft) : blank();
}

function separated(marks: Text): Text {
  return marks.length > 0 ? marks.word(Word.MarkSeparator) : marks;
}

function drawTitleBar(): void {
  const look = style(Colour.Paper, Colour.Forest);
  const marks = blank();
  if (battleOptions.unverified) marks.word(Word.UnverifiedMark);
  if (battleOptions.note.length > 0) separated(marks).text(battleOptions.note);
  if (chanceNote().length > 0) separated(marks).text(chanceNote());
  if (isAuto) separated(marks).word(Word.AutoMark);
  if (secondsLeft > 0) separated(marks).say(Word.SecondsLeft, secondsLeft);
  fill(0, 0, columns, 1, look);
  put(1, 0, battleOptions.heading, look, columns - 3 - marks.length);
  putRight(columns - 1, 0, marks, style(Colour.Yellow, Colour.Forest));
}

/** The small panel has one free corner, where the other side's HP would be, so the marks take turns. */
function mostPressingMark(): Text {
  if (secondsLeft > 0 && (secondsLeft <= 10 || secondsLeft & 2)) return timerMark();
  if (battleOptions.unverified) return say(Word.UnverifiedMark);
  if (chanceNote().length > 0) return chanceNote();
  if (isAuto) return say(Word.AutoMark);
  return battleOptions.note.length > 0 ? battleOptions.note : timerMark();
}

export function drawBanner(): void {
  if (roomy) drawTitleBar();
  else putRight(columns - 5, 2, mostPressingMark(), style(Colour.Paper, Colour.Forest));
}
