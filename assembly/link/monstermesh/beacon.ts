// MonsterMesh's presence beacon. It puts us on its players' lists, and it is how a node announces its team.

import { MOVE_SLOTS, PARTY_LIMIT } from "../../battle/member";
import { boardHas } from "../../core/board";
import { Text } from "../../core/text";
import { cancelWake, millisUntil, wakeIn } from "../../core/timers";
import { Writer } from "../../core/wire";
import { SpeciesId } from "../../generated/rules";
import { Word } from "../../generated/wording";
import { randomBelow } from "../../mesh/chance";
import { BROADCAST } from "../../mesh/frame";
import { beginPacket, ownNode, Packet, sendPacket } from "../../mesh/mesh";
import { ownShortName } from "../../mesh/names";
import { knowsUs } from "../../mesh/nodes";
import { Priority } from "../../mesh/outbox";
import { MOST_HOPS } from "../../mesh/settings";
import { clock, Feature } from "../../platform";
import { preferences } from "../../store/settings";
import { isDuelling } from "../duel/state";
import { heardTeam, rememberHeardTeam } from "../gym/known-teams";
import { NEIGHBOUR_LIMIT, neighbourCount, Trait } from "../neighbours";
import { ownBuild, ownNickname, ownPartySize, ownTopLevel, readOwn } from "../own-party";
import { ownName } from "../owner";
import { hasManyNeighbours, introduceToStrangers, swapWith } from "./acquaintance";
import { meetBeaconSender, SHORT_NAME_BYTES, TRAINER_NAME_BYTES } from "./beacon-name";
import { asciiOf, Foreign } from "./packets";

const NICKNAME_BYTES: u32 = 11;
const MEMBER_BYTES: u32 = 2 + NICKNAME_BYTES + MOVE_SLOTS;

/** After our first hello, so that other nodes of ours know us for one of theirs. */
const FIRST_BEACON_MILLIS: u32 = 100_000;
const BEACON_MILLIS: u32 = 900_000;
/** MonsterMesh offers duels with those heard in the last hour. */
const LONGEST_GAP_MILLIS: u32 = 3_300_000;
const QUIET_MILLIS: u32 = 120_000;
const SPREAD_MILLIS: u32 = 4_000;

let sentAt: u32 = 0;
let isCalledFor: bool = false;
let wantsReply: bool = false;

/** A C string in a field of fixed size. */
function writeField(writer: Writer, text: Text, size: u32): void {
  const length = min<u32>(text.length, size - 1);
  for (let at: u32 = 0; at < size; at++) writer.byte(at < length ? asciiOf(text.glyphs[at]) : 0);
}

/** MonsterMesh offers no duel with a node that shows no party, so a lone Ditto with no moves stands in for a secret one. */
function readStandIn(): void {
  ownBuild.level = <u8>ownTopLevel();
  ownBuild.species = <u8>SpeciesId.Ditto;
  ownBuild.packedMoves = 0;
  ownNickname.clear().word(Word.SpeciesNames + SpeciesId.Ditto);
}

/** MonsterMesh looks this name up among NodeInfos. Where the two could differ it gets none, and then lists the NodeInfo's. */
function listedName(): Text {
  const name = ownShortName();
  for (let at: u32 = 0; at < name.length; at++) if (asciiOf(name.glyphs[at]) !== name.glyphs[at]) name.clear();
  return boardHas(Feature.StockNode) ? name.clear() : name;
}

function compose(): void {
  const size: u32 = preferences.announcesTeam ? ownPartySize() : 1;
  const beacon = beginPacket(Foreign.Beacon).long(bswap(ownNode));
  writeField(beacon, listedName(), SHORT_NAME_BYTES);
  writeField(beacon, ownName(), TRAINER_NAME_BYTES);
  beacon.byte(size);
  for (let slot: u32 = 0; slot < size; slot++) {
    if (preferences.announcesTeam) readOwn(slot);
    else readStandIn();
    writeField(beacon.byte(ownBuild.species).byte(ownBuild.level), ownNickname, NICKNAME_BYTES);
    beacon.bytes(changetype<usize>(ownBuild.moves), MOVE_SLOTS);
  }
  // The empty slots, and no New Game+ tier.
  beacon.zeroes((PARTY_LIMIT - size) * MEMBER_BYTES + 1).byte(<u32>wantsReply);
}

function noteSent(): void {
  sentAt = clock();
  introduceToStrangers();
}

/** The more neighbours there are, the less often each speaks, and in a crowd nobody's beacon is relayed. */
function announce(): void {
  if (ownPartySize() > 0 && !isDuelling()) {
    compose();
    sendPacket(BROADCAST, Priority.Routine, noteSent, hasManyNeighbours() ? 0 : MOST_HOPS);
  }
  isCalledFor = wantsReply = false;
  const crowding = ((LONGEST_GAP_MILLIS - BEACON_MILLIS) * neighbourCount) / NEIGHBOUR_LIMIT;
  wakeIn(BEACON_MILLIS + crowding - randomBelow(BEACON_MILLIS / 8), announce);
}

/** Call it whenever the node has joined or left the air. */
export function restartBeacon(): void {
  sentAt = clock() - QUIET_MILLIS;
  isCalledFor = false;
  if (ownNode === 0) cancelWake(announce);
  else wakeIn(FIRST_BEACON_MILLIS + randomBelow(FIRST_BEACON_MILLIS), announce);
}

function announceSoon(): void {
  if (isCalledFor || ownNode === 0) return;
  isCalledFor = true;
  wakeIn(
    millisUntil(sentAt, QUIET_MILLIS) + randomBelow(SPREAD_MILLIS * (1 + neighbourCount)) + SPREAD_MILLIS,
    announce,
  );
}

/** Asks MonsterMesh's nodes who is there. Over the air they answer with their NodeInfo. */
export function callForeignNodes(): void {
  wantsReply = !hasManyNeighbours();
  announceSoon();
}

export function hearBeacon(packet: Packet): void {
  const known = heardTeam.clear();
  const neighbour = meetBeaconSender(packet);
  const size = min(packet.byte(), PARTY_LIMIT);
  for (let slot: u32 = 0; slot < size; slot++) {
    const member = known.team.add(packet.byte(), packet.byte(), 0);
    packet.take(NICKNAME_BYTES);
    packet.copy(changetype<usize>(member.moves), MOVE_SLOTS);
  }
  packet.take((PARTY_LIMIT - size) * MEMBER_BYTES + 1);
  const isAsking = packet.byte() !== 0;

  const leader = known.team.member(0);
  const isStandIn = size === 1 && leader.species === <u8>SpeciesId.Ditto && leader.packedMoves === 0;
  if (!isStandIn && !neighbour.has(Trait.Tallgrass)) {
    if (isAsking) announceSoon();
    // It also asks when it has been told to forget us.
    if (!hasManyNeighbours() && (isAsking || !knowsUs(packet.from))) swapWith(packet.from);
  }
  if (size === 0 || isStandIn) return;
  neighbour.partySize = <u8>size;
  neighbour.topLevel = <u8>known.team.topLevel;
  known.node = packet.from;
  known.name.clear().text(neighbour.name);
  rememberHeardTeam();
}
