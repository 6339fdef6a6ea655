// The one MonsterMesh duel that this device is in, or was last in. The challenger serves it: only its engine runs.

import { BattleKind } from "../../battle/ending";
import { explainRefusal, Refusal } from "../../battle/refusal";
import { TEXT_HEADER, Text } from "../../core/text";
import { cancelWake, millisUntil, Task, wakeIn } from "../../core/timers";
import { Writer } from "../../core/wire";
import { randomBelow, randomLong } from "../../mesh/chance";
import { BROADCAST } from "../../mesh/frame";
import { Packet, sendPacket } from "../../mesh/mesh";
import { cancelSend, Priority } from "../../mesh/outbox";
import { clock } from "../../platform";
import { BattleOwner, claimBattle, newBattleFor, releaseBattle } from "../../rules/owner";
import { startBattle } from "../../rules/setup";
import { partyRefusal } from "../duel/party";
import { defaultNameOf } from "../neighbours";
import { enlistOwn } from "../own-party";
import { ownName } from "../owner";
import { announceDuelling } from "../presence";
import { beginForeign, Foreign, writeAscii } from "./packets";
import { enlistPeerParty, keepPeerParty, writeOwnParty } from "./party";

/** The sides of the battle, in the order that the packets give them. */
export const CLIENT: u32 = 0;
export const SERVER: u32 = 1;
export const FOREIGN_GENERATION: u32 = 1;

export const enum ForeignState {
  Idle,
  Over,
  Invited,
  Challenging,
  Accepted,
  Choosing,
  Waiting,
}

/** In the order of `ForeignEndings` in data/wording/monstermesh.ts. */
export const enum Ending {
  Won,
  Lost,
  Drawn,
  /** These leave no last turn to show. */
  Fled,
  Declined,
  /** By our player, who need not be told. */
  Refused,
  Unanswered,
  Silent,
  /** See `partyRefusal`. */
  Unplayable,
}

/** What an ACTION_V2 holds. */
export const enum Kind {
  Move,
  Switch,
  Flee,
  Acknowledge = 0xfe,
}
export const STRUGGLE_INDEX: u32 = 0xfe;

const LONGEST_PEER_NAME: u32 = 12;
/** MonsterMesh waits 60 seconds. The rest allows for lost answers to our probes. */
const PATIENCE_MILLIS: u32 = 90_000;
const KEEP_ALIVE_MILLIS: u32 = 8_000;
const FAR_TURN: u32 = 0xffff;

@unmanaged
class ForeignDuel {
  peer: u32;
  session: u32;
  /** Ours. */
  side: u32;
  state: ForeignState;
  ending: Ending;
  heardAt: u32;
  /** Its battle is on the screen, which goes on showing the last turn after it is over. */
  isShown: bool;
  /** The peer has the challenge of MonsterMesh's later releases. */
  isLater: bool;

  get peerName(): Text {
    return Text.over(changetype<usize>(this) + offsetof<ForeignDuel>(), LONGEST_PEER_NAME);
  }

  /** While this holds, the battle's state is the duel's. */
  get isUnderWay(): bool {
    return this.state > ForeignState.Invited;
  }

  get isInBattle(): bool {
    return this.state >= ForeignState.Choosing;
  }

  get isPeerSilent(): bool {
    return millisUntil(this.heardAt, PATIENCE_MILLIS) === 0;
  }
}

export const foreignDuel: ForeignDuel = changetype<ForeignDuel>(
  memory.data(offsetof<ForeignDuel>() + TEXT_HEADER + LONGEST_PEER_NAME, 4),
);

let observer: Task | null = null;
let repeater: Task | null = null;
let pauseMillis: u32 = 0;

/** `onChange` runs on entering each state. It must not call back into the duel before it returns. */
export function observeForeignDuel(onChange: Task): void {
  observer = onChange;
}

function keepAliveSoon(): void {
  wakeIn(KEEP_ALIVE_MILLIS + randomBelow(KEEP_ALIVE_MILLIS / 4), keepAlive);
}

/**
 * An action for a turn far ahead restarts MonsterMesh's timer, in either role, and does nothing else. A client that is
 * choosing needs none: the server cannot leave that turn, so its acknowledgements do the same.
 */
function keepAlive(): void {
  const isClientChoosing = foreignDuel.side === CLIENT && foreignDuel.state === ForeignState.Choosing;
  if (foreignDuel.state < ForeignState.Accepted || isClientChoosing) return;
  beginForeign(Foreign.KeepAlive, foreignDuel.session).short(FAR_TURN).short(0);
  sendPacket(BROADCAST, Priority.Needed, keepAliveSoon);
  keepAliveSoon();
}

export function enterForeignState(state: ForeignState): void {
  const wasUnderWay = foreignDuel.isUnderWay;
  foreignDuel.state = state;
  // The peer's timer runs on while our server's player chooses, so that choice must not put ours off.
  if (state >= ForeignState.Accepted && (foreignDuel.side === CLIENT || state === ForeignState.Choosing))
    keepAliveSoon();
  if (foreignDuel.isUnderWay) claimBattle(BattleOwner.MonsterMesh);
  else releaseBattle(BattleOwner.MonsterMesh);
  if (foreignDuel.isUnderWay !== wasUnderWay) announceDuelling(foreignDuel.isUnderWay);
  const onChange = observer;
  if (onChange) onChange();
}

export function endForeignDuel(ending: Ending): void {
  foreignDuel.ending = ending;
  enterForeignState(ForeignState.Over);
}

export function meetPeer(node: u32, session: u32, side: u32): void {
  stopSending();
  foreignDuel.peer = node;
  foreignDuel.session = session;
  foreignDuel.side = side;
  foreignDuel.heardAt = clock();
}

function repeat(): void {
  const task = repeater;
  if (task) task();
}

function pause(): void {
  wakeIn(pauseMillis + randomBelow(1 + pauseMillis / 8), repeat);
}

/** Runs `then` after a while, in place of whatever was to come. */
export function afterPause(millis: u32, then: Task | null): void {
  pauseMillis = millis;
  repeater = then;
  pause();
}

/** Broadcasts the packet last begun, in place of one that still waits. The pause starts afresh when it goes out. */
export function sendThen(millis: u32, then: Task | null): void {
  afterPause(millis, then);
  sendPacket(BROADCAST, Priority.Needed, pause);
}

export function stopSending(): void {
  cancelSend(pause);
  cancelWake(repeat);
}

/** The name and the party with which CHALLENGE and ACCEPT end. */
export function introduce(writer: Writer, isLater: bool, showsParty: bool): void {
  writeOwnParty(writeAscii(writer, ownName()), isLater, showsParty);
}

export function readIntroduction(packet: Packet): bool {
  const type: i32 = packet.type;
  foreignDuel.isLater = type >= Foreign.LaterChallenge;
  if (packet.text(foreignDuel.peerName).length === 0) defaultNameOf(packet.from, foreignDuel.peerName);
  keepPeerParty(packet, foreignDuel.isLater);
  return !packet.failed;
}

/** Both sides start healed and without PP Ups, which the packets cannot carry. */
export function setUpForeignDuel(): bool {
  newBattleFor(BattleOwner.MonsterMesh, BattleKind.Link, randomLong(), 0);
  enlistOwn(foreignDuel.side, false);
  const refusal = enlistPeerParty(foreignDuel.side ^ 1, foreignDuel.isLater);
  if (refusal === Refusal.None && startBattle() === Refusal.None) return true;
  explainRefusal(partyRefusal.clear());
  return false;
}
