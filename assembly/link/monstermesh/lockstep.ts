// MonsterMesh's older kind of duel, whose hashes cover its own engine's private state. We answer with a forfeit.
import { millisUntil, Task } from "../../core/timers";
import { BROADCAST } from "../../mesh/frame";
import { ownNode, Packet, sendPacket } from "../../mesh/mesh";
import { Priority } from "../../mesh/outbox";
import { clock } from "../../platform";
import { beginForeign, Foreign } from "./packets";

const START_BYTES: u32 = 18;
/** The other side only heeds a forfeit once its battle is on the screen, so its later packets get one too. */
const MOST_ANSWERS: u32 = 6;
/** A START names no target, so the player hears of one no more often than this. */
const NOTICE_MILLIS: u32 = 600_000;

export let lockstepPeer: u32 = 0;
let peerSession: u32 = 0;
let answersLeft: u32 = 0;
let noticedAt: u32 = 0;
let observer: Task | null = null;

/** `onRefused` runs when the player should be told. */
export function observeLockstep(onRefused: Task): void {
  observer = onRefused;
}

function refuse(node: u32, session: u32): void {
  const isNews = lockstepPeer === 0 || millisUntil(noticedAt, NOTICE_MILLIS) === 0;
  lockstepPeer = node;
  peerSession = session;
  answersLeft = MOST_ANSWERS;
  const onRefused = observer;
  if (!isNews || !onRefused) return;
  noticedAt = clock();
  onRefused();
}

export function hearLockstep(packet: Packet, session: u32): void {
  const isOpening = packet.type === Foreign.Start ? packet.length === START_BYTES : packet.to === ownNode;
  const isKnown = packet.from === lockstepPeer && session === peerSession;
  // An answer from a third node shows that the duel was not meant for us.
  if (session === peerSession && !isKnown && !isOpening) answersLeft = 0;
  if (isOpening && !isKnown) refuse(packet.from, session);
  if (!(isOpening || isKnown) || answersLeft === 0) return;
  answersLeft--;
  beginForeign(Foreign.Forfeit, session);
  sendPacket(BROADCAST, Priority.Routine, null, packet.hops);
}
