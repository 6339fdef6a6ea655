// A MonsterMesh duel that the other device serves. The battle's state only mirrors what it tells us.

import { Action, Owed } from "../../battle/action";
import { Status } from "../../battle/member";
import { millisUntil } from "../../core/timers";
import { ownNode, Packet } from "../../mesh/mesh";
import { clock } from "../../platform";
import { mirrorCondition, movesWithPp } from "../../rules/mirror";
import { memberOf } from "../../rules/state";
import { owedBy } from "../../rules/turn";
import { battleView, viewOf } from "../../rules/view";
import { meetNeighbour, Trait } from "../neighbours";
import { readBoard } from "./board";
import { clearLog } from "./log";
import {
  afterPause,
  CLIENT,
  Ending,
  endMatch,
  enterMatch,
  FOREIGN_GENERATION,
  fallSilent,
  foreignMatch,
  introduce,
  Kind,
  MatchState,
  meetPeer,
  readIntroduction,
  STRUGGLE_INDEX,
  sendThen,
  setUpMatch,
} from "./match";
import { beginForeign, Foreign } from "./packets";
import { applyUpdate, ForeignResult, isTrapped, scanUpdate, update } from "./update";

const ANYONE: u32 = 0;
/** A challenge is repeated every 8 seconds for as long as it stands. */
const INVITATION_MILLIS: u32 = 35_000;
/** After an answer, nobody else may ask for this long. */
const PEACE_MILLIS: u32 = 10_000;
const ACCEPT_MILLIS: u32 = 5_000;
const ACCEPTING_MILLIS: u32 = 15_000;
const STATE_REQUEST_MILLIS: u32 = 12_000;
const ACTION_MILLIS: u32 = 10_000;
/** A server says nothing while its player thinks. After this long we ask for the board, to learn that it is there. */
const DOUBT_MILLIS: u32 = 25_000;
const PROBE_MILLIS: u32 = 5_000;

let isForAnyone: bool = false;
let answeredAt: u32 = 0;
let applied: u32 = 0;
let appliedHash: u32 = 0;
let turn: u32 = 0;
let needsBoard: bool = false;
let hasProbed: bool = false;
let kind: Kind = Kind.Acknowledge;
let index: u32 = 0;
let lastMove: u32 = 0;
/** The active member's sleep or freeze, while its moves are on offer. */
let hiddenStatus: u32 = 0;

function writeAccept(isYes: bool): void {
  introduce(beginForeign(Foreign.Accept, foreignMatch.session).byte(<u32>isYes), isYes);
}

function sendStateRequest(millis: u32): void {
  beginForeign(Foreign.StateRequest, foreignMatch.session).byte(applied);
  sendThen(millis, keepTalking);
}

function sendAccept(): void {
  writeAccept(true);
  sendThen(ACCEPT_MILLIS, keepTalking);
}

/** A refusal would also end a challenge to anyone for everybody else. */
function sendRefusal(): void {
  if (isForAnyone) return;
  writeAccept(false);
  sendThen(ACCEPT_MILLIS, null);
}

/** Until the player has chosen it is a bare acknowledgement, which keeps the server's timer from running out. */
function sendAction(millis: u32 = ACTION_MILLIS): void {
  beginForeign(Foreign.ActionV2, foreignMatch.session).byte(turn).byte(kind).byte(index).byte(applied);
  sendThen(millis, foreignMatch.isInBattle || kind === Kind.Flee ? keepTalking : null);
}

function keepTalking(): void {
  const isInDoubt = foreignMatch.isInBattle && millisUntil(foreignMatch.heardAt, DOUBT_MILLIS) === 0;
  if (foreignMatch.isPeerSilent) {
    if (foreignMatch.isUnderWay) endMatch(Ending.Silent);
  } else if (foreignMatch.state === MatchState.Accepted) {
    if (millisUntil(answeredAt, ACCEPTING_MILLIS) > 0) sendAccept();
    else sendStateRequest(STATE_REQUEST_MILLIS);
  } else {
    hasProbed = (isInDoubt || needsBoard) && !hasProbed;
    if (hasProbed) sendStateRequest(PROBE_MILLIS);
    else sendAction(isInDoubt || needsBoard ? PROBE_MILLIS : ACTION_MILLIS);
  }
}

/** Closes the invitation without an answer, so that a repeat of the challenge opens it again. */
function ignoreInvitation(): void {
  if (foreignMatch.state === MatchState.Invited) enterMatch(MatchState.Idle);
}

export function declineMatch(): void {
  answeredAt = foreignMatch.heardAt = clock();
  fallSilent();
  sendRefusal();
  endMatch(Ending.Refused);
}

export function acceptMatch(): void {
  answeredAt = foreignMatch.heardAt = clock();
  applied = turn = index = lastMove = hiddenStatus = 0;
  kind = Kind.Acknowledge;
  needsBoard = false;
  clearLog();
  if (setUpMatch()) {
    sendAccept();
    enterMatch(MatchState.Accepted);
  } else {
    sendRefusal();
    endMatch(Ending.Unplayable);
  }
}

function hearChallengeAgain(): void {
  const isRefused = foreignMatch.ending === Ending.Refused || foreignMatch.ending === Ending.Unplayable;
  if (foreignMatch.state === MatchState.Invited) afterPause(INVITATION_MILLIS, ignoreInvitation);
  else if (foreignMatch.state === MatchState.Accepted) sendAccept();
  else if (foreignMatch.state === MatchState.Over && isRefused && !foreignMatch.isPeerSilent) sendRefusal();
}

