// Between the messages of a stock node's serial API and the module's frames, which docs/formats.md describes.
import {
  DataField,
  FrameRecord,
  HOLDS_DATA,
  HOP_START_SHIFT,
  LONGEST_FRAME,
  MOST_HOPS,
  Port,
  VIA_MQTT,
  WANTS_ACK,
} from "../../../host/ts/generated/tallgrass.ts";
import { bytesField, type Fields, fixedField, numberField } from "./protobuf.ts";

// The numbers of the fields that we use, in Meshtastic's messages of these names.
export const ToRadio = { packet: 1, wantConfigId: 3, disconnect: 4, heartbeat: 7 } as const;
export const FromRadio = {
  packet: 2,
  myInfo: 3,
  nodeInfo: 4,
  config: 5,
  configCompleteId: 7,
  rebooted: 8,
  channel: 10,
  metadata: 13,
  clientNotification: 16,
} as const;
export const MeshPacket = {
  from: 1,
  to: 2,
  channel: 3,
  decoded: 4,
  id: 6,
  rxSnr: 8,
  hopLimit: 9,
  wantAck: 10,
  viaMqtt: 14,
  hopStart: 15,
  pkiEncrypted: 17,
} as const;
export const MyNodeInfo = { myNodeNum: 1 } as const;
export const NodeInfo = { num: 1, user: 2 } as const;
export const Config = { lora: 6 } as const;
export const LoRaConfig = { modemPreset: 2, region: 7, txEnabled: 9 } as const;
export const Channel = { index: 1, settings: 2, role: 3 } as const;
export const ChannelSettings = { psk: 2, name: 3 } as const;
export const DeviceMetadata = { firmwareVersion: 1 } as const;
export const ClientNotification = { message: 4 } as const;

export type Address = Pick<FrameRecord, "to" | "from" | "id" | "flags" | "channel">;

export const headerOf = (frame: Uint8Array): FrameRecord =>
  new FrameRecord(new DataView(frame.buffer, frame.byteOffset), 0);

export function addressOf(packet: Fields): Address {
  const hops =
    (packet.number(MeshPacket.hopLimit) & MOST_HOPS) | (packet.number(MeshPacket.hopStart) << HOP_START_SHIFT);
  return {
    to: packet.number(MeshPacket.to),
    from: packet.number(MeshPacket.from),
    id: packet.number(MeshPacket.id),
    flags: hops | (packet.number(MeshPacket.viaMqtt) ? VIA_MQTT : 0),
    channel: packet.number(MeshPacket.channel),
  };
}

export function dataOf(port: number, payload: Uint8Array | number[], requestId = 0): number[] {
  const request = requestId ? fixedField(DataField.RequestId, requestId) : [];
  return [...numberField(DataField.Port, port), ...bytesField(DataField.Payload, payload), ...request];
}

/** For the module. Undefined if it is longer than any that a radio could have heard. */
export function frameOf(
  address: Address,
  port: number,
  payload: Uint8Array | number[],
  requestId = 0,
): Uint8Array | undefined {
  const body = port === Port.Game ? payload : dataOf(port, payload, requestId);
  const frame = Uint8Array.of(...new Uint8Array(FrameRecord.BYTES), ...body);
  Object.assign(headerOf(frame), address, { nextHop: port === Port.Game ? 0 : HOLDS_DATA });
  return frame.length <= LONGEST_FRAME ? frame : undefined;
}

/** For the node, which puts in its own number. */
export function packetOf({ to, id, flags, channel }: Omit<Address, "from">, data: Uint8Array | number[]): number[] {
  return bytesField(ToRadio.packet, [
    ...fixedField(MeshPacket.to, to),
    ...numberField(MeshPacket.channel, channel),
    ...bytesField(MeshPacket.decoded, data),
    ...fixedField(MeshPacket.id, id),
    ...numberField(MeshPacket.hopLimit, flags & MOST_HOPS),
    ...numberField(MeshPacket.wantAck, flags & WANTS_ACK ? 1 : 0),
  ]);
}
