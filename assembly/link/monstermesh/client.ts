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
import {
  afterPause,
  CLIENT,
  Ending,
  endForeignDuel,
  enterForeignState,
  FOREIGN_GENERATION,
  ForeignState,
  foreignDuel,
  introduce,
  Kind,
  meetPeer,
  readIntroduction,
  STRUGGLE_INDEX,
  sendThen,
  setUpForeignDuel,
  stopSending,
} from "./duel";
import { readFullState } from "./full-state";
import { clearLog } from "./log";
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
/** A server says nothing while its player thinks. After this long we ask for the state, to learn that it is there. */
const DOUBT_MILLIS: u32 = 25_000;
const PROBE_MILLIS: u32 = 5_000;

let isForAnyone: bool = false;
let answeredAt: u32 = 0;
let applied: u32 = 0;
let appliedHash: u32 = 0;
let turn: u32 = 0;
let needsFullState: bool = false;
let hasProbed: bool = false;
let kind: Kind = Kind.Acknowledge;
let index: u32 = 0;
let lastMove: u32 = 0;
/** The active member's sleep or freeze, while its moves are on offer. */
let hiddenStatus: u32 = 0;

function writeAccept(isYes: bool): void {
  const type = foreignDuel.isLater ? Foreign.LaterAccept : Foreign.Accept;
  introduce(beginForeign(type, foreignDuel.session).byte(<u32>isYes), foreignDuel.isLater, isYes);
}

function sendStateRequest(millis: u32): void {
  beginForeign(Foreign.StateRequest, foreignDuel.session).byte(applied);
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
  beginForeign(Foreign.ActionV2, foreignDuel.session).byte(turn).byte(kind).byte(index).byte(applied);
  sendThen(millis, foreignDuel.isInBattle || kind === Kind.Flee ? keepTalking : null);
}

function keepTalking(): void {
  const isInDoubt = foreignDuel.isInBattle && millisUntil(foreignDuel.heardAt, DOUBT_MILLIS) === 0;
  if (foreignDuel.isPeerSilent) {
    if (foreignDuel.isUnderWay) endForeignDuel(Ending.Silent);
  } else if (foreignDuel.state === ForeignState.Accepted) {
    if (millisUntil(answeredAt, ACCEPTING_MILLIS) > 0) sendAccept();
    else sendStateRequest(STATE_REQUEST_MILLIS);
  } else {
    hasProbed = (isInDoubt || needsFullState) && !hasProbed;
    if (hasProbed) sendStateRequest(PROBE_MILLIS);
    else sendAction(isInDoubt || needsFullState ? PROBE_MILLIS : ACTION_MILLIS);
  }
}

/** Closes the invitation without an answer, so that a repeat of the challenge opens it again. */
function ignoreInvitation(): void {
  if (foreignDuel.state === ForeignState.Invited) enterForeignState(ForeignState.Idle);
}

export function declineForeignDuel(): void {
  answeredAt = foreignDuel.heardAt = clock();
  stopSending();
  sendRefusal();
  endForeignDuel(Ending.Refused);
}

export function acceptForeignDuel(): void {
  answeredAt = foreignDuel.heardAt = clock();
  applied = turn = index = lastMove = hiddenStatus = 0;
  kind = Kind.Acknowledge;
  needsFullState = false;
  clearLog();
  if (setUpForeignDuel()) {
    sendAccept();
    enterForeignState(ForeignState.Accepted);
  } else {
    sendRefusal();
    endForeignDuel(Ending.Unplayable);
  }
}

function hearChallengeAgain(): void {
  const isRefused = foreignDuel.ending === Ending.Refused || foreignDuel.ending === Ending.Unplayable;
  if (foreignDuel.state === ForeignState.Invited) afterPause(INVITATION_MILLIS, ignoreInvitation);
  else if (foreignDuel.state === ForeignState.Accepted) sendAccept();
  else if (foreignDuel.state === ForeignState.Over && isRefused && !foreignDuel.isPeerSilent) sendRefusal();
}

