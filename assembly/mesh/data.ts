// Meshtastic's `Data` message, which is a frame's body before it is encrypted.

import { Reader, Writer } from "../core/wire";
import { Message, WireType, writeBytes, writeFixed, writeNumber } from "./protobuf";
import { radioSettings } from "./settings";

export const enum Port {
  Text = 1,
  NodeInfo = 4,
  Routing = 5,
  /** Never from the air: a stock node as the radio describes one of its channels. */
  Setup = 6,
  Game = 256,
}

export const enum DataField {
  Port = 1,
  Payload = 2,
  WantsResponse = 3,
  RequestId = 6,
  ReplyId = 7,
  Bits = 9,
  Signature = 10,
}

const enum DataBit {
  MqttAllowed = 1,
  WantsResponse = 2,
}

const data = changetype<Message>(memory.data(offsetof<Message>(), 4));

/** How a payload is to be sent. */
@unmanaged
export class Envelope {
  to: u32;
  id: u32;
  port: u32;
  /** A `HeldChannel`'s number, or `UNDER_PUBLIC_KEY`. */
  channel: u32;
  hops: u32;
  /** Of the frame that this one answers, or 0. */
  requestId: u32;
  wantsAck: bool;
  wantsResponse: bool;

  /** The bits are written even if none is set, since Meshtastic 2.8 takes a frame without them for an outdated one. */
  write(writer: Writer, payload: usize, length: u32): void {
    writeNumber(writer, DataField.Port, this.port);
    writeBytes(writer, DataField.Payload, payload, length);
    if (this.wantsResponse) writeNumber(writer, DataField.WantsResponse, 1);
    if (this.requestId !== 0) writeFixed(writer, DataField.RequestId, this.requestId);
    const consent = radioSettings.allowsMqtt ? DataBit.MqttAllowed : 0;
    writeNumber(writer, DataField.Bits, consent | (this.wantsResponse ? DataBit.WantsResponse : 0));
  }
}

/** A payload that was heard. It is good until its handler returns. */
@unmanaged
export class Packet extends Reader {
  /** Of a game's packet, which is handed on with this first byte read. */
  type: u32;
  from: u32;
  to: u32;
  /** How many relays it came through. */
  hops: u32;
  id: u32;
  port: u32;
  /** A `HeldChannel`'s number, or `UNDER_PUBLIC_KEY`. */
  channel: u32;
  requestId: u32;
  isReply: bool;
  wantsResponse: bool;
  isSigned: bool;

  /** Back to just after the type, for another reader. */
  rewind(): Packet {
    this.open(this.start, this.length).byte();
    return this;
  }

  /** Opens the payload of a `Data` message. False for anything else, which is how a wrong key shows. */
  openData(start: usize, length: u32): bool {
    memory.fill(changetype<usize>(this), 0, offsetof<Packet>());
    data.open(start, length);
    while (data.next()) {
      if (data.is(DataField.Port, WireType.Varint)) this.port = data.value;
      if (data.is(DataField.Payload, WireType.Bytes)) this.open(data.content, data.value);
      if (data.is(DataField.RequestId, WireType.Fixed32)) this.requestId = data.value;
      if (data.field === DataField.ReplyId) this.isReply = true;
      if (data.field === DataField.Signature) this.isSigned = true;
      if (data.field === DataField.WantsResponse && data.value !== 0) this.wantsResponse = true;
      if (data.field === DataField.Bits && data.value & DataBit.WantsResponse) this.wantsResponse = true;
    }
    return !data.failed && this.port !== 0;
  }
}
