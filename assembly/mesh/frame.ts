// A Meshtastic frame: a clear header, then a `Data` message under the channel's key.

import { CURSOR_BYTES, Reader, Writer } from "../core/wire";
import { channelHash, cipher } from "./channel";
import { Message, WireType, writeBytes, writeNumber } from "./protobuf";
import { MOST_HOPS } from "./settings";

export const BROADCAST: u32 = 0xffffffff;
export const LONGEST_FRAME: u32 = 255;
export const FRAME_HEADER_BYTES: u32 = 16;
export const LONGEST_PAYLOAD: u32 = 231;

const PRIVATE_APP: u32 = 256;
const MQTT_ALLOWED: u32 = 1;
const VIA_MQTT: u32 = 0x10;
const HOP_START_SHIFT: u32 = 5;

const enum DataField {
  Port = 1,
  Payload = 2,
  Bits = 9,
}

const writer = changetype<Writer>(memory.data(CURSOR_BYTES, 4));
const data = changetype<Message>(memory.data(offsetof<Message>(), 4));

/** The first four numbers are reserved. */
export function isNodeNumber(number: u32): bool {
  return number > 3 && number !== BROADCAST;
}

@unmanaged
export class Frame {
  to: u32;
  from: u32;
  id: u32;
  flags: u8;
  channel: u8;
  /** 0, or the low byte of the one node that may relay. */
  nextHop: u8;
  relayNode: u8;

  get body(): usize {
    return changetype<usize>(this) + FRAME_HEADER_BYTES;
  }

  get hopsLeft(): u32 {
    return this.flags & MOST_HOPS;
  }

  /** Where the header cannot tell, as many as there can be. */
  get hopsTaken(): u32 {
    const hopStart: u32 = <u32>this.flags >> HOP_START_SHIFT;
    return this.flags & VIA_MQTT || hopStart < this.hopsLeft ? MOST_HOPS : hopStart - this.hopsLeft;
  }

  address(to: u32, from: u32, id: u32, hops: u32): void {
    this.to = to;
    this.from = from;
    this.id = id;
    this.flags = <u8>((hops << HOP_START_SHIFT) | hops);
    this.channel = <u8>channelHash;
    this.nextHop = 0;
    this.relayNode = shortNumber(from);
  }

  mayBeRelayedBy(node: u32): bool {
    if (this.hopsLeft === 0 || this.id === 0 || this.to === node) return false;
    return this.nextHop === 0 || this.nextHop === shortNumber(node);
  }

  markRelayedBy(node: u32): void {
    this.flags--;
    this.nextHop = 0;
    this.relayNode = shortNumber(node);
  }

  /** Writes the body of an addressed frame, and returns the frame's length. */
  seal(payload: usize, length: u32): u32 {
    writer.open(this.body, LONGEST_FRAME - FRAME_HEADER_BYTES);
    writeNumber(writer, DataField.Port, PRIVATE_APP);
    writeBytes(writer, DataField.Payload, payload, length);
    writeNumber(writer, DataField.Bits, MQTT_ALLOWED);
    cipher(this.from, this.id, this.body, writer.length);
    return FRAME_HEADER_BYTES + writer.length;
  }

  /** Decrypts in place, and opens `payload` on what the frame carries if that is for our channel and port. */
  unseal(frameLength: u32, payload: Reader): bool {
    if (this.channel !== channelHash) return false;
    cipher(this.from, this.id, this.body, frameLength - FRAME_HEADER_BYTES);
    data.open(this.body, frameLength - FRAME_HEADER_BYTES);
    payload.open(this.body, 0);
    let port: u32 = 0;
    while (data.next()) {
      if (data.is(DataField.Port, WireType.Varint)) port = data.value;
      if (data.is(DataField.Payload, WireType.Bytes)) payload.open(data.content, data.value);
    }
    return !data.failed && port === PRIVATE_APP;
  }
}
if (offsetof<Frame>() !== 16) ERROR("A format depends on this size");

function shortNumber(node: u32): u8 {
  return <u8>node === 0 ? 0xff : <u8>node;
}
