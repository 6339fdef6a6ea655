// What a gym tells those who look for it and those who ask for a ticket. None of it is remembered or stored.
import { millisUntil, wakeIn } from "../../core/timers";
import { randomBelow } from "../../mesh/chance";
import { BROADCAST } from "../../mesh/frame";
import { beginPacket, ownNode, Packet, sendPacket, stopRelay } from "../../mesh/mesh";
import { Priority } from "../../mesh/outbox";
import { radioSettings } from "../../mesh/settings";
import { clock } from "../../platform";
import { readGeneration } from "../generation";
import { PLEDGE_BYTES } from "./claim";
import { hosted, seedFor } from "./hosted";
import { Title } from "./ladder";
import { ADVERTISED_VERSION, GymPacket, Part, UNCAPPED_VERSION } from "./packets";

const QUIET_MILLIS: u32 = 8_000;
/** The caller's next packet goes first, and the adverts of several gyms then spread over this many frames' airtime. */
const ADVERT_SPREAD: u32 = 4;
const ADVERT_FRAME_BYTES: u32 = 80;

/** It will also call in MonsterMesh's way, and is then known for one of ours. */
export let lastCaller: u32 = 0;
let callerHops: u32 = 0;
let isAdvertDue: bool = false;
let advertisedAt: u32 = 0;

function advertise(): void {
  isAdvertDue = false;
  advertisedAt = clock();
  const advert = beginPacket(GymPacket.Advert)
    .byte(hosted.levelCap > 0 ? ADVERTISED_VERSION : UNCAPPED_VERSION)
    .text(hosted.ladder.name(Title.Gym));
  advert.text(hosted.leader.name).byte(<u32>hosted.leader.isVerified);
  sendPacket(BROADCAST, Priority.Routine, null, callerHops);
}

export function hearCall(packet: Packet): void {
  lastCaller = packet.from;
  callerHops = isAdvertDue ? max(callerHops, packet.hops) : packet.hops;
  if (isAdvertDue) return;
  isAdvertDue = true;
  const airtime = radioSettings.preset.airtimeMillis(ADVERT_FRAME_BYTES);
  wakeIn(millisUntil(advertisedAt, QUIET_MILLIS) + airtime + randomBelow(ADVERT_SPREAD * airtime), advertise);
}

export function hearRequest(packet: Packet): void {
  const isForUs = packet.long() === ownNode;
  const pledge = packet.take(PLEDGE_BYTES);
  const knownId = packet.long();
  const known = packet.byte();
  if (!isForUs || !readGeneration(packet) || !packet.isSound) return;
  stopRelay();
  const id = hosted.ladder.id;
  const wanted = knownId === id ? ~known : Part.Both;
  const seed = seedFor(packet.from, hosted.claims, pledge, hosted.id);
  const ticket = beginPacket(GymPacket.Ticket).bytes(pledge, sizeof<u32>()).long(id).long(hosted.claims).long(seed);
  if (wanted & Part.Names) hosted.ladder.writeNames(ticket);
  if (hosted.levelCap > 0) ticket.byte(hosted.levelCap);
  sendPacket(BROADCAST, Priority.Routine, null, packet.hops);
  if (!(wanted & Part.Teams)) return;
  hosted.ladder.writeTeams(beginPacket(GymPacket.Teams).long(id));
  sendPacket(BROADCAST, Priority.Routine, null, packet.hops);
}
