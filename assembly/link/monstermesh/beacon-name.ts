// The start of MonsterMesh's beacon, by which even an edition that cannot play its sender can list it.

import { Text } from "../../core/text";
import { appendPlainly } from "../../core/wire";
import { Packet } from "../../mesh/mesh";
import { findNeighbour, heardName, meetNeighbour, Neighbour, Trait } from "../neighbours";
import { Foreign } from "./packets";

/** Older releases leave out the last byte. */
const SHORTEST_BEACON: u32 = 122;
export const SHORT_NAME_BYTES: u32 = 5;
export const TRAINER_NAME_BYTES: u32 = 8;

export function isBeacon(packet: Packet): bool {
  return packet.type === Foreign.Beacon && packet.length >= SHORTEST_BEACON;
}

function readField(packet: Packet, size: u32, into: Text): void {
  const from = packet.take(size);
  let length: u32 = 0;
  while (length < size && load<u8>(from + length) !== 0) length++;
  if (length > 0) appendPlainly(into.clear(), from, length);
}

/** A node that also says hello in our way keeps the name that it gives there, which may be longer. */
export function meetBeaconSender(packet: Packet): Neighbour {
  packet.long();
  readField(packet, SHORT_NAME_BYTES, heardName.clear());
  readField(packet, TRAINER_NAME_BYTES, heardName);
  const known = findNeighbour(packet.from);
  if (known && known.has(Trait.Tallgrass)) heardName.clear().text(known.name);
  const neighbour = meetNeighbour(packet, heardName);
  neighbour.mark(Trait.MonsterMesh, true);
  return neighbour;
}
