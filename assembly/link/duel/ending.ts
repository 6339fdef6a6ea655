// Every way out of a duel leads through `finish`.

import { NOBODY } from "../../battle/ending";
import { PARTY_LIMIT } from "../../battle/member";
import { cancelWake, wakeIn } from "../../core/timers";
import { memberOf } from "../../rules/state";
import { battleView, viewOf } from "../../rules/view";
import { Cause, DuelOutcome, ending, storeEnding, Who } from "./results";
import { speaker } from "./speaker";
import {
  CHALLENGER,
  DuelState,
  duelProgress,
  duelState,
  enter,
  isDuelling,
  isInBattle,
  isWaitingForPeer,
  terms,
} from "./state";
import { closeTranscript } from "./transcript";

/** How long a peer may be out of range, beyond the time that it has to choose. */
const PATIENCE_MILLIS: u32 = 600_000;
const UNTIMED_CHOICE_MILLIS: u32 = 1_200_000;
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
  // Echoing the peer's forfeit would say that we had forfeited.
  const isEcho = cause === Cause.Forfeit && caller === Who.Peer;
  if (terms.isAgreed) duelProgress.stop = <u8>(isEcho ? Cause.Silence : min(cause, Cause.Silence));
  // A challenge that was never accepted is no duel.
  if (terms.serial > 0) {
    closeTranscript();
    storeEnding();
  }
  cancelWake(giveUp);
  speaker.cancelRepeats();
  enter(DuelState.Over);
  if (caller === Who.We && (terms.isAgreed || terms.side === CHALLENGER)) speaker.say();
  else speaker.hush();
}

export function finishAsPlayed(): void {
  const lossOrDraw = battleView.winner === NOBODY ? DuelOutcome.Drawn : DuelOutcome.Lost;
  finish(battleView.winner === terms.side ? DuelOutcome.Won : lossOrDraw, Cause.Played, Who.Nobody);
}

/** Starts the wait for the peer. Only progress restarts it, so repeating a packet buys no time. */
export function restartDeadline(): void {
  const choice = terms.turnSeconds > 0 ? 1000 * <u32>terms.turnSeconds : UNTIMED_CHOICE_MILLIS;
  if (duelState === DuelState.Challenging) wakeIn(CHALLENGE_PATIENCE_MILLIS, giveUp);
  else if (duelState === DuelState.Committed || duelState === DuelState.Waiting)
    wakeIn(PATIENCE_MILLIS + choice, giveUp);
  else if (isWaitingForPeer()) wakeIn(PATIENCE_MILLIS, giveUp);
  else cancelWake(giveUp);
}

function giveUp(): void {
  if (duelState === DuelState.Challenging) finish(DuelOutcome.Void, Cause.Unanswered, Who.We);
  else if (duelState === DuelState.Accepted) finish(DuelOutcome.Void, Cause.Unopened, Who.We);
  else finish(debtor() === Who.Peer ? DuelOutcome.WonByTimeOut : DuelOutcome.Void, Cause.Silence, Who.We);
}

/** The player leaves: a loss once the battle has begun. */
export function leaveDuel(): void {
  if (isInBattle()) finish(DuelOutcome.Lost, Cause.Forfeit, Who.We);
  else if (isDuelling()) finish(DuelOutcome.Void, Cause.Withdrawn, Who.We);
}
