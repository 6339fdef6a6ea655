// A MonsterMesh duel that we serve, under our own rules. Its client draws whatever it is told.

import { Action, Owed } from "../../battle/action";
import { NOBODY } from "../../battle/ending";
import { clearEvents, eventCount } from "../../battle/events";
import { MOVE_SLOTS, PARTY_LIMIT } from "../../battle/member";
import { millisUntil } from "../../core/timers";
import { CURSOR_BYTES, Writer } from "../../core/wire";
import { EVENT_LIMIT } from "../../generated/rules";
import { randomBelow } from "../../mesh/chance";
import { BROADCAST } from "../../mesh/frame";
import { Packet, sendPacket } from "../../mesh/mesh";
import { Priority } from "../../mesh/outbox";
import { clock } from "../../platform";
import { pickAction } from "../../rules/tactics";
import { commonActionsOf, owedBy, playTurn, resolveTurn } from "../../rules/turn";
import { battleView } from "../../rules/view";
import { nameOfNode } from "../neighbours";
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
  SERVER,
  STRUGGLE_INDEX,
  sendThen,
  setUpForeignDuel,
  stopSending,
} from "./duel";
import { writeFullState } from "./full-state";
import { logEvents, logLastEvent } from "./log";
import { beginForeign, Foreign } from "./packets";
import { ForeignResult, writeUpdate } from "./update";

const CHALLENGE_MILLIS: u32 = 8_000;
const CHALLENGE_TRIES: u32 = 16;
const UPDATE_MILLIS: u32 = 8_000;
/** A client says nothing while its player thinks. After this long it gets the UPDATE again, which it answers. */
const DOUBT_MILLIS: u32 = 27_000;
const LONGEST_UPDATE: u32 = 196;
/** Two arrivals, each with a status and a line. */
const REPLACEMENT_EVENTS: u32 = 8;
const NO_ACTION: u32 = 0xff;

const UPDATE: usize = memory.data(LONGEST_UPDATE);
/** It is kept, because the last one is repeated after the battle's state has gone to others. */
const lastUpdate = changetype<Writer>(memory.data(CURSOR_BYTES, 4));

let tries: u32 = 0;
let sequence: u32 = 0;
let isAcknowledged: bool = true;
let clientsAction: u32 = NO_ACTION;
let ownAction: u32 = NO_ACTION;

/** Nothing tells which challenge a node has, and each drops the other's, so they take turns. */
function sendChallenge(): void {
  if (tries++ === CHALLENGE_TRIES) {
    endForeignDuel(Ending.Unanswered);
    return;
  }
  const isLater = tries % 2 === 0;
  const challenge = beginForeign(isLater ? Foreign.LaterChallenge : Foreign.Challenge, foreignDuel.session);
  introduce(challenge.long(foreignDuel.peer).byte(FOREIGN_GENERATION), isLater, true);
  sendThen(CHALLENGE_MILLIS, sendChallenge);
}

export function challengeMonsterMesh(node: u32): void {
  // The latest releases drop session 0.
  meetPeer(node, 1 + randomBelow(u16.MAX_VALUE), SERVER);
  nameOfNode(node, foreignDuel.peerName.clear());
  tries = sequence = 0;
  isAcknowledged = true;
  sendChallenge();
  enterForeignState(ForeignState.Challenging);
}

/** MonsterMesh has no packet for this. */
export function withdrawChallenge(): void {
  stopSending();
  enterForeignState(ForeignState.Idle);
}

function sendUpdate(): void {
  beginForeign(Foreign.Update, foreignDuel.session, sequence).bytes(UPDATE, lastUpdate.length);
  sendThen(UPDATE_MILLIS, keepTalking);
}

function issueUpdate(result: ForeignResult): void {
  // The client would apply number 0 again at each repeat.
  sequence = (sequence % 0xff) + 1;
  isAcknowledged = false;
  writeUpdate(lastUpdate.open(UPDATE, LONGEST_UPDATE), result);
  sendUpdate();
}