/** As in MonsterMesh, a device that is busy says nothing. */
export function hearForeignChallenge(packet: Packet, session: u32, isFree: bool): void {
  const target = packet.long();
  // A later server names the rules that it will play by, which are not our concern.
  const isKnownKind = packet.byte() === FOREIGN_GENERATION || packet.type === Foreign.LaterChallenge;
  if ((target !== ownNode && target !== ANYONE) || !isKnownKind) return;
  if (foreignDuel.state !== ForeignState.Idle && packet.from === foreignDuel.peer && session === foreignDuel.session) {
    hearChallengeAgain();
    return;
  }
  const isLeftInPeace = foreignDuel.state === ForeignState.Over && millisUntil(answeredAt, PEACE_MILLIS) > 0;
  const isBusy = !isFree || foreignDuel.state > ForeignState.Over || foreignDuel.isShown;
  if (isBusy || isLeftInPeace || !readIntroduction(packet)) return;
  meetPeer(packet.from, session, CLIENT);
  meetNeighbour(packet, foreignDuel.peerName).mark(Trait.MonsterMesh, true);
  isForAnyone = target === ANYONE;
  afterPause(INVITATION_MILLIS, ignoreInvitation);
  enterForeignState(ForeignState.Invited);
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
  enterForeignState(ForeignState.Waiting);
  return true;
}

export function fleeAsClient(): void {
  kind = Kind.Flee;
  index = hiddenStatus = 0;
  needsFullState = false;
  foreignDuel.heardAt = clock();
  sendAction();
  endForeignDuel(Ending.Fled);
}

/** A server whose player flees sends this once, and no UPDATE. */
export function hearForfeit(): void {
  if (!foreignDuel.isUnderWay) return;
  restoreStatus();
  kind = Kind.Acknowledge;
  stopSending();
  clearLog();
  endForeignDuel(Ending.Won);
}

function beginTurn(sequence: u32): void {
  applied = sequence;
  turn = battleView.turn & 0xff;
  kind = Kind.Acknowledge;
  index = 0;
  needsFullState = false;
  stopSending();
  afterPause(ACTION_MILLIS, keepTalking);
  enterForeignState(ForeignState.Choosing);
}

/** The result is acknowledged, and a flight is repeated for whichever turn the server has come to. */
function hearFinalUpdate(sequence: u32): void {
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
    endForeignDuel(Ending.Won + min<u32>(update.result, ForeignResult.Fled) - ForeignResult.Won);
    hearFinalUpdate(sequence);
  } else if (isAgreed) {
    beginTurn(sequence);
  } else {
    needsFullState = hasProbed = true;
    sendStateRequest(PROBE_MILLIS);
    enterForeignState(ForeignState.Waiting);
  }
}

export function hearUpdate(packet: Packet, sequence: u32): void {
  if (!scanUpdate(packet)) return;
  const lead = foreignDuel.state === ForeignState.Accepted ? 1 : <i32>(<i8>(sequence - applied));
  if (
    foreignDuel.state === ForeignState.Over &&
    foreignDuel.ending <= Ending.Fled &&
    lead >= 0 &&
    !foreignDuel.isPeerSilent
  )
    hearFinalUpdate(sequence);
  if (!foreignDuel.isUnderWay || lead < 0) return;
  foreignDuel.heardAt = clock();
  const isNews =
    lead > 0 && (!foreignDuel.isInBattle || needsFullState || update.turn !== turn || update.hash !== appliedHash);
  if (isNews || update.result !== ForeignResult.None) {
    takeUpdate(sequence);
  } else {
    applied = sequence;
    sendAction();
  }
}

/** A full state that we did not need is not applied: its UPDATE may hold a result, and will come again. */
export function hearFullState(packet: Packet, sequence: u32): void {
  if (!foreignDuel.isUnderWay) return;
  foreignDuel.heardAt = clock();
  if (needsFullState || foreignDuel.state === ForeignState.Accepted) {
    if (readFullState(packet)) beginTurn(sequence);
    return;
  }
  const serversTurn = packet.short() & 0xff;
  if (foreignDuel.state !== ForeignState.Waiting || serversTurn !== ((turn + 1) & 0xff) || packet.failed) return;
  // Meanwhile only an acknowledgement for the server's own turn holds its timer off.
  turn = serversTurn;
  kind = Kind.Acknowledge;
  sendAction();
}
