// What the player does at a gym, of either kind.

import { randomLong } from "../../mesh/chance";
import { BattleOwner, releaseBattle } from "../../rules/owner";
import { battleView } from "../../rules/view";
import { reportToForeignGym, requestForeignLadder } from "../monstermesh/gym-challenger";
import { PLAYS_MONSTERMESH } from "../monstermesh/packets";
import { ownName } from "../owner";
import { ownClaim, requestTicket, sendClaim } from "./challenger";
import { CLIMBER } from "./climb";
import { GymListing, stopSearching } from "./directory";
import { Part, Verdict } from "./packets";
import { Rival } from "./rivals";
import { TEAM_BYTES } from "./team";
import { enterVisit, hold, isVerifiedVisit, ownClimb, VisitState, visited, visitedLadder, visitState } from "./visit";

/** Of the last climb. */
export let isGymCleared: bool = false;

export function visitGym(listing: GymListing): void {
  stopSearching();
  visited.copyFrom(listing);
  askGymAgain();
}

export function askGymAgain(): void {
  if (visitState === VisitState.Judged + Verdict.Recorded && isGymCleared) {
    visited.leader.clear().text(ownName());
    visited.isLeaderVerified = isVerifiedVisit();
  }
  if (isVerifiedVisit()) requestTicket();
  else if (PLAYS_MONSTERMESH) requestForeignLadder();
}

export function leaveGym(): void {
  enterVisit(VisitState.Idle);
}

/** Starts the first battle, or leaves the reason in `partyRefusal`. */
export function beginClimb(): bool {
  const isVerified = isVerifiedVisit();
  const seed = isVerified ? ownClaim.seed : randomLong();
  if (!ownClimb.begin(visitedLadder, isVerified ? ownClaim.party : null, seed)) return false;
  enterVisit(VisitState.Climbing);
  return true;
}

/** A ladder of one, of which nobody is told. */
export function beginBattleWith(rival: Rival): void {
  leaveGym();
  hold(Part.Both, false);
  visitedLadder.clear().name(0).text(rival.name);
  memory.copy(visitedLadder.team(0).start, rival.team.start, TEAM_BYTES);
  ownClimb.begin(visitedLadder, null, randomLong());
}

export function playClimb(action: u32): void {
  if (ownClimb.play(action) && ownClimb.party) ownClaim.addAction(action);
}

export function endClimb(): void {
  releaseBattle(BattleOwner.Climb);
  isGymCleared = battleView.winner === CLIMBER;
  if (visitState === VisitState.Climbing) report();
}

export function report(): void {
  if (isVerifiedVisit()) sendClaim();
  else if (PLAYS_MONSTERMESH) reportToForeignGym(isGymCleared);
}
