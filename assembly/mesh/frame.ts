// The clear header of a Meshtastic frame. data.ts has what follows it.

import { MOST_HOPS } from "./settings";

export const BROADCAST: u32 = 0xffffffff;
export const LONGEST_FRAME: u32 = 255;
export const FRAME_HEADER_BYTES: u32 = 16;
export const LONGEST_PAYLOAD: u32 = 231;
/** As `nextHop`, to and from a stock node as the radio: the body is a whole `Data` message, and not a bare packet. */
export const HOLDS_DATA: u32 = 0xff;

const WANTS_ACK: u32 = 0x08;
const VIA_MQTT: u32 = 0x10;
const HOP_START_SHIFT: u32 = 5;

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
  /** The channel's hash, or 0 under a public key. To and from a stock node as the radio, the channel's number. */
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

  get hopStart(): u32 {
    return <u32>this.flags >> HOP_START_SHIFT;
  }

  get wantsAck(): bool {
    return (this.flags & WANTS_ACK) !== 0;
  }

  get cameByMqtt(): bool {
    return (this.flags & VIA_MQTT) !== 0;
  }

  /** Where the header cannot tell, as many as there can be. */
  get hopsTaken(): u32 {
    return this.cameByMqtt || this.hopStart < this.hopsLeft ? MOST_HOPS : this.hopStart - this.hopsLeft;
  }

  /** The one node that may relay, or 0. Firmware too old to set `hopStart` leaves anything in that byte. */
  get namedRelay(): u32 {
    return this.hopStart === 0 ? 0 : this.nextHop;
  }

  address(to: u32, from: u32, id: u32, hops: u32, wantsAck: bool): void {
    this.to = to;
    this.from = from;
    this.id = id;
    this.flags = <u8>((hops << HOP_START_SHIFT) | hops | (wantsAck ? WANTS_ACK : 0));
    this.channel = 0;
    this.nextHop = 0;
    this.relayNode = shortNumber(from);
  }

  names(node: u32): bool {
    return this.namedRelay === shortNumber(node);
  }

  markRelayedBy(node: u32): void {
    this.flags--;
    this.nextHop = 0;
    this.relayNode = shortNumber(node);
  }
}
if (offsetof<Frame>() !== 16) ERROR("A format depends on this size");

function shortNumber(node: u32): u8 {
  return <u8>node === 0 ? 0xff : <u8>node;
}
