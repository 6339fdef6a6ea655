// The states of a duel from its first step to its last: commit, answer, reveal.

import { Action, Owed, TIMED_OUT } from "../../battle/action";
import { NOBODY } from "../../battle/ending";
import { clearEvents } from "../../battle/events";
import { Refusal } from "../../battle/refusal";
import { cancelWake, wakeIn } from "../../core/timers";
import { Packet } from "../../mesh/mesh";
import { entropy } from "../../platform";
import { BattleOwner } from "../../rules/owner";
import { INTERRUPTS_TURNS } from "../../rules/party";
import { pickAction } from "../../rules/tactics";
import { owedBy, refusalOf } from "../../rules/turn";
import { battleView } from "../../rules/view";
import { hasPeersTag, TAG_BYTES } from "../../session/keys";
import { BLOCKED_MILLIS } from "../../session/speaker";
import { TranscriptEntry } from "../../session/transcript";
import { hopsTo } from "../neighbours";
import { finish, finishAsPlayed, restartDeadline } from "./ending";
import { startDuelBattle } from "./party";
import { Cause, DuelOutcome, Who } from "./results";
import { speaker } from "./speaker";
import { DuelState, duelProgress, duelState, enter, isInBattle, isWaitingForPeer, setRejoining, terms } from "./state";
import {
  COMMITMENT_BYTES,
  commitmentOf,
  digestState,
  heardPlay,
  isOurState,
  NONCE_BYTES,
  OPENING_BYTES,
  Opening,
  PLAY_BYTES,
  Play,
  passes,
  playDuelStep,
  Stance,
} from "./step";
import { EntryKind, transcript } from "./transcript";

/** No clock runs without power, so a restart cannot give back what was left of the turn timer. It gives this much. */
const SECONDS_AFTER_RESTART: u32 = 15;

const peerOpening = changetype<Opening>(memory.data(OPENING_BYTES));
const PEER_COMMITMENT: usize = memory.data(COMMITMENT_BYTES);
/** The peer's latest packet. It may reach two steps ahead, and is read again as each begins. */
const latest = changetype<Play>(memory.data(PLAY_BYTES, 4));

let hasOwnOpening: bool = false;
let hasPeerOpening: bool = false;
let hasPeerCommitment: bool = false;
/** The transcript has our answer to a commitment in this step, so the peer may have seen it. */
let openedBeforeRestart: bool = false;
let isRestarted: bool = false;
/** What the turn timer gives for this step, or 0 if there is none. */
export let choiceSeconds: u32 = 0;

export function noteRestart(on: bool): void {
  isRestarted = on;
}

function beginStep(): void {
  choiceSeconds = terms.turnSeconds;
  hasOwnOpening = false;
  hasPeerOpening = false;
  hasPeerCommitment = false;
  openedBeforeRestart = false;
}

function moveTo(state: DuelState): void {
  cancelWake(timeOut);
  enter(state);
  restartDeadline();
}

/** Judges both parties and sets up the battle, or ends the duel. */
export function setUpBattle(): bool {
  beginStep();
  memory.fill(changetype<usize>(latest), 0, PLAY_BYTES);
  const refused = startDuelBattle(BattleOwner.Duel, terms.rules, terms.party(0), terms.party(1));
  if (refused === NOBODY) digestState();
  else finish(DuelOutcome.Void, Cause.Refused, refused === terms.side ? Who.Peer : Who.We);
  return refused === NOBODY;
}

export function beginBattle(): void {
  if (setUpBattle()) moveTo(DuelState.Showing);
}

function isStepComplete(): bool {
  return (hasOwnOpening || passes(terms.side)) && (hasPeerOpening || passes(terms.side ^ 1));
}

