// A MonsterMesh duel that we serve, under our own rules. Its client draws whatever it is told.

import { Action, Owed } from "../../battle/action";
import { NOBODY } from "../../battle/ending";
import { clearEvents, eventCount } from "../../battle/events";
import { MOVE_SLOTS, PARTY_LIMIT } from "../../battle/member";
import { millisUntil } from "../../core/timers";
import { CURSOR_BYTES, Writer } from "../../core/wire";
import { EVENT_LIMIT } from "../../generated/rules";
import { Word } from "../../generated/wording";
import { randomLong } from "../../mesh/chance";
import { BROADCAST } from "../../mesh/frame";
import { Packet, sendPacket } from "../../mesh/mesh";
import { Priority } from "../../mesh/outbox";
import { clock } from "../../platform";
import { pickAction } from "../../rules/tactics";
import { commonActionsOf, owedBy, playTurn, resolveTurn } from "../../rules/turn";
import { battleView } from "../../rules/view";
import { nameOfNode } from "../neighbours";
import { ownName } from "../owner";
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
import { addToLog, clearLog, logEvents, logLine } from "./log";
import { beginForeign, Foreign } from "./packets";
import { ForeignResult, writeUpdate } from "./update";

const CHALLENGE_MILLIS: u32 = 8_000;
const CHALLENGE_TRIES: u32 = 15;
const UPDATE_MILLIS: u32 = 8_000;
/** The client gives up 60 seconds after the last UPDATE that was new to it, however long its own player thinks. */
const RENEWAL_MILLIS: u32 = 27_000;
const LONGEST_UPDATE: u32 = 196;
/** Two arrivals, each with a status and a line. */
const REPLACEMENT_EVENTS: u32 = 8;
const NO_ACTION: u32 = 0xff;

const UPDATE: usize = memory.data(LONGEST_UPDATE);
/** It is kept, because the last one is repeated after the battle's state has gone to others. */
const lastUpdate = changetype<Writer>(memory.data(CURSOR_BYTES, 4));

let tries: u32 = 0;
let sequence: u32 = 0;
let issuedAt: u32 = 0;
let isAcknowledged: bool = true;
let clientsAction: u32 = NO_ACTION;
let ownAction: u32 = NO_ACTION;

function sendChallenge(): void {
  if (tries++ === CHALLENGE_TRIES) {
    endForeignDuel(Ending.Unanswered);
    return;
  }
  introduce(beginForeign(Foreign.Challenge, foreignDuel.session).long(foreignDuel.peer).byte(FOREIGN_GENERATION), true);
  sendThen(CHALLENGE_MILLIS, sendChallenge);
}

export function challengeMonsterMesh(node: u32): void {
  meetPeer(node, randomLong() & 0xffff, SERVER);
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

/** The client would apply number 0 again at each repeat. */
function numberUpdate(): void {
  sequence = (sequence % 0xff) + 1;
  issuedAt = clock();
  isAcknowledged = false;
}

function issueUpdate(result: ForeignResult): void {
  numberUpdate();
  writeUpdate(lastUpdate.open(UPDATE, LONGEST_UPDATE), result);
  sendUpdate();
}

/** It puts the client back at its menu, so one that has chosen already is told why. */
function renewUpdate(): void {
  if (isAcknowledged) clearLog();
  if (isAcknowledged && clientsAction !== NO_ACTION)
    addToLog(logLine.clear().say(Word.StillChoosing, ownName().argument));
  issueUpdate(ForeignResult.None);
}

function keepTalking(): void {
  if (foreignDuel.isPeerSilent) {
    if (foreignDuel.isInBattle) endForeignDuel(Ending.Silent);
  } else if (foreignDuel.isInBattle && millisUntil(issuedAt, RENEWAL_MILLIS) === 0) {
    renewUpdate();
  } else if (!isAcknowledged) {
    sendUpdate();
  } else if (foreignDuel.isInBattle) {
    afterPause(min(millisUntil(issuedAt, RENEWAL_MILLIS), UPDATE_MILLIS), keepTalking);
  }
}

function publish(): void {
  logEvents();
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
