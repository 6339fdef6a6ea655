// Inside a gym, or the Elite Four: who is next, and how far there is to go.
import { Text } from "../../core/text";
import { Task } from "../../core/timers";
import { Colour, Glyph } from "../../generated/display";
import { Word } from "../../generated/wording";
import { beginLadderBattle } from "../../league/battle";
import { isLastStep, nextStep, stepReached, trainerAt, venueLength } from "../../league/ladder";
import { LEAGUE } from "../../league/progress";
import { Outcome, soloBattle } from "../../league/solo-battle";
import { Trainer } from "../../rules/region";
import { blank, close, entry, hint, line, menuKey, open, say, title, titleNote } from "../kit";
import { runBattle } from "./battle";
import { campEntries, drawCamp } from "./camp";
import { offerHealing } from "./healing";
import { trainerWord } from "./names";

let ladder: u32 = 0;
let venue: u32 = 0;
let onCleared: Task | null = null;

export function enterVenue(ofLadder: u32, which: u32, cleared: Task): void {
  ladder = ofLadder;
  venue = which;
  onCleared = cleared;
  if (venue === LEAGUE && nextStep(ladder, venue) > 0) openVenue();
  else offerHealing(openVenue);
}

function openVenue(): void {
  open(draw, menuKey);
}

function path(step: u32): Text {
  const marks = blank();
  for (let at: u32 = 0; at < venueLength(venue); at++) {
    marks.glyph(at < step ? Glyph.Tick : isLastStep(venue, at) ? Glyph.Star : Glyph.EmptyBall).glyph(0x20);
  }
  return marks;
}

function draw(): void {
  const step = stepReached(ladder, venue);
  const trainer = Trainer.of(trainerAt(venue, step));
  title(say(Word.VenueNames + venue));
  titleNote(say(Word.Fraction, step + 1, venueLength(venue)));
  if (venue === LEAGUE) hint(say(Word.NoHealingHere));
  drawCamp(trainer.member(trainer.partySize - 1).species);
  line(say(Word.LadderNames + ladder), Colour.Slate);
  line(path(step), Colour.Forest);
  entry(say(Word.FightTrainer, trainerWord(venue, step)), challengeTrainer);
  campEntries();
}

function challengeTrainer(): void {
  runBattle(beginLadderBattle(ladder, venue), afterBattle);
}

function afterBattle(): void {
  const cleared = onCleared;
  const hasWon = soloBattle.outcome === <u8>Outcome.Won;
  if (hasWon && !isLastStep(venue, soloBattle.step)) return;
  close();
  if (hasWon && cleared) cleared();
}
