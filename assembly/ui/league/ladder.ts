// The choice of a ladder and of a venue on it.
import { Colour, Glyph } from "../../generated/display";
import { Word } from "../../generated/wording";
import { beginMirrorBattle } from "../../league/battle";
import { syncParty } from "../../league/condition";
import { isCleared, isLadderOpen, isVenueOpen, lastLadder, nextVenue, venueLength } from "../../league/ladder";
import { topLevel } from "../../league/opponents";
import { LADDER_COUNT, Ladder } from "../../league/progress";
import { LeagueRefusal } from "../../league/refusal";
import { soloBattle } from "../../league/solo-battle";
import { VENUE_COUNT, venuesWonOnCartridge } from "../../rules/region";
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
  syncParty();
  highlightVenue(nextVenue(ladder));
}

function highlightVenue(venue: u32): void {
  highlight(FIRST_VENUE_ENTRY + min(venue, VENUE_COUNT - 1));
}

/** One who battles the gyms again goes through them in order. */
function moveOn(): void {
  highlightVenue(min<u32>(soloBattle.place + 1, nextVenue(ladder)));
}

function changeLadder(step: i32): void {
  do ladder = cycle(ladder, step, LADDER_COUNT);
  while (!isLadderOpen(ladder));
}

/** A New Game+ tier takes no account of it. */
function isWonOnCartridge(venue: u32): bool {
  return ladder < <u32>Ladder.FirstTier && venue < VENUE_COUNT && ((venuesWonOnCartridge() >> venue) & 1) !== 0;
}

function drawVenue(venue: u32): void {
  const isOpen = isVenueOpen(ladder, venue);
  const unwon: u32 = isWonOnCartridge(venue) ? Glyph.Tick : isOpen ? Glyph.EmptyBall : 0x20;
  const mark: u32 = isCleared(ladder, venue) ? Glyph.Star : unwon;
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
  if (isWonOnCartridge(cursor - FIRST_VENUE_ENTRY)) hint(say(Word.WonOnCartridge));
  if (cursor === FIRST_VENUE_ENTRY + VENUE_COUNT) hint(say(Word.MirrorHint));
  option(say(Word.LadderLevels), say(Word.TurnableWord, Word.LadderNames + ladder), changeLadder);
  list(VENUE_COUNT, drawVenue);
  entry(say(Word.MirrorMatch), offerMirror);
}

function enter(): void {
  const venue = chosen();
  if (checkAllowed(isVenueOpen(ladder, venue) ? LeagueRefusal.None : LeagueRefusal.VenueShut)) {
    enterVenue(ladder, venue, moveOn);
  }
}

function offerMirror(): void {
  offerHealing(battleMirror);
}

function battleMirror(): void {
  runBattle(beginMirrorBattle(), null);
}
