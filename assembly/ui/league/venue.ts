// Inside a gym, or the Elite Four: who is next, and how far there is to go.
import { Task } from "../../core/timers";
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { beginLadderBattle } from "../../league/battle";
import { isLastStep, nextStep, stepReached, trainerAt, venueLength } from "../../league/ladder";
import { LEAGUE } from "../../league/progress";
import { Outcome, soloBattle } from "../../league/solo-battle";
import { Trainer } from "../../rules/region";
import { close, entry, hint, line, menuKey, open, say, title, titleNote } from "../kit";
import { runBattle } from "./battle";
import { campEntries, drawCamp, pathMarks } from "./camp";
import { healOnRequest, offerHealing } from "./healing";
import { trainerWord } from "./names";

let ladder: u32 = 0;
let venue: u32 = 0;
let onCleared: Task | null = null;

/** One who comes by a suggestion has been told to heal where that matters, and gives no `cleared`. */
export function enterVenue(ofLadder: u32, which: u32, cleared: Task | null): void {
  ladder = ofLadder;
  venue = which;
  onCleared = cleared;
  if (!cleared || (venue === LEAGUE && nextStep(ladder, venue) > 0)) openVenue();
  else offerHealing(openVenue);
}

function openVenue(): void {
  open(draw, menuKey);
}

function draw(): void {
  const step = stepReached(ladder, venue);
  const trainer = Trainer.of(trainerAt(venue, step));
  title(say(Word.VenueNames + venue));
  titleNote(say(Word.Fraction, step + 1, venueLength(venue)));
  if (venue === LEAGUE) hint(say(Word.NoHealingHere));
  drawCamp(trainer.member(trainer.partySize - 1).species);
  line(say(Word.LadderNames + ladder), Colour.Slate);
  line(pathMarks(step, venueLength(venue)), Colour.Forest);
  entry(say(Word.FightTrainer, trainerWord(venue, step)), challengeTrainer);
  if (venue !== LEAGUE) entry(say(Word.HealNow), healOnRequest);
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
