// The choice of a ladder and of a venue on it.
import { Colour, Glyph } from "../../generated/display";
import { Word } from "../../generated/wording";
import { beginMirrorBattle } from "../../league/battle";
import { isCleared, isLadderOpen, isVenueOpen, lastLadder, nextVenue, venueLength } from "../../league/ladder";
import { topLevel } from "../../league/opponents";
import { LADDER_COUNT } from "../../league/progress";
import { LeagueRefusal } from "../../league/refusal";
import { VENUE_COUNT } from "../../rules/region";
import {
  blank,
  chosen,
  cycle,
  detail,
  entry,
  highlight,
  hint,
  list,
  menuKey,
  open,
  option,
  roomy,
  say,
  title,
} from "../kit";
import { screenBeingDrawn } from "../kit/menu";
import { padded } from "../kit/words";
import { runBattle } from "./battle";
import { offerHealing } from "./healing";
import { checkAllowed, trainerWord } from "./names";
import { enterVenue } from "./venue";

/** The entry that sets the ladder comes before those of the venues. */
const FIRST_VENUE_ENTRY: u32 = 1;

let ladder: u32 = 0;

export function openLadder(): void {
  ladder = lastLadder();
  open(draw, menuKey);
  highlightNextVenue();
}

function highlightNextVenue(): void {
  highlight(FIRST_VENUE_ENTRY + nextVenue(ladder));
}

function changeLadder(step: i32): void {
  do ladder = cycle(ladder, step, LADDER_COUNT);
  while (!isLadderOpen(ladder));
}

function drawVenue(venue: u32): void {
  const isOpen = isVenueOpen(ladder, venue);
  const mark: u32 = isCleared(ladder, venue) ? Glyph.Star : isOpen ? Glyph.EmptyBall : 0x20;
  const name = blank().glyph(mark).glyph(0x20);
  entry(name.word(Word.VenueNames + venue), enter, venue, isOpen ? Colour.Night : Colour.Mist);
  detail(
    padded(isOpen ? say(Word.LevelMark, topLevel(ladder, venue)) : say(Word.VenueShut), 6),
    isOpen ? Colour.Slate : Colour.Mist,
  );
  if (roomy) detail(say(trainerWord(venue, venueLength(venue) - 1)), isOpen ? Colour.Forest : Colour.Mist);
}

function draw(): void {
  const cursor: u32 = screenBeingDrawn().cursor;
  title(say(Word.LadderMenu));
  if (cursor < FIRST_VENUE_ENTRY) hint(say(Word.LadderHelp + ladder));
  if (cursor === FIRST_VENUE_ENTRY + VENUE_COUNT) hint(say(Word.MirrorHint));
  option(say(Word.LadderLevels), say(Word.TurnableWord, Word.LadderNames + ladder), changeLadder);
  list(VENUE_COUNT, drawVenue);
  entry(say(Word.MirrorMatch), offerMirror);
}

function enter(): void {
  const venue = chosen();
  if (checkAllowed(isVenueOpen(ladder, venue) ? LeagueRefusal.None : LeagueRefusal.VenueShut)) {
    enterVenue(ladder, venue, highlightNextVenue);
  }
}

function offerMirror(): void {
  offerHealing(battleMirror);
}

function battleMirror(): void {
  runBattle(beginMirrorBattle(), null);
}
