// The gyms that have answered this device's search.
import { TEXT_HEADER, Text } from "../../core/text";
import { cancelWake, wakeIn } from "../../core/timers";
import { BROADCAST } from "../../mesh/frame";
import { beginPacket, Packet, sendPacket } from "../../mesh/mesh";
import { Priority } from "../../mesh/outbox";
import { isOfOtherGeneration } from "../generation";
import { beginForeign, Foreign, PLAYS_MONSTERMESH } from "../monstermesh/packets";
import { defaultNameOf } from "../neighbours";
import { LONGEST_WINNER } from "./hosted";
import { LONGEST_TITLE } from "./ladder";
import { ADVERTISED_VERSION, GymPacket, UNCAPPED_VERSION } from "./packets";

/** A search lists the first gyms that answer, and no later one pushes them out. */
const LISTING_LIMIT: u32 = 8;
const ROUNDS: u32 = 3;
const ROUND_MILLIS: u32 = 10_000;

export const enum GymKind {
  MonsterMesh,
  Tallgrass,
  /** It runs a later release, which would replay a climb differently. */
  Incompatible,
  OtherGeneration,
}

@unmanaged
export class GymListing {
  node: u32;
  kind: u8;
  hops: u8;
  isLeaderVerified: bool;

  static at(index: u32): GymListing {
    return changetype<GymListing>(LISTINGS + index * LISTING_BYTES);
  }

  get name(): Text {
    return Text.over(changetype<usize>(this) + offsetof<GymListing>(), LONGEST_TITLE);
  }

  /** Empty if there is none. */
  get leader(): Text {
    return Text.over(this.name.start + LONGEST_TITLE, LONGEST_WINNER);
  }

  copyFrom(other: GymListing): void {
    memory.copy(changetype<usize>(this), changetype<usize>(other), LISTING_BYTES);
  }
}

export const LISTING_BYTES: u32 = (offsetof<GymListing>() + 2 * TEXT_HEADER + LONGEST_TITLE + LONGEST_WINNER + 3) & ~3;
const LISTINGS: usize = memory.data(LISTING_LIMIT * LISTING_BYTES, 4);

/** The listing in the packet being read. */
export const heardListing: GymListing = changetype<GymListing>(memory.data(LISTING_BYTES, 4));
export let listingCount: u32 = 0;
export let roundsLeft: u32 = 0;

function pingSent(): void {
  wakeIn(ROUND_MILLIS, endRound);
}

function ping(): void {
  beginForeign(Foreign.Ping);
  if (!sendPacket(BROADCAST, Priority.Needed, pingSent)) pingSent();
}

/** Our own call goes first, so that a gym of ours does not answer MonsterMesh's as well. */
function call(): void {
  beginPacket(GymPacket.Call);
  if (!sendPacket(BROADCAST, Priority.Needed, PLAYS_MONSTERMESH ? ping : pingSent)) pingSent();
}

function endRound(): void {
  if (roundsLeft > 0 && --roundsLeft > 0) call();
}

export function searchForGyms(): void {
  if (roundsLeft > 0) return;
  listingCount = 0;
  roundsLeft = ROUNDS;
  call();
}

export function stopSearching(): void {
  roundsLeft = 0;
  cancelWake(endRound);
}

export function findListing(node: u32): GymListing | null {
  for (let index: u32 = 0; index < listingCount; index++) {
    if (GymListing.at(index).node === node) return GymListing.at(index);
  }
  return null;
}

/** Adds `heardListing`. A gym that speaks both ways is listed as ours. */
export function listGym(packet: Packet, kind: GymKind): void {
  heardListing.node = packet.from;
  heardListing.hops = <u8>packet.hops;
  heardListing.kind = <u8>kind;
  if (heardListing.name.length === 0) defaultNameOf(packet.from, heardListing.name);
  let index: u32 = 0;
  while (index < listingCount && GymListing.at(index).node !== packet.from) index++;
  if (index === LISTING_LIMIT) return;
  if (index === listingCount) listingCount++;
  else if (kind === GymKind.MonsterMesh && GymListing.at(index).kind !== GymKind.MonsterMesh) return;
  GymListing.at(index).copyFrom(heardListing);
}

/** Later releases keep these fields, and may add more. */
export function hearAdvert(packet: Packet): void {
  const version = packet.byte();
  packet.text(heardListing.name);
  packet.text(heardListing.leader);
  heardListing.isLeaderVerified = packet.byte() !== 0;
  if (packet.failed) return;
  if (isOfOtherGeneration(version)) listGym(packet, GymKind.OtherGeneration);
  else
    listGym(
      packet,
      version - UNCAPPED_VERSION <= ADVERTISED_VERSION - UNCAPPED_VERSION ? GymKind.Tallgrass : GymKind.Incompatible,
    );
}
