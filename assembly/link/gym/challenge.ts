// What the player does at a gym, of either kind.

import { Task } from "../../core/timers";
import { randomLong } from "../../mesh/chance";
import { BattleOwner, releaseBattle } from "../../rules/owner";
import { battleView } from "../../rules/view";
import { reportToForeignGym, requestForeignLadder } from "../monstermesh/gym-challenger";
import { PLAYS_MONSTERMESH } from "../monstermesh/packets";
import { ownName } from "../owner";
import { ownClaim, requestTicket, sendClaim, visitedLevelCap } from "./challenger";
import { CLIMBER } from "./climb";
import { findListing, GymKind, GymListing, stopSearching } from "./directory";
import { KnownTeam } from "./known-teams";
import { Part, Verdict } from "./packets";
import { TEAM_BYTES } from "./team";
import {
  enterVisit,
  hold,
  isVerifiedVisit,
  observeVerdicts,
  ownClimb,
  VisitState,
  visited,
  visitedLadder,
  visitState,
} from "./visit";
import { hasWonClaim, loadWonClaim, removeWonClaim, storeWonClaim } from "./won-claim";

/** Of the climb that was last reported. */
export let isGymCleared: bool = false;
export let clearingTurns: u32 = 0;
/** The gym's screen is open. */
export let isAtGym: bool = false;
let observer: Task | null = null;

/** `onCrown` runs when a gym has made us its leader. */
export function observeCrowns(onCrown: Task): void {
  observer = onCrown;
  observeVerdicts(noteVerdict);
}

function isReportDue(): bool {
  return visitState === VisitState.Reporting || visitState === VisitState.Unreported;
}

/** A win that its gym has yet to judge, which is on the card. */
export function isWinKept(): bool {
  return isReportDue() && isGymCleared && isVerifiedVisit();
}

/** False if the gym is owed none. */
function reportKeptWin(listing: GymListing): bool {
  if (listing.kind !== GymKind.Tallgrass || !hasWonClaim(listing.node)) return false;
  enterVisit(VisitState.Idle);
  clearingTurns = loadWonClaim(listing.node);
  if (clearingTurns === 0) return false;
  visited.copyFrom(listing);
  isGymCleared = true;
  sendClaim();
  return true;
}

/** After its Advert. */
export function noticeGym(node: u32): void {
  const listing = findListing(node);
  if (listing && !isAtGym && visitState !== VisitState.Reporting) reportKeptWin(listing);
}

export function visitGym(listing: GymListing): void {
  stopSearching();
  isAtGym = true;
  if ((isWinKept() && visited.node === listing.node) || reportKeptWin(listing)) return;
  visited.copyFrom(listing);
  askGymAgain();
}

export function askGymAgain(): void {
  if (isVerifiedVisit()) requestTicket();
  else if (PLAYS_MONSTERMESH) requestForeignLadder();
}

/** A win goes on being reported. */
export function leaveGym(): void {
  isAtGym = false;
  if (!isWinKept()) enterVisit(VisitState.Idle);
}

function noteVerdict(verdict: Verdict): void {
  if (!isGymCleared) return;
  if (isVerifiedVisit()) removeWonClaim(visited.node);
  if (verdict !== Verdict.Recorded) return;
  visited.leader.clear().text(ownName());
  visited.isLeaderVerified = isVerifiedVisit();
  const listing = findListing(visited.node);
  if (listing) listing.copyFrom(visited);
  const onCrown = observer;
  if (onCrown) onCrown();
}

/** Starts the first battle, or leaves the reason in `partyRefusal`. */
export function beginClimb(): bool {
  const isVerified = isVerifiedVisit();
  const seed = isVerified ? ownClaim.seed : randomLong();
  if (!ownClimb.begin(visitedLadder, isVerified ? ownClaim.party : null, seed, isVerified ? visitedLevelCap : 0))
    return false;
  enterVisit(VisitState.Climbing);
  return true;
}

/** A ladder of one, of which nobody is told. */
export function beginBattleWith(known: KnownTeam): void {
  leaveGym();
  hold(Part.Both, false);
  visitedLadder.clear().name(0).text(known.name);
  memory.copy(visitedLadder.team(0).start, known.team.start, TEAM_BYTES);
  ownClimb.begin(visitedLadder, null, randomLong());
}

export function playClimb(action: u32): void {
  if (ownClimb.play(action) && ownClimb.party) ownClaim.addAction(action);
}

export function endClimb(): void {
  releaseBattle(BattleOwner.Climb);
  if (visitState !== VisitState.Climbing) return;
  isGymCleared = battleView.winner === CLIMBER;
  clearingTurns = ownClimb.turns;
  if (isVerifiedVisit()) ownClaim.finish();
  if (isVerifiedVisit() && isGymCleared) storeWonClaim(visited.node, clearingTurns);
  report();
}

export function report(): void {
  if (isVerifiedVisit()) sendClaim();
  else if (PLAYS_MONSTERMESH) reportToForeignGym(isGymCleared);
}
