// The two forms flicker until the new one stays, or Back stops it.

import { cancelWake, Task, wakeIn } from "../../core/timers";
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { answerEvolution, evolver, isEvolutionWaiting, nextForm } from "../../league/evolution";
import { isLessonWaiting } from "../../league/lessons";
import { noteQuestions } from "../../league/questions";
import { Facing } from "../../pictures/sprite";
import { Key } from "../../platform";
import { appearanceOf } from "../../rules/pictures";
import { party } from "../../rules/save";
import { creatureColumns, creatureRows, putCreature } from "../creature";
import { close, open, roomy, say, title } from "../kit";
import { columns, fill, putCentred, rows, style } from "../kit/grid";
import { commitAtOnce } from "../save/saving";
import { openLesson } from "./lesson";
import { memberName } from "./names";

/** Each beat is shorter than the one before; together they take about four seconds. */
const BEATS: u32 = 15;
const MS_FOR_EACH_BEAT_LEFT: u32 = 35;

let onDone: Task | null = null;
let slot: u32 = 0;
let oldForm: u32 = 0;
let newForm: u32 = 0;
/** 0 once it is decided. */
let beatsLeft: u32 = 0;
let hasEvolved: bool = false;

/** Goes through every evolution that waits, and the moves that they bring. Each is saved before it is told. */
export function evolveParty(done: Task | null): void {
  onDone = done;
  carryOn();
}

function carryOn(): void {
  const done = onDone;
  if (isLessonWaiting()) openLesson(saveLesson);
  else if (isEvolutionWaiting()) begin();
  else if (done) done();
}

function saveLesson(): void {
  noteQuestions();
  commitAtOnce(carryOn);
}

function begin(): void {
  slot = evolver();
  oldForm = party.record(slot).species;
  newForm = nextForm(slot);
  hasEvolved = false;
  beatsLeft = BEATS + 1;
  open(draw, key);
  beat();
}

function beat(): void {
  if (--beatsLeft > 0) wakeIn(beatsLeft * MS_FOR_EACH_BEAT_LEFT, beat);
  else decide(true);
}

function decide(goesOn: bool): void {
  cancelWake(beat);
  beatsLeft = 0;
  hasEvolved = goesOn;
  answerEvolution(goesOn);
  noteQuestions();
  commitAtOnce(null);
}

function draw(): void {
  const showsNew = beatsLeft > 0 ? (beatsLeft & 1) === 0 : hasEvolved;
  const top = roomy ? 3 : 1;
  const textRow = top + creatureRows() + 1;
  const look = style(Colour.Night, Colour.Sky);
  const word = beatsLeft > 0 ? Word.Evolving : Word.EvolutionStopped;
  title(say(Word.EvolutionTitle));
  fill(0, 1, columns, rows, look);
  const appearance = appearanceOf(showsNew ? newForm : oldForm, party.record(slot).dvs);
  putCreature(<u32>showsNew, appearance, Facing.Front, (columns - creatureColumns()) / 2, top);
  putCentred(textRow, hasEvolved ? say(Word.Evolved, newForm) : say(word, memberName(slot).argument), look);
  putCentred(
    textRow + 2,
    say(beatsLeft > 0 ? Word.EvolvingHint : Word.EvolvedPrompt),
    style(Colour.Forest, Colour.Sky),
  );
}

/** While it flickers only Back counts, so that keys meant for the battle's text decide nothing. */
function key(key: u32): void {
  if (beatsLeft > 0) {
    if (key === Key.Back) decide(false);
  } else if (key === Key.Confirm || key === Key.Back) {
    close();
    carryOn();
  }
}
