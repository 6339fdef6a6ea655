import { Text } from "../../core/text";
import { Colour, Glyph } from "../../generated/display";
import { Word } from "../../generated/wording";
import { isCleared, isLadderOpen } from "../../league/ladder";
import { LADDER_COUNT, LEAGUE, progress, SUMMIT } from "../../league/progress";
import { VENUE_COUNT } from "../../rules/region";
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

/** Of the region that begins with this venue. */
function venuesWon(ladder: u32, first: u32): Text {
  const marks = blank();
  for (let venue: u32 = 0; venue <= LEAGUE; venue++) {
    const won: u32 = venue === LEAGUE ? Glyph.Star : Glyph.Ball;
    marks.glyph(isCleared(ladder, first + venue) ? won : Glyph.EmptyBall);
  }
  return marks;
}

function draw(): void {
  title(say(Word.RecordsMenu));
  titleNote(showPlayerName(blank()));
  entry(say(Word.ReplaysMenu), openReplays);
  gap();
  for (let ladder: u32 = 0; ladder < LADDER_COUNT && isLadderOpen(ladder); ladder++) {
    line(say(Word.LadderNames + ladder));
    detail(venuesWon(ladder, 0), Colour.Orange);
    if (VENUE_COUNT > SUMMIT) {
      line(say(Word.SecondRegion), Colour.Slate);
      detail(venuesWon(ladder, LEAGUE + 1), Colour.Orange);
    }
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
