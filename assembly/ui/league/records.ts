import { Text } from "../../core/text";
import { Colour, Glyph } from "../../generated/display";
import { Word } from "../../generated/wording";
import { isLadderOpen } from "../../league/ladder";
import { climbOf, LADDER_COUNT, LEAGUE, progress, SUMMIT } from "../../league/progress";
import { VENUE_COUNT, venuesWonOnCartridge } from "../../rules/region";
import { ownedCount, seenCount, showPlayerName } from "../../rules/save";
import { blank, detail, entry, gap, line, menuKey, open, say, title, titleNote } from "../kit";
import { openReplays } from "./replays";

let seen: u32 = 0;
let owned: u32 = 0;

export function openRecords(): void {
  seen = seenCount();
  owned = ownedCount();
  open(draw, menuKey);
}

function figure(label: Word, value: u32): void {
  line(say(label));
  detail(blank().number(value), Colour.Blue);
}

/** Takes a bit for each venue of one region. */
function venueMarks(venues: u32): Text {
  const marks = blank();
  for (let venue: u32 = 0; venue <= LEAGUE; venue++) {
    const won: u32 = venue === LEAGUE ? Glyph.Star : Glyph.Ball;
    marks.glyph((venues >> venue) & 1 ? won : Glyph.EmptyBall);
  }
  return marks;
}

function drawVenuesWon(label: u32, venues: u32): void {
  line(say(label));
  detail(venueMarks(venues), Colour.Orange);
  if (VENUE_COUNT > SUMMIT) {
    line(say(Word.SecondRegion), Colour.Slate);
    detail(venueMarks(venues >> (LEAGUE + 1)), Colour.Orange);
  }
}

function draw(): void {
  title(say(Word.RecordsMenu));
  titleNote(showPlayerName(blank()));
  entry(say(Word.ReplaysMenu), openReplays);
  gap();
  if (venuesWonOnCartridge() !== 0) drawVenuesWon(Word.CartridgeRecord, venuesWonOnCartridge());
  for (let ladder: u32 = 0; ladder < LADDER_COUNT && isLadderOpen(ladder); ladder++) {
    drawVenuesWon(Word.LadderNames + ladder, climbOf(ladder).cleared);
  }
  figure(Word.WinsRecord, progress.wins);
  figure(Word.LossesRecord, progress.losses);
  figure(Word.StreakRecord, progress.streak);
  figure(Word.BestStreakRecord, progress.bestStreak);
  figure(Word.TitlesRecord, progress.titles);
  figure(Word.CatchesRecord, progress.catches);
  figure(Word.LevelsRecord, progress.levels);
  figure(Word.WinningsRecord, progress.winnings);
  figure(Word.SeenRecord, seen);
  figure(Word.OwnedRecord, owned);
}
