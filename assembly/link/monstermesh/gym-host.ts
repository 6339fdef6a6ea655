// Our gym as MonsterMesh's players see it. Their results come with no proof, and are recorded as unverified.
import { boardHas } from "../../core/board";
import { TEXT_HEADER, Text } from "../../core/text";
import { millisUntil, Task, wakeIn } from "../../core/timers";
import { Word } from "../../generated/wording";
import { randomLong } from "../../mesh/chance";
import { Port } from "../../mesh/data";
import { GAME_CHANNEL } from "../../mesh/held-channels";
import { hasOwnKey } from "../../mesh/identity";
import { address, Packet, post, sendPacket } from "../../mesh/mesh";
import { findNode } from "../../mesh/nodes";
import { cancelSend, Priority } from "../../mesh/outbox";
import { clock, Feature } from "../../platform";
import { hearCall, lastCaller } from "../gym/host";
import { hosted, LONGEST_WINNER, storeGymSoon } from "../gym/hosted";
import { LADDER_TRAINERS, NAME_COUNT, Title } from "../gym/ladder";
import { Part } from "../gym/packets";
import { recordLoss, recordWin } from "../gym/records";
import { findNeighbour, nameOfNode, Trait } from "../neighbours";
import { swapWith } from "./acquaintance";
import { beginForeign, Foreign, writeAscii } from "./packets";

const GUEST_LIMIT: u32 = 8;
/** MonsterMesh never asks twice, and a challenger that lacks a part refuses every gym until it restarts. */
const LADDER_COPIES: u8 = 3;
const COPY_MILLIS: u32 = 6_000;
/** A challenger may send a win for each trainer, this long apart. They count once. */
const RESULTS_MILLIS: u32 = 600_000;

const enum Stage {
  /** It waits for our reply, which waits for its key. */
  Keyless = 1,
  /** It has our reply, and may have asked for the ladder unheard. */
  Told,
  Asked,
  Done,
}

@unmanaged
class Guest {
  node: u32;
  reportedAt: u32;
  /** Every copy has the same ids, so that its router hands on only one: another would start a sixth battle. */
  packetId: u32;
  session: u16;
  stage: u8;
  /** What it was last sent, or 0 before any ladder. */
  parts: u8;
  hops: u8;
  copiesLeft: u8;
  hasReported: bool;

  static at(index: u32): Guest {
    return changetype<Guest>(GUESTS + index * GUEST_BYTES);
  }

  static find(node: u32): Guest | null {
    for (let index: u32 = 0; index < GUEST_LIMIT; index++) if (Guest.at(index).node === node) return Guest.at(index);
    return null;
  }

  /** A newcomer takes the place of whoever came longest ago. */
  static of(node: u32): Guest {
    const known = Guest.find(node);
    if (known) return known;
    const guest = Guest.at(arrivals++ % GUEST_LIMIT);
    memory.fill(changetype<usize>(guest), 0, GUEST_BYTES);
    guest.node = node;
    return guest;
  }
}

const GUEST_BYTES: u32 = (offsetof<Guest>() + 3) & ~3;
const GUESTS: usize = memory.data(GUEST_LIMIT * GUEST_BYTES, 4);
const name = Text.over(memory.data(TEXT_HEADER + LONGEST_WINNER), LONGEST_WINNER);

let arrivals: u32 = 0;
let isSending: bool = false;
let lastServed: u32 = 0;

function isOneOfOurs(node: u32): bool {
  const neighbour = findNeighbour(node);
  return node === lastCaller || (neighbour !== null && neighbour.has(Trait.Tallgrass));
}

function sendReply(packet: Packet): void {
  const reply = beginForeign(Foreign.Reply);
  writeAscii(reply, hosted.ladder.name(Title.Gym));
  writeAscii(reply, hosted.ladder.name(Title.Badge));
  writeAscii(reply, hosted.leader.node === 0 ? name.clear().word(Word.NoForeignLeader) : hosted.leader.name);
  reply.byte(LADDER_TRAINERS);
  sendPacket(packet.from, Priority.Routine, null, packet.hops);
}

// By these, a part that still waits is replaced or taken back.
const namesSent: Task = (): void => {};
const teamsSent: Task = (): void => {};

function sendPart(guest: Guest, id: u32, onSent: Task): void {
  const envelope = address(guest.node, Port.Game, GAME_CHANNEL);
  envelope.id = id;
  envelope.hops = min<u32>(envelope.hops, guest.hops);
  post(Priority.Routine, onSent);
}