/** As in MonsterMesh, a device that is busy says nothing. */
export function hearForeignChallenge(packet: Packet, session: u32, isFree: bool): void {
  const target = packet.long();
  if ((target !== ownNode && target !== ANYONE) || packet.byte() !== FOREIGN_GENERATION) return;
  if (foreignMatch.state !== MatchState.Idle && packet.from === foreignMatch.peer && session === foreignMatch.session) {
    hearChallengeAgain();
    return;
  }
  const isLeftInPeace = foreignMatch.state === MatchState.Over && millisUntil(answeredAt, PEACE_MILLIS) > 0;
  const isBusy = !isFree || foreignMatch.state > MatchState.Over || foreignMatch.isShown;
  if (isBusy || isLeftInPeace || !readIntroduction(packet)) return;
  meetPeer(packet.from, session, CLIENT);
  meetNeighbour(packet, foreignMatch.peerName).mark(Trait.MonsterMesh, true);
  isForAnyone = target === ANYONE;
  afterPause(INVITATION_MILLIS, ignoreInvitation);
  enterMatch(MatchState.Invited);
}

/** Of our member on the field, clears some bits of the status and sets others. Returns those that it cleared. */
function changeStatus(cleared: u32, set: u32): u32 {
  const slot = viewOf(CLIENT).activeSlot;
  const member = memberOf(CLIENT, slot);
  const status: u32 = member.status;
  mirrorCondition(CLIENT, slot, member.hp, (status & ~cleared) | set);
  return status & cleared;
}

/** In MonsterMesh a sleeper that wakes goes on to move, so it has a move to choose. Call it once the menu is up. */
export function offerAllMoves(): void {
  hiddenStatus |= changeStatus(Status.Sleep | Status.Freeze, 0);
}

function restoreStatus(): void {
  changeStatus(0, hiddenStatus);
  hiddenStatus = 0;
}

/** False if the server's rules forbid it. */
export function chooseAsClient(action: Action): bool {
  const isSwitch = action >= Action.Switch && action < Action.Struggle;
  const usable = movesWithPp(CLIENT);
  restoreStatus();
  if (isSwitch && isTrapped && owedBy(CLIENT) !== Owed.Replacement) return false;
  // With no choice to make, MonsterMesh still wants a move.
  if (action < Action.Switch) lastMove = action;
  else if (!isSwitch && !((usable >> lastMove) & 1)) lastMove = ctz(usable) & 3;
  kind = isSwitch ? Kind.Switch : Kind.Move;
  if (isSwitch) index = action - Action.Switch;
  else index = action === Action.Struggle || usable === 0 ? STRUGGLE_INDEX : lastMove;
  sendAction();
  enterMatch(MatchState.Waiting);
  return true;
}

export function fleeAsClient(): void {
  kind = Kind.Flee;
  index = hiddenStatus = 0;
  needsBoard = false;
  foreignMatch.heardAt = clock();
  sendAction();
  endMatch(Ending.Fled);
}

function beginTurn(sequence: u32): void {
  applied = sequence;
  turn = battleView.turn & 0xff;
  kind = Kind.Acknowledge;
  index = 0;
  needsBoard = false;
  fallSilent();
  afterPause(ACTION_MILLIS, keepTalking);
  enterMatch(MatchState.Choosing);
}

/** The result is acknowledged, and a flight is repeated for whichever turn the server has come to. */
function hearLastWords(sequence: u32): void {
  applied = sequence;
  turn = update.turn;
  if (update.result !== ForeignResult.None) kind = Kind.Acknowledge;
  index = 0;
  sendAction();
}

function takeUpdate(sequence: u32): void {
  restoreStatus();
  const isAgreed = applyUpdate();
  appliedHash = update.hash;
  if (update.result !== ForeignResult.None) {
    endMatch(Ending.Won + min<u32>(update.result, ForeignResult.Fled) - ForeignResult.Won);
    hearLastWords(sequence);
  } else if (isAgreed) {
    beginTurn(sequence);
  } else {
    needsBoard = hasProbed = true;
    sendStateRequest(PROBE_MILLIS);
    enterMatch(MatchState.Waiting);
  }
}

export function hearUpdate(packet: Packet, sequence: u32): void {
  if (!scanUpdate(packet)) return;
  const lead = foreignMatch.state === MatchState.Accepted ? 1 : <i32>(<i8>(sequence - applied));
  if (
    foreignMatch.state === MatchState.Over &&
    foreignMatch.ending <= Ending.Fled &&
    lead >= 0 &&
    !foreignMatch.isPeerSilent
  )
    hearLastWords(sequence);
  if (!foreignMatch.isUnderWay || lead < 0) return;
  foreignMatch.heardAt = clock();
  const isNews =
    lead > 0 && (!foreignMatch.isInBattle || needsBoard || update.turn !== turn || update.hash !== appliedHash);
  if (isNews || update.result !== ForeignResult.None) {
    takeUpdate(sequence);
  } else {
    applied = sequence;
    sendAction();
  }
}

/** A board that we did not need is not applied: its UPDATE may hold a result, and will come again. */
export function hearFullState(packet: Packet, sequence: u32): void {
  if (!foreignMatch.isUnderWay) return;
  foreignMatch.heardAt = clock();
  if (needsBoard || foreignMatch.state === MatchState.Accepted) {
    if (readBoard(packet)) beginTurn(sequence);
    return;
  }
  const serversTurn = packet.short() & 0xff;
  if (foreignMatch.state !== MatchState.Waiting || serversTurn !== ((turn + 1) & 0xff) || packet.failed) return;
  // Meanwhile only an acknowledgement for the server's own turn holds its timer off.
  turn = serversTurn;
  kind = Kind.Acknowledge;
  sendAction();
}
