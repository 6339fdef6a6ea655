// A challenge that waits for our player's answer. It is apart from the duel, which may still owe the last peer.
import { TEXT_HEADER, Text } from "../../core/text";
import { cancelWake, Task, wakeIn } from "../../core/timers";
import { BROADCAST } from "../../mesh/frame";
import { beginPacket, ownNode, Packet, sendPacket, stopRelay } from "../../mesh/mesh";
import { Priority } from "../../mesh/outbox";
import { LONGEST_NODE_NAME, MOST_HOPS } from "../../mesh/settings";
import { GENERATION } from "../../rules/party";
import { SEAL_BYTES, SESSION_ID_BYTES } from "../../session/session";
import { meetNeighbour } from "../neighbours";
import { PacketType, PROTOCOL_VERSION } from "../packets";
import { introduceUs } from "../presence";
import { finish } from "./ending";
import { recallSoon } from "./recall";
import { Cause, DuelOutcome, Who } from "./results";
import { Rules } from "./rules";
import { speaker } from "./speaker";
import { DuelState, duelState, isDuelling, isInBattle, terms } from "./state";

const LIFE_MILLIS: u32 = 200_000;

@unmanaged
export class Invitation {
  session: u64;
  from: u32;
  hops: u8;
  partySize: u8;

  get rules(): Rules {
    return changetype<Rules>(changetype<usize>(this) + offsetof<Invitation>());
  }

  get seal(): usize {
    return changetype<usize>(this.rules) + offsetof<Rules>();
  }

  get name(): Text {
    return Text.over(this.seal + SEAL_BYTES, LONGEST_NODE_NAME);
  }
}

const INVITATION_BYTES: u32 = offsetof<Invitation>() + offsetof<Rules>() + SEAL_BYTES + TEXT_HEADER + LONGEST_NODE_NAME;
const heard = changetype<Invitation>(memory.data(INVITATION_BYTES, 8));

/** The last one. It stays after it has closed, so that a repeat of it is known. */
export const invitation: Invitation = changetype<Invitation>(memory.data(INVITATION_BYTES, 8));
export let isInvited: bool = false;
/** Why the last one was closed. */
let excuse: Cause = Cause.Unanswered;
let observer: Task | null = null;

/** `onChange` runs when an invitation opens or closes. */
export function observeInvitations(onChange: Task): void {
  observer = onChange;
}

function setInvited(on: bool): void {
  isInvited = on;
  if (on) excuse = Cause.Unanswered;
  if (on) wakeIn(LIFE_MILLIS, closeInvitation);
  else cancelWake(closeInvitation);
  const onChange = observer;
  if (onChange) onChange();
}

export function closeInvitation(): void {
  if (isInvited) setInvited(false);
}

function sendDecline(which: Invitation, cause: Cause): void {
  beginPacket(PacketType.Decline).bytes(changetype<usize>(which), SESSION_ID_BYTES).byte(cause);
  sendPacket(BROADCAST, Priority.Routine, null, which.hops > 0 ? MOST_HOPS : 0);
}

export function declineInvitation(): void {
  declineFor(Cause.Declined);
}

export function declineFor(cause: Cause): void {
  if (!isInvited) return;
  excuse = cause;
  sendDecline(invitation, cause);
  closeInvitation();
}

/** Of two players who challenge each other at once, the one with the higher number gives way. */
function isCrossing(): bool {
  return duelState === DuelState.Challenging && heard.from === terms.peer;
}

function consider(): void {
  if (heard.session === terms.id && duelState === DuelState.Accepted) speaker.sayAgain();
  if (heard.session === terms.id || (isCrossing() && heard.from > ownNode)) return;
  if (heard.session === invitation.session) {
    if (!isInvited) sendDecline(heard, excuse);
    return;
  }
  if (isCrossing()) finish(DuelOutcome.Void, Cause.Withdrawn, Who.Nobody);
  if (isInBattle() && heard.from === terms.peer) {
    // It asks for a rematch, so it has seen an end that we have yet to. It will ask again.
    recallSoon();
    return;
  }
  if (isDuelling() || (isInvited && invitation.from !== heard.from)) {
    sendDecline(heard, Cause.Busy);
    return;
  }
  memory.copy(changetype<usize>(invitation), changetype<usize>(heard), INVITATION_BYTES);
  setInvited(true);
}

export function hearChallenge(packet: Packet): void {
  const isForUs = packet.long() === ownNode;
  packet.copy(changetype<usize>(heard), SESSION_ID_BYTES);
  heard.from = packet.from;
  heard.hops = <u8>packet.hops;
  const version = packet.byte();
  if (packet.failed) return;
  const isOurGeneration = packet.byte() === GENERATION;
  if (version !== PROTOCOL_VERSION || !isOurGeneration || !heard.rules.read(packet)) {
    // Release 0.1.0 takes no new reason for a Decline.
    if (isForUs && !isOurGeneration) introduceUs(packet.hops);
    if (isForUs) sendDecline(heard, Cause.Incompatible);
    return;
  }
  heard.partySize = <u8>packet.byte();
  packet.copy(heard.seal, SEAL_BYTES);
  packet.text(heard.name);
  if (!packet.isSound) return;
  const challenger = meetNeighbour(packet, heard.name);
  challenger.noteGeneration(true);
  heard.name.clear().text(challenger.name);
  if (!isForUs) return;
  stopRelay();
  consider();
}