/** A repeat keeps its number: a new one would throw the client's player out of the list of members. */
function keepTalking(): void {
  const isInDoubt = foreignDuel.isInBattle && millisUntil(foreignDuel.heardAt, DOUBT_MILLIS) === 0;
  if (foreignDuel.isPeerSilent) {
    if (foreignDuel.isInBattle) endForeignDuel(Ending.Silent);
  } else if (!isAcknowledged || isInDoubt) {
    sendUpdate();
  } else if (foreignDuel.isInBattle) {
    afterPause(UPDATE_MILLIS, keepTalking);
  }
}

function publish(): void {
  if (battleView.isOver) logLastEvent();
  else logEvents();
  clientsAction = ownAction = NO_ACTION;
  if (battleView.isOver) {
    issueUpdate(ForeignResult.Won + battleView.winner);
    endForeignDuel(
      battleView.winner === NOBODY ? Ending.Drawn : battleView.winner === SERVER ? Ending.Won : Ending.Lost,
    );
  } else {
    issueUpdate(ForeignResult.None);
    enterForeignState(ForeignState.Choosing);
  }
}

/** MonsterMesh's client expects the first healthy member to be in already. Our side gets the same. */
function replaceFainted(): void {
  if (owedBy(CLIENT) !== Owed.Replacement && owedBy(SERVER) !== Owed.Replacement) return;
  if (eventCount() > EVENT_LIMIT - REPLACEMENT_EVENTS) clearEvents();
  resolveTurn(ctz(commonActionsOf(CLIENT)), ctz(commonActionsOf(SERVER)));
}

function playWhenBothHaveChosen(): void {
  if (clientsAction === NO_ACTION || ownAction === NO_ACTION) return;
  playTurn(clientsAction, ownAction);
  replaceFainted();
  publish();
}

export function chooseAsServer(action: u32): void {
  ownAction = action;
  if (clientsAction === NO_ACTION) enterForeignState(ForeignState.Waiting);
  else playWhenBothHaveChosen();
}

export function forfeitAsServer(): void {
  playTurn(pickAction(CLIENT), Action.Forfeit);
  publish();
}

export function hearForeignAccept(packet: Packet): void {
  const isYes = packet.byte() !== 0;
  if (foreignDuel.state !== ForeignState.Challenging || !readIntroduction(packet)) return;
  foreignDuel.heardAt = clock();
  stopSending();
  if (!isYes) endForeignDuel(Ending.Declined);
  else if (setUpForeignDuel()) publish();
  else endForeignDuel(Ending.Unplayable);
}

/** The client's menu stays open where our rules give no choice, or another one. Simple then chooses for it. */
function actionOf(kind: u32, index: u32): u32 {
  let action: u32 = Action.Pass;
  if (kind === Kind.Switch && index < PARTY_LIMIT) action = Action.Switch + index;
  else if (kind === Kind.Move && index < MOVE_SLOTS) action = Action.Move + index;
  else if (kind === Kind.Move && index === STRUGGLE_INDEX) action = Action.Struggle;
  return (commonActionsOf(CLIENT) >> action) & 1 ? action : pickAction(CLIENT);
}

export function hearAction(packet: Packet): void {
  const turn = packet.byte();
  const kind = packet.byte();
  const index = packet.byte();
  const applied = packet.byte();
  if (packet.failed) return;
  if (applied === sequence) isAcknowledged = true;
  if (!foreignDuel.isInBattle) return;
  foreignDuel.heardAt = clock();
  if (kind === Kind.Flee) {
    playTurn(Action.Forfeit, pickAction(SERVER));
    publish();
  } else if (turn !== (battleView.turn & 0xff)) {
    // It has missed an UPDATE, or a late copy of an old one has set it back.
    isAcknowledged = false;
  } else if (kind !== Kind.Acknowledge) {
    clientsAction = actionOf(kind, index);
    playWhenBothHaveChosen();
  }
}

export function hearStateRequest(): void {
  if (!foreignDuel.isInBattle) return;
  foreignDuel.heardAt = clock();
  writeFullState(beginForeign(Foreign.FullState, foreignDuel.session, sequence));
  sendPacket(BROADCAST, Priority.Routine);
}
