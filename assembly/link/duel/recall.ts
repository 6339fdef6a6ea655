// Names our duel to a peer that may have set it aside, or ended it and begun another.
import { cancelWake, millisUntil, wakeIn } from "../../core/timers";
import { BROADCAST } from "../../mesh/frame";
import { beginPacket, sendPacket } from "../../mesh/mesh";
import { cancelSend, Priority } from "../../mesh/outbox";
import { MOST_HOPS } from "../../mesh/settings";
import { clock } from "../../platform";
import { SESSION_ID_BYTES } from "../../session/session";
import { isCrowded } from "../../session/speaker";
import { hopsTo } from "../neighbours";
import { PacketType } from "../packets";
import { DuelState, duelState, isRejoining, isWaitingForPeer, terms } from "./state";

export const RECALL_MILLIS: u32 = 90_000;
/** It also asks for a lost Open, and in a crowd it gets through far more often than a long Accept does. */
const OPEN_MILLIS: u32 = 20_000;
const QUIET_MILLIS: u32 = 10_000;

let recalledAt: u32 = 0;

export function recallIn(millis: u32): void {
  wakeIn(millis, recall);
}

/** For a cause that anybody could forge, and so must not keep us talking. */
export function recallSoon(): void {
  recallIn(millisUntil(recalledAt, QUIET_MILLIS));
}

export function stopRecalling(): void {
  cancelWake(recall);
  cancelSend(recalled);
}

function recall(): void {
  if (!isRejoining && !isWaitingForPeer()) return;
  beginPacket(PacketType.Recall).long(terms.peer).bytes(terms.idBytes, SESSION_ID_BYTES);
  if (!sendPacket(BROADCAST, Priority.Needed, recalled, isCrowded() ? hopsTo(terms.peer, 0) : MOST_HOPS)) recalled();
}

function recalled(): void {
  recalledAt = clock();
  if (duelState === DuelState.Accepted && isCrowded()) recallIn(OPEN_MILLIS);
  else if (isWaitingForPeer()) recallIn(RECALL_MILLIS);
}