/** Plays a complete step, and says whether the duel goes on. */
function resolve(): bool {
  const own = duelProgress.opening(duelProgress.step);
  const peerHasPlayed = passes(terms.side);
  if (!(terms.side === 0 ? playDuelStep(own, peerOpening) : playDuelStep(peerOpening, own))) {
    finish(DuelOutcome.Won, Cause.Foul, Who.We);
    return false;
  }
  if (hasPeerOpening) duelProgress.peerStep = max(duelProgress.peerStep, duelProgress.step + <u32>peerHasPlayed);
  duelProgress.step++;
  beginStep();
  if (battleView.isOver) finishAsPlayed();
  return !battleView.isOver;
}

function wait(state: DuelState): void {
  speaker.cancelRepeats();
  moveTo(state);
  if (state === DuelState.Waiting) speaker.expectAnswer();
  else speaker.say();
}

/** In a tick of its own, as a small board must hold the code of all callers beside the rules'. */
function advance(): void {
  if (!isInBattle()) return;
  // It goes out even if the step ends the duel.
  const owesOpening = hasOwnOpening && (duelState !== DuelState.Opened || speaker.isHeldBack);
  const goesOn = resolve();
  speaker.cancelRepeats();
  if (goesOn) moveTo(DuelState.Showing);
  if (owesOpening || duelProgress.stop) speaker.say();
  else speaker.hush();
  if (goesOn) takeLatest();
}

/** Makes whichever move of the state machine is open, once the player has done all that the step asks. */
function proceed(): void {
  if (isStepComplete()) {
    wakeIn(0, advance);
  } else if (passes(terms.side)) {
    if (duelState !== DuelState.Waiting) wait(DuelState.Waiting);
  } else if (!hasPeerCommitment) {
    if (duelState !== DuelState.Committed) wait(DuelState.Committed);
  } else if (duelState !== DuelState.Opened) {
    transcript.note(EntryKind.PeerCommitment, duelProgress.step, PEER_COMMITMENT, COMMITMENT_BYTES);
    wait(DuelState.Opened);
  }
}

/** The screen has caught up with the battle. The turn timer starts here. */
export function stepShown(): void {
  if (duelState !== DuelState.Showing) return;
  if (hasOwnOpening || passes(terms.side)) {
    proceed();
    return;
  }
  if (INTERRUPTS_TURNS && owedBy(terms.side) === Owed.Nothing) {
    bindTo(Action.Pass);
    return;
  }
  moveTo(DuelState.Choosing);
  if (choiceSeconds > 0) wakeIn(1000 * choiceSeconds, timeOut);
}

export function chooseInDuel(action: u32): void {
  if (duelState === DuelState.Choosing && !hasOwnOpening && refusalOf(terms.side, action) === Refusal.None)
    bindTo(action);
}

function bindTo(action: u32): void {
  const own = duelProgress.opening(duelProgress.step);
  own.action = <u8>action;
  entropy(own.nonce, NONCE_BYTES);
  hasOwnOpening = true;
  transcript.note(EntryKind.OwnOpening, duelProgress.step, changetype<usize>(own), OPENING_BYTES);
  proceed();
}

function timeOut(): void {
  if (duelState === DuelState.Choosing) chooseInDuel(pickAction(terms.side) | TIMED_OUT);
}

/** Ends the duel if the opening is not the one that the peer committed to. */
function holdPeerOpening(opening: Opening): void {
  peerOpening.copyFrom(opening);
  hasPeerOpening = true;
  if (!hasPeerCommitment) return;
  const commitment = commitmentOf(terms.key, terms.side ^ 1, duelProgress.step, peerOpening);
  if (memory.compare(commitment, PEER_COMMITMENT, COMMITMENT_BYTES) !== 0) finish(DuelOutcome.Won, Cause.Foul, Who.We);
}

function holdPeerCommitment(commitment: usize): void {
  memory.copy(PEER_COMMITMENT, commitment, COMMITMENT_BYTES);
  hasPeerCommitment = true;
}

