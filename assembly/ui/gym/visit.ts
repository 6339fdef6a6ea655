// Somebody else's gym, before and after a climb.
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { partyRefusal } from "../../link/duel/party";
import {
  askGymAgain,
  beginClimb,
  clearingTurns,
  isAtGym,
  isGymCleared,
  isWinKept,
  leaveGym,
  report,
  visitGym,
} from "../../link/gym/challenge";
import { visitedLevelCap } from "../../link/gym/challenger";
import { GymListing } from "../../link/gym/directory";
import { LADDER_TRAINERS, Title } from "../../link/gym/ladder";
import { Verdict } from "../../link/gym/packets";
import { isVerifiedVisit, ownClimb, VisitState, visited, visitedLadder, visitState } from "../../link/gym/visit";
import { Key } from "../../platform";
import {
  announce,
  askDefaultNo,
  close,
  detail,
  entry,
  gap,
  line,
  menuKey,
  open,
  paragraph,
  say,
  tell,
  title,
} from "../kit";
import { showClimb } from "./climb";
import { leaderRow, teamDetail } from "./rows";

export function openVisit(listing: GymListing): void {
  open(draw, key);
  visitGym(listing);
}

export function announceCrown(): void {
  if (!isAtGym) announce(Word.CrownNews);
}

function drawLadder(): void {
  entry(say(Word.BeginClimb), begin);
  if (isVerifiedVisit() && visitedLevelCap > 0) paragraph(say(Word.GymIsCapped, visitedLevelCap), Colour.Slate);
  gap();
  for (let trainer: u32 = 0; trainer < LADDER_TRAINERS; trainer++) {
    if (visitedLadder.team(trainer).size === 0) continue;
    line(visitedLadder.name(trainer));
    teamDetail(visitedLadder.team(trainer));
  }
  gap();
  leaderRow(visited.leader, visited.isLeaderVerified);
  if (visitedLadder.name(Title.Badge).length === 0) return;
  line(say(Word.GymBadge), Colour.Slate);
  detail(visitedLadder.name(Title.Badge), Colour.Night);
}

function drawOutcome(): void {
  if (isGymCleared) paragraph(say(Word.GymCleared, clearingTurns));
  else paragraph(say(Word.GymNotCleared, visitedLadder.name(ownClimb.trainer).argument));
}

function drawProgress(): void {
  if (visitState >= VisitState.Reporting) drawOutcome();
  paragraph(say(Word.VisitStates + visitState), Colour.Slate);
  if (isGymCleared && visitState === VisitState.Judged + Verdict.Recorded) paragraph(say(Word.GymCrown), Colour.Forest);
  if (visitState === VisitState.Unreported && isWinKept()) paragraph(say(Word.WinIsKept), Colour.Slate);
  gap();
  if (visitState === VisitState.Unanswered) entry(say(Word.AskAgain), askGymAgain);
  else if (visitState === VisitState.Unreported) entry(say(Word.AskAgain), report);
  else if (visitState >= VisitState.Told) entry(say(Word.ClimbAgain), askGymAgain);
  entry(say(Word.LeaveGym), offerToLeave);
}

function draw(): void {
  title(visited.name);
  if (!isVerifiedVisit()) paragraph(say(Word.ForeignGymNote), Colour.Orange);
  if (visitState === VisitState.Ready) drawLadder();
  else drawProgress();
}

function begin(): void {
  if (beginClimb()) showClimb(null);
  else tell(say(Word.PartyRefusedByGym, partyRefusal.argument));
}

function leave(): void {
  leaveGym();
  close();
}

function offerToLeave(): void {
  const isUnreported = visitState === VisitState.Reporting || visitState === VisitState.Unreported;
  if (isUnreported && !isWinKept()) askDefaultNo(say(Word.LeaveUnreported), leave);
  else leave();
}

function key(key: u32): void {
  if (key === Key.Back) offerToLeave();
  else menuKey(key);
}
