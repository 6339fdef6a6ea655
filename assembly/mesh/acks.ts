// Acknowledging frames that were sent to this node, as a stock node does.
import { cancelWake, wakeIn } from "../core/timers";
import { Packet, Port } from "./data";
import { PRIMARY, UNDER_PUBLIC_KEY } from "./held-channels";
import { address, beginPayload, heardFrame, ownNode, post } from "./mesh";
import { cancelSend, detachSend, freeOutgoing, Priority, repeatMillis } from "./outbox";
import { Message, WireType, writeNumber } from "./protobuf";
import { radioSettings } from "./settings";

/** Meshtastic's numbers. */
export const enum RoutingError {
  None = 0,
  OutOfTries = 5,
  NoChannel = 6,
  UnknownKey = 35,
  /** From a stock node as the radio, which lacks the key of the node that it is to send to. */
  NoKeyToSendWith = 39,
}

export const ROUTING_ERROR_FIELD: u32 = 3;
/** How often a frame that wants an acknowledgement goes out in all. */
export const MOST_TRIES: u32 = 3;
const ACK_FRAME_BYTES: u32 = 29;
/** The way back may be longer. */
const SPARE_HOPS: u32 = 2;

const routing = changetype<Message>(memory.data(offsetof<Message>(), 4));

// The acknowledgement of the last direct message, which itself wants one.
let owedTo: u32 = 0;
let owedFor: u32 = 0;
let owedId: u32 = 0;
let owedHops: u32 = 0;
let triesLeft: u32 = 0;

export function routingErrorOf(packet: Packet): u32 {
  routing.open(packet.start, packet.length);
  while (routing.next()) if (routing.is(ROUTING_ERROR_FIELD, WireType.Varint)) return routing.value;
  return RoutingError.None;
}

/** For an answer to the frame at hand. */
export function hopsBack(): u32 {
  if (heardFrame.hopStart < heardFrame.hopsLeft) return radioSettings.hopLimit;
  const used = heardFrame.hopStart - heardFrame.hopsLeft;
  return heardFrame.hopStart === 0 ? 0 : max(used, min(used + SPARE_HOPS, radioSettings.hopLimit));
}

/** Answers and acknowledgements never go under a public key. */
export function channelBack(packet: Packet): u32 {
  return packet.channel === UNDER_PUBLIC_KEY ? PRIMARY : packet.channel;
}

function answer(error: RoutingError, channel: u32, hops: u32): void {
  writeNumber(beginPayload(), ROUTING_ERROR_FIELD, error);
  const envelope = address(heardFrame.from, Port.Routing, channel);
  envelope.requestId = heardFrame.id;
  envelope.hops = hops;
  post(Priority.Routine);
}

function ackSent(): void {
  if (triesLeft > 0) wakeIn(repeatMillis(ACK_FRAME_BYTES), sendOwedAck);
}

function sendOwedAck(): void {
  triesLeft--;
  writeNumber(beginPayload(), ROUTING_ERROR_FIELD, RoutingError.None);
  const envelope = address(owedTo, Port.Routing, PRIMARY);
  if (owedId === 0) owedId = envelope.id;
  envelope.id = owedId;
  envelope.requestId = owedFor;
  envelope.hops = owedHops;
  envelope.wantsAck = true;
  // It does not give way to a busy channel, but nor may strangers' messages take a duel's place in the outbox.
  if (freeOutgoing(Priority.Routine)) post(Priority.Needed, ackSent);
}

/** A frame of ours was acknowledged, or heard being relayed. */
export function noteAckHeard(id: u32): void {
  if (id !== owedId) return;
  cancelSend(ackSent);
  cancelWake(sendOwedAck);
}

/** The frame at hand was for us, and has been taken. One of no hops only stops the repeats of whoever transmitted it. */
export function acknowledge(packet: Packet, isCopy: bool): void {
  const channel = channelBack(packet);
  if (!heardFrame.wantsAck) {
    if (heardFrame.names(ownNode) && heardFrame.hopsLeft > 0) answer(RoutingError.None, channel, 0);
  } else if (!isCopy && packet.port === Port.Text) {
    owedTo = heardFrame.from;
    owedFor = heardFrame.id;
    owedId = 0;
    owedHops = hopsBack();
    triesLeft = MOST_TRIES;
    cancelWake(sendOwedAck);
    // An earlier one that still waits goes once, and is not replaced.
    detachSend(ackSent);
    sendOwedAck();
  } else if (!isCopy && packet.requestId === 0 && !packet.isReply) {
    answer(RoutingError.None, channel, hopsBack());
  } else if (heardFrame.hopsTaken === 0 || heardFrame.namedRelay !== 0) {
    answer(RoutingError.None, channel, 0);
  }
}

/** The frame at hand was for us, but could not be read. */
export function refuseFrame(error: RoutingError): void {
  if (heardFrame.wantsAck) answer(error, PRIMARY, hopsBack());
}
