// Every way out of a duel leads through `finish`.

import { EndReason, NOBODY } from "../../battle/ending";
import { PARTY_LIMIT } from "../../battle/member";
import { cancelWake, wakeIn } from "../../core/timers";
import { memberOf } from "../../rules/state";
import { battleView, viewOf } from "../../rules/view";
import { isCrowded } from "../../session/speaker";
import { hopsTo, noteDuelling } from "../neighbours";
import { RECALL_MILLIS, recallIn, stopRecalling } from "./recall";
import { Cause, DuelOutcome, ending, ResultMark, storeEnding, Who } from "./results";
import { speaker } from "./speaker";
import {
  CHALLENGER,
  DuelState,
  duelProgress,
  duelState,
  enter,
  isDuelling,
  isInBattle,
  isRejoining,
  isWaitingForPeer,
  terms,
} from "./state";
import { closeTranscript, transcript } from "./transcript";

/** How long a peer may be out of range, beyond the time that it has to choose. */
const PATIENCE_MILLIS: u32 = 600_000;
const UNTIMED_CHOICE_MILLIS: u32 = 1_200_000;
/** After a restart, a peer that is still in the duel usually answers within this time. */
const REJOINING_MILLIS: u32 = 15_000;
const CHALLENGE_PATIENCE_MILLIS: u32 = 180_000;

function noteHpLeft(): void {
  ending.turns = <u16>battleView.turn;
  ending.ownPartySize = viewOf(terms.side).partySize;
  ending.peerPartySize = viewOf(terms.side ^ 1).partySize;
  for (let slot: u32 = 0; slot < PARTY_LIMIT; slot++) {
    ending.hp[slot] = memberOf(terms.side, slot).hp;
    ending.hp[PARTY_LIMIT + slot] = memberOf(terms.side ^ 1, slot).hp;
  }
}

/** We owe a packet ourselves if the duty cycle, the card or the radio has kept ours back. */
function debtor(): Who {
  if (!isWaitingForPeer()) return Who.Nobody;
  return speaker.isHeldBack ? Who.We : Who.Peer;
}

export function finish(outcome: DuelOutcome, cause: Cause, caller: Who): void {
  ending.clear().peerName.text(terms.peerName);
  ending.peer = terms.peer;
  ending.outcome = <u8>outcome;
  ending.cause = <u8>cause;
  ending.caller = <u8>caller;
  if (cause !== Cause.Played) ending.debtor = <u8>debtor();
  if (isInBattle() || cause === Cause.Played) noteHpLeft();
  if (cause === Cause.Played && battleView.endReason === EndReason.Timeout) ending.marks = <u8>ResultMark.OutOfTime;
  const isSetAside = outcome === DuelOutcome.Unfinished && caller === Who.We && setAside();
  // Echoing the peer's forfeit would say that we had forfeited.
  const isEcho = cause === Cause.Forfeit && caller === Who.Peer;
  if (terms.isAgreed) duelProgress.stop = <u8>(isEcho ? Cause.Silence : min(cause, Cause.Silence));
  // A challenge that was never accepted is no duel.
  if (terms.serial > 0) {
    if (!isSetAside) closeTranscript();
    storeEnding(terms.serial);
    noteDuelling(ending.peer, false);
  }
  cancelWake(giveUp);
  stopRecalling();
  speaker.cancelRepeats();
  enter(DuelState.Over);
  if (caller === Who.We && !isSetAside && (terms.isAgreed || terms.side === CHALLENGER)) speaker.say();
  else speaker.hush();
}

/** Leaves the transcript open, if there is one, and from here on takes no packet for this duel's. */
function setAside(): bool {
  transcript.storeNotes();
  if (!transcript.isKept) return false;
  transcript.stopKeeping();
  ending.marks = <u8>ResultMark.CanGoOn;
  terms.peer = 0;
  speaker.reset(0);
  return true;
}

export function finishAsPlayed(): void {
  const lossOrDraw = battleView.winner === NOBODY ? DuelOutcome.Drawn : DuelOutcome.Lost;
  finish(battleView.winner === terms.side ? DuelOutcome.Won : lossOrDraw, Cause.Played, Who.Nobody);
}

/** Starts the wait for the peer. Only progress restarts it, so repeating a packet buys no time. */
export function restartDeadline(): void {
  const isPeerChoosing = duelState === DuelState.Committed || duelState === DuelState.Waiting;
  const choice = terms.turnSeconds > 0 ? 1000 * <u32>terms.turnSeconds : UNTIMED_CHOICE_MILLIS;
  if (duelState === DuelState.Challenging) wakeIn(CHALLENGE_PATIENCE_MILLIS, reconsiderChallenge);
  else if (isWaitingForPeer()) wakeIn(PATIENCE_MILLIS + (isPeerChoosing ? choice : 0), giveUp);
  else cancelWake(giveUp);
  if (isRejoining) recallIn(REJOINING_MILLIS);
  else if (isWaitingForPeer()) recallIn(RECALL_MILLIS + (isPeerChoosing ? min(choice, RECALL_MILLIS) : 0));
  else stopRecalling();
}

/** In a crowd or over relays, a Challenge or its long Accept can fail for minutes. A peer that is not playing says so. */
function reconsiderChallenge(): void {
  if (duelState !== DuelState.Challenging) return;
  if (isCrowded() || hopsTo(terms.peer, 0) > 0) wakeIn(PATIENCE_MILLIS, giveUp);
  else giveUp();
}

/** Stops waiting for the peer. Silence gives nobody a win, since a broken link looks just like a player who has left. */
export function giveUp(): void {
  if (duelState === DuelState.Challenging) finish(DuelOutcome.Void, Cause.Unanswered, Who.We);
  else finish(DuelOutcome.Unfinished, duelState === DuelState.Accepted ? Cause.Unopened : Cause.Silence, Who.We);
}

/** The player leaves: a loss once the battle has begun. */
export function leaveDuel(): void {
  if (isInBattle()) finish(DuelOutcome.Lost, Cause.Forfeit, Who.We);
  else if (isDuelling()) finish(DuelOutcome.Void, Cause.Withdrawn, Who.We);
}
