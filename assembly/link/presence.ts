// Hello packets, by which players find each other.

import { PARTY_LIMIT } from "../battle/member";
import { cancelWake, millisUntil, Task, wakeIn } from "../core/timers";
import { randomBelow } from "../mesh/chance";
import { BROADCAST } from "../mesh/frame";
import { beginPacket, ownNode, Packet, sendPacket } from "../mesh/mesh";
import { Priority } from "../mesh/outbox";
import { MOST_HOPS, radioSettings } from "../mesh/settings";
import { clock } from "../platform";
import { preferences } from "../store/settings";
import { GENERATION_MARK, isOfOtherGeneration } from "./generation";
import { hearTeam, writeOwnTeam } from "./gym/known-teams";
import { PLAYS_MONSTERMESH } from "./monstermesh/packets";
import { heardName, markAway, meetNeighbour, NEIGHBOUR_LIMIT, neighbourCount, noteDuelling } from "./neighbours";
import { ownPartySize, ownTopLevel } from "./own-party";
import { ownName } from "./owner";
import { PacketType } from "./packets";

const enum HelloFlag {
  WantsReply = 1,
  InDuel = 2,
  /** Where there is no MonsterMesh beacon to carry it. */
  HasTeam = 4,
}

const FIRST_HELLO_MILLIS: u32 = 30_000;
const HELLO_MILLIS: u32 = 900_000;
/** Our calls come no closer together than this, and nor do our replies. */
const QUIET_MILLIS: u32 = 20_000;
/** Replies spread over this many frames' airtime, and one more for each neighbour known. */
const REPLY_SPREAD: u32 = 4;
const HELLO_FRAME_BYTES: u32 = 40;

let isInDuel: bool = false;
let isReplyDue: bool = false;
let replyHops: u32 = 0;
let lastCallAt: u32 = 0;
let lastReplyAt: u32 = 0;

export function announceDuelling(on: bool): void {
  isInDuel = on;
}

function sendHello(flags: u32, hops: u32, onSent: Task | null = null): void {
  const hasTeam = PLAYS_MONSTERMESH ? false : preferences.announcesTeam;
  if (hasTeam) flags |= HelloFlag.HasTeam;
  const hello = beginPacket(PacketType.Hello).byte(flags | GENERATION_MARK | (isInDuel ? HelloFlag.InDuel : 0));
  hello.byte(ownPartySize()).byte(ownTopLevel()).text(ownName());
  if (hasTeam) writeOwnTeam(hello);
  sendPacket(BROADCAST, Priority.Routine, onSent, hops);
}

/** The more neighbours there are, the less often each speaks, and in a crowd nobody's hello is relayed. */
function greet(): void {
  if (!isInDuel) sendHello(0, neighbourCount < NEIGHBOUR_LIMIT ? MOST_HOPS : 0);
  const period = HELLO_MILLIS + (HELLO_MILLIS * neighbourCount) / (NEIGHBOUR_LIMIT / 2);
  wakeIn(period + randomBelow(period / 4), greet);
}

function reply(): void {
  isReplyDue = false;
  lastReplyAt = clock();
  sendHello(0, replyHops);
}

/** Call it whenever the node has joined or left the air. */
export function restartPresence(): void {
  lastCallAt = clock() - QUIET_MILLIS;
  lastReplyAt = lastCallAt;
  if (ownNode === 0) cancelWake(greet);
  else wakeIn(FIRST_HELLO_MILLIS + randomBelow(2 * FIRST_HELLO_MILLIS), greet);
}

/** Asks everybody in reach to say hello. */
export function callNeighbours(): void {
  if (clock() - lastCallAt < QUIET_MILLIS) return;
  lastCallAt = clock();
  sendHello(HelloFlag.WantsReply, MOST_HOPS, called);
}

/** The longest that a reply to a call may take. */
function replyMillis(): u32 {
  return 2 * QUIET_MILLIS + (REPLY_SPREAD + NEIGHBOUR_LIMIT) * radioSettings.preset.airtimeMillis(HELLO_FRAME_BYTES);
}

function called(): void {
  wakeIn(replyMillis(), (): void => markAway(replyMillis()));
}

/** Says hello ahead of an answer that makes sense only to somebody who knows our generation. */
export function introduceUs(hops: u32): void {
  sendHello(0, hops);
}

/** Later releases may add fields at the end. */
export function hearHello(packet: Packet): void {
  const flags = packet.byte();
  const partySize = packet.byte();
  const topLevel = packet.byte();
  packet.text(heardName);
  if (packet.failed) return;
  const neighbour = meetNeighbour(packet, heardName);
  neighbour.noteGeneration(!isOfOtherGeneration(flags));
  noteDuelling(packet.from, (flags & HelloFlag.InDuel) !== 0);
  if (!PLAYS_MONSTERMESH) {
    if (flags & HelloFlag.HasTeam && !isOfOtherGeneration(flags)) hearTeam(packet, neighbour);
  }
  neighbour.partySize = <u8>min(partySize, PARTY_LIMIT);
  neighbour.topLevel = <u8>topLevel;
  if (!(flags & HelloFlag.WantsReply) || isReplyDue) return;
  isReplyDue = true;
  replyHops = packet.hops;
  const spread = (REPLY_SPREAD + neighbourCount) * radioSettings.preset.airtimeMillis(HELLO_FRAME_BYTES);
  wakeIn(millisUntil(lastReplyAt, QUIET_MILLIS) + randomBelow(spread), reply);
}