function sendLadder(guest: Guest): void {
  lastServed = guest.node;
  const names = beginForeign(Foreign.LadderNames, guest.session).byte(LADDER_TRAINERS);
  for (let index: u32 = 0; index < NAME_COUNT; index++) writeAscii(names, hosted.ladder.name(index));
  if (guest.parts & Part.Names) sendPart(guest, guest.packetId, namesSent);
  hosted.ladder.writeTeams(beginForeign(Foreign.LadderParties, guest.session, 1));
  if (guest.parts & Part.Teams) sendPart(guest, guest.packetId ^ 2, teamsSent);
}

/** One copy at a time, to whoever has had the fewest. */
function sendNextCopy(): void {
  let neediest = Guest.at(0);
  for (let index: u32 = 1; index < GUEST_LIMIT; index++) {
    if (Guest.at(index).copiesLeft > neediest.copiesLeft) neediest = Guest.at(index);
  }
  isSending = neediest.copiesLeft > 0;
  if (!isSending) return;
  neediest.copiesLeft--;
  sendLadder(neediest);
  wakeIn(COPY_MILLIS, sendNextCopy);
}

function serve(guest: Guest, hops: u32, parts: Part): void {
  guest.packetId = randomLong() | 1;
  guest.parts = <u8>parts;
  if (lastServed === guest.node) {
    cancelSend(namesSent);
    cancelSend(teamsSent);
  }
  guest.hops = <u8>hops;
  guest.copiesLeft = LADDER_COPIES;
  if (!isSending) sendNextCopy();
}

/** Whoever has our key asks for the ladder under it, and would wait for good if we could not read that. */
function lacksKeyOf(node: u32): bool {
  return !boardHas(Feature.StockNode) && hasOwnKey() && findNode(node) === null;
}

/**
 * A challenger whose request or ladder was lost can only search again, so a second search gets the ladder unasked. One
 * that is not waiting for it drops it. Once it may hold a part, each search gets one, since both could start two battles.
 */
function hearForeignPing(packet: Packet): void {
  const guest = Guest.of(packet.from);
  const stage: i32 = guest.stage;
  if (stage < Stage.Told && lacksKeyOf(packet.from)) {
    guest.stage = <u8>Stage.Keyless;
    swapWith(packet.from);
    return;
  }
  sendReply(packet);
  const sent: i32 = guest.parts;
  guest.stage = <u8>Stage.Told;
  if (guest.copiesLeft > 0 || (stage !== Stage.Told && stage !== Stage.Asked)) return;
  serve(guest, packet.hops, sent === 0 ? Part.Both : sent === Part.Names ? Part.Teams : Part.Names);
}

/** A node of ours is steered to a climb that can be verified, unless it has begun one in MonsterMesh's way. */
export function hearPing(packet: Packet): void {
  if (!isOneOfOurs(packet.from)) {
    hearForeignPing(packet);
    return;
  }
  hearCall(packet);
  const guest = Guest.find(packet.from);
  if (guest && guest.stage >= <u8>Stage.Asked) sendReply(packet);
}

/** The packet is a NodeInfo. */
export function replyIfOwed(packet: Packet): void {
  const guest = Guest.find(packet.from);
  if (guest && guest.stage === <u8>Stage.Keyless && !isOneOfOurs(packet.from)) hearForeignPing(packet);
}

export function hearLadderRequest(packet: Packet, session: u32): void {
  const guest = Guest.of(packet.from);
  guest.session = <u16>session;
  guest.stage = <u8>Stage.Asked;
  guest.hasReported = false;
  serve(guest, packet.hops, Part.Both);
}

/** MonsterMesh's challenger sends one result for the whole ladder, so one win crowns it here. */
export function hearFightResult(packet: Packet): void {
  const outcome = packet.byte();
  if (packet.text(name).length === 0) nameOfNode(packet.from, name);
  if (packet.failed || outcome > 1) return;
  const guest = Guest.of(packet.from);
  const isRepeat = guest.hasReported && millisUntil(guest.reportedAt, RESULTS_MILLIS) > 0;
  guest.stage = <u8>Stage.Done;
  guest.hasReported = true;
  guest.reportedAt = clock();
  guest.copiesLeft = guest.parts = 0;
  if (isRepeat) return;
  if (outcome === 1) recordWin(packet.from, name, false);
  else recordLoss();
  storeGymSoon();
}
