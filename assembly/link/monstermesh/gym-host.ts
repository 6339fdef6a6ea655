// Our gym as MonsterMesh's players see it. Their results come with no proof, and are recorded as unverified.
import { TEXT_HEADER, Text } from "../../core/text";
import { millisUntil, wakeIn } from "../../core/timers";
import { Word } from "../../generated/wording";
import { Packet, sendPacket } from "../../mesh/mesh";
import { Priority } from "../../mesh/outbox";
import { clock } from "../../platform";
import { hearCall, lastCaller } from "../gym/host";
import { hosted, LONGEST_WINNER, storeGymSoon } from "../gym/hosted";
import { LADDER_TRAINERS, NAME_COUNT, Title } from "../gym/ladder";
import { recordLoss, recordWin } from "../gym/records";
import { findNeighbour, nameOfNode, Trait } from "../neighbours";
import { beginForeign, Foreign, writeAscii } from "./packets";

const GUEST_LIMIT: u32 = 8;
/** MonsterMesh never asks twice, and a challenger that lacks a part refuses every gym until it restarts. */
const LADDER_COPIES: u8 = 3;
const COPY_MILLIS: u32 = 6_000;
/** A challenger may send a win for each trainer, this long apart. They count once. */
const RESULTS_MILLIS: u32 = 600_000;

@unmanaged
class Guest {
  node: u32;
  reportedAt: u32;
  session: u16;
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

function isOneOfOurs(node: u32): bool {
  const neighbour = findNeighbour(node);
  return node === lastCaller || (neighbour !== null && neighbour.has(Trait.Tallgrass));
}

/** A node of ours is steered to a climb that can be verified, unless it has begun one in MonsterMesh's way. */
export function hearPing(packet: Packet): void {
  if (isOneOfOurs(packet.from)) hearCall(packet);
  if (isOneOfOurs(packet.from) && !Guest.find(packet.from)) return;
  const reply = beginForeign(Foreign.Reply);
  writeAscii(reply, hosted.ladder.name(Title.Gym));
  writeAscii(reply, hosted.ladder.name(Title.Badge));
  writeAscii(reply, hosted.leader.node === 0 ? name.clear().word(Word.NoForeignLeader) : hosted.leader.name);
  reply.byte(LADDER_TRAINERS);
  sendPacket(packet.from, Priority.Routine, null, packet.hops);
}

function sendLadder(guest: Guest): void {
  const names = beginForeign(Foreign.LadderNames, guest.session).byte(LADDER_TRAINERS);
  for (let index: u32 = 0; index < NAME_COUNT; index++) writeAscii(names, hosted.ladder.name(index));
  sendPacket(guest.node, Priority.Routine, null, guest.hops);
  hosted.ladder.writeTeams(beginForeign(Foreign.LadderParties, guest.session, 1));
  sendPacket(guest.node, Priority.Routine, null, guest.hops);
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

export function hearLadderRequest(packet: Packet, session: u32): void {
  const guest = Guest.of(packet.from);
  guest.session = <u16>session;
  guest.hops = <u8>packet.hops;
  guest.copiesLeft = LADDER_COPIES;
  guest.hasReported = false;
  if (!isSending) sendNextCopy();
}

/** MonsterMesh's challenger sends one result for the whole ladder, so one win crowns it here. */
export function hearFightResult(packet: Packet): void {
  const outcome = packet.byte();
  if (packet.text(name).length === 0) nameOfNode(packet.from, name);
  if (packet.failed || outcome > 1) return;
  const guest = Guest.of(packet.from);
  const isRepeat = guest.hasReported && millisUntil(guest.reportedAt, RESULTS_MILLIS) > 0;
  guest.hasReported = true;
  guest.reportedAt = clock();
  guest.copiesLeft = 0;
  if (isRepeat) return;
  if (outcome === 1) recordWin(packet.from, name, false);
  else recordLoss();
  storeGymSoon();
}
