// The menu that Back opens while walking, and the trainer's card.

import { Text } from "../../core/text";
import { Colour, Glyph } from "../../generated/display";
import { Word } from "../../generated/wording";
import { syncParty } from "../../league/condition";
import { setJourneying } from "../../league/journeying";
import { money, ownedCount, party, showPlayerName } from "../../rules/save";
import { lastSavePath, rememberOpenSave } from "../../store/last-save";
import { closeSave, discard, savePath } from "../../store/open-save";
import { GearBit, StatusBit } from "../../world/facts";
import { Saved } from "../../world/fields";
import { hasStatus } from "../../world/flags";
import { chooseToLeaveContest } from "../../world/menu";
import { saved, savedBit, savedWide } from "../../world/saved";
import { maySave } from "../../world/saving";
import { hourOfDay, minuteOfHour, weekday } from "../../world/time";
import { parkBalls } from "../../world/town/contest";
import {
  askDefaultNo,
  blank,
  close,
  closeAll,
  detail,
  entry,
  gap,
  highlight,
  line,
  menuKey,
  open,
  say,
  tell,
  title,
  titleNote,
} from "../kit";
import { SPACE } from "../kit/grid";
import { topScreen } from "../kit/stack";
import { openParty } from "../party";
import { reopenSave } from "../save/reopen";
import { commitThen, wasSaved } from "../save/saving";
import { closeOnButton, takeAnswer } from "./answering";
import { boxedMenu } from "./choices";
import { openClock, showClock } from "./clock";
import { openSeenSpecies } from "./dex";
import { openGear } from "./gear";
import { drawCorner } from "./overlay";
import { openPack } from "./pack";

const WIDEST: i32 = 13;
const BADGES_IN_REGION: u32 = 8;

let lastCursor: u32 = 0;

export function openStartMenu(): void {
  open(draw, key);
  highlight(lastCursor);
}

/** A new journey's menu begins at the top. */
export function forgetStartMenu(): void {
  lastCursor = 0;
}

function draw(): void {
  const hasDex = hasStatus(StatusBit.Pokedex);
  const hasGear = savedBit(Saved.GearFlags, GearBit.Owned);
  const count = 4 + i32(hasDex) + i32(party.count > 0) + i32(maySave());
  boxedMenu(WIDEST, count, count + 2);
  if (hasDex) entry(say(Word.DexMenu), openSeenSpecies);
  if (party.count > 0) entry(say(Word.Party), openParty);
  if (maySave()) entry(say(Word.PackMenu), openPack);
  entry(say(hasGear ? Word.GearMenu : Word.ClockSet), hasGear ? openGear : openClock);
  entry(showPlayerName(blank()), (): void => open(drawCard, closeOnButton));
  if (maySave()) entry(say(Word.SaveJourney), saveNow);
  else entry(say(Word.LeaveContest), (): void => askDefaultNo(say(Word.LeaveContestQuestion), leaveContest));
  entry(say(Word.LeaveJourney), askToLeave);
  drawCorner(showClock(hourOfDay(), minuteOfHour(), say(Word.Weekdays + weekday()).glyph(SPACE)));
  if (!maySave()) drawCorner(say(Word.ParkBallsLeft, parkBalls()), 3);
}

function key(key: u32): void {
  lastCursor = topScreen().cursor;
  menuKey(key);
}

function saveNow(): void {
  commitThen((): void => {
    if (wasSaved()) tell(say(Word.JourneySaved), close);
  });
}

function leaveContest(): void {
  takeAnswer();
  chooseToLeaveContest();
}

function askToLeave(): void {
  if (maySave()) commitThen(leave);
  else askDefaultNo(say(Word.LeaveInContest), abandonContest);
}

function abandonContest(): void {
  discard();
  leave();
}

/** The journey's file stays open for the ladder, duels and trades, if it has a party. */
function leave(): void {
  takeAnswer();
  closeAll();
  setJourneying(false);
  if (party.count > 0) {
    // The main menu suggests a step by the party's condition, which the journey has kept in the records.
    syncParty();
    rememberOpenSave();
    return;
  }
  closeSave();
  const last = lastSavePath();
  if (last) reopenSave(savePath.copy(last));
}

function badgeMarks(field: Saved): Text {
  const marks = blank();
  for (let badge: u32 = 0; badge < BADGES_IN_REGION; badge++)
    marks.glyph(savedBit(field, badge) ? Glyph.Ball : Glyph.EmptyBall);
  return marks;
}

function drawCard(): void {
  title(showPlayerName(blank()));
  titleNote(say(Word.TrainerNumber, savedWide(Saved.PlayerId)));
  line(say(Word.MoneyLabel));
  detail(say(Word.Money, money()), Colour.Blue);
  line(say(Word.OwnedRecord));
  detail(blank().number(ownedCount()), Colour.Blue);
  line(say(Word.PlayTimeLabel));
  detail(showClock(savedWide(Saved.PlayHours), saved(Saved.PlayMinutes), blank()), Colour.Blue);
  gap();
  line(say(Word.BadgesLabel));
  detail(badgeMarks(Saved.JohtoBadges), Colour.Orange);
  if (saved(Saved.KantoBadges) === 0) return;
  line(say(Word.SecondRegion));
  detail(badgeMarks(Saved.KantoBadges), Colour.Orange);
}