/** The first commitment and the first opening for a step stand. */
function takeLatest(): void {
  const step = duelProgress.step;
  if (hasPeerOpening) return;
  if (step >= latest.openingsStart && step < latest.openingsEnd) {
    transcript.note(EntryKind.PeerOpening, duelProgress.step, changetype<usize>(latest.opening(step)), OPENING_BYTES);
    holdPeerOpening(latest.opening(step));
  } else if (step === latest.step && latest.stance === Stance.Commitment && !hasPeerCommitment) {
    holdPeerCommitment(latest.commitment);
    if (!isOurState(latest.commitment + COMMITMENT_BYTES)) finish(DuelOutcome.Void, Cause.Mismatch, Who.We);
  }
  if (isWaitingForPeer()) proceed();
}

/** Once over, we still give the peer the openings that it lacks, or our reason for stopping. */
function answerWhenOver(): void {
  if (!duelProgress.stop && heardPlay.step >= duelProgress.step && heardPlay.stance !== Stance.None)
    duelProgress.stop = <u8>Cause.Mismatch;
  if (duelProgress.stop || heardPlay.step < duelProgress.step) speaker.sayAgain();
}

export function hearPlay(packet: Packet): void {
  if (!terms.isAgreed || duelState === DuelState.Resuming) return;
  if (!heardPlay.read(packet, duelProgress.step) || heardPlay.step < duelProgress.peerStep) return;
  if (!hasPeersTag(terms, packet, terms.key, heardPlay.step)) return;
  duelProgress.isConfirmed = true;
  setRejoining(false);
  speaker.notePeerHops(packet.hops, heardPlay.step > duelProgress.peerStep);
  duelProgress.peerStep = heardPlay.step;
  if (!isInBattle()) {
    answerWhenOver();
    return;
  }
  memory.copy(changetype<usize>(latest), changetype<usize>(heardPlay), PLAY_BYTES);
  if (heardPlay.step < duelProgress.step) speaker.sayAgain();
  else takeLatest();
}

export function hearStop(packet: Packet): void {
  const cause: Cause = packet.byte();
  packet.take(TAG_BYTES);
  if (!isInBattle() || !packet.isSound || !hasPeersTag(terms, packet, terms.key, 0)) return;
  const hasOpened = openedBeforeRestart || (duelState === DuelState.Opened && !speaker.isHeldBack);
  if (cause === Cause.Forfeit) finish(DuelOutcome.Won, cause, Who.Peer);
  // We only open after the states were found equal, so no excuse is good now.
  else if (hasOpened) finish(DuelOutcome.Unfinished, Cause.Withheld, Who.Peer);
  else if (cause === Cause.Silence) finish(DuelOutcome.Unfinished, cause, Who.Peer);
  else finish(DuelOutcome.Void, cause > Cause.Forfeit && cause < Cause.Silence ? cause : Cause.Mismatch, Who.Peer);
}

/** An opening from a peer that had no choice to make can lie after the entry that completed its step. */
function replayEntry(entry: TranscriptEntry): void {
  if (entry.step !== <u16>duelProgress.step) return;
  const opening = changetype<Opening>(entry.content);
  if (entry.kind === EntryKind.OwnOpening) {
    duelProgress.opening(duelProgress.step).copyFrom(opening);
    hasOwnOpening = true;
  } else if (entry.kind === EntryKind.PeerOpening) {
    duelProgress.isConfirmed = true;
    holdPeerOpening(opening);
  } else {
    holdPeerCommitment(entry.content);
  }
}

/** Plays the transcript again, an entry in each tick, after `setUpBattle`. */
export function replayTranscript(): void {
  if (duelState !== DuelState.Resuming || (isStepComplete() && !resolve())) return;
  const entry = transcript.nextEntry();
  if (entry) replayEntry(entry);
  if (entry || transcript.isCardInTheWay) {
    wakeIn(entry ? 0 : BLOCKED_MILLIS, replayTranscript);
    return;
  }
  openedBeforeRestart = hasOwnOpening && hasPeerCommitment;
  clearEvents();
  if (isRestarted) choiceSeconds = min(choiceSeconds, SECONDS_AFTER_RESTART);
  speaker.reset(hopsTo(terms.peer, 0));
  moveTo(DuelState.Showing);
  if (!hasOwnOpening) speaker.say();
}
