// What link/ sees of the radio: packets in and out. A stock node as the radio gets and gives the same header, but with
// the bare payload after it, and makes its number known in a frame of four bytes.
import { boardHas } from "../core/board";
import { TEXT_HEADER, Text } from "../core/text";
import { Task } from "../core/timers";
import { CURSOR_BYTES, Reader, Writer } from "../core/wire";
import { Feature, radioTune } from "../platform";
import { storeSettings } from "../store/settings";
import { randomLong } from "./chance";
import { loadChannel } from "./channel";
import { countChannelUse } from "./channel-use";
import { BROADCAST, FRAME_HEADER_BYTES, Frame, isNodeNumber, LONGEST_FRAME, LONGEST_PAYLOAD } from "./frame";
import { wasHeardBefore } from "./history";
import { cancelRelay, cancelSend, emptyOutbox, enqueue, freeOutgoing, Priority } from "./outbox";
import { LONGEST_CHANNEL_NAME, MOST_HOPS, radioSettings } from "./settings";

const NODE_NUMBER_BYTES: u32 = 4;

/** A payload for this node or for everybody. Its type has been read; it is good until the handler returns. */
@unmanaged
export class Packet extends Reader {
  type: u32;
  from: u32;
  to: u32;
  /** How many relays it came through. */
  hops: u32;

  /** Back to just after the type, for another reader. */
  rewind(): Packet {
    this.open(this.start, this.length).byte();
    return this;
  }
}

export const RADIO_FRAME: usize = memory.data(LONGEST_FRAME, 4);
const heard = changetype<Frame>(RADIO_FRAME);
const packet = changetype<Packet>(memory.data(offsetof<Packet>(), 4));
const PAYLOAD: usize = memory.data(LONGEST_PAYLOAD);
const payload = changetype<Writer>(memory.data(CURSOR_BYTES, 4));
const primaryName = Text.over(memory.data(TEXT_HEADER + LONGEST_CHANNEL_NAME), LONGEST_CHANNEL_NAME);

/** This node's number, or 0 while it is off the air. */
export let ownNode: u32 = 0;
/** The frequency in use, or 0. */
export let tunedHertz: u32 = 0;

/** Brings the radio in line with the settings. Without a region it neither sends nor listens. */
export function retune(): void {
  loadChannel();
  if (!boardHas(Feature.Radio) || boardHas(Feature.StockNode)) return;
  const region = radioSettings.region;
  const preset = radioSettings.preset;
  radioSettings.spell(radioSettings.primaryName, primaryName.clear());
  const hertz = region.number === 0 ? 0 : region.hertz(preset, radioSettings.slot, primaryName);
  const dbm = radioSettings.power;
  tunedHertz = radioTune(hertz, preset.spreading, preset.kilohertzWide, preset.codingRate, dbm) ? hertz : 0;
  if (tunedHertz > 0 && !isNodeNumber(radioSettings.node)) {
    while (!isNodeNumber(radioSettings.node)) radioSettings.node = randomLong();
    storeSettings();
  }
  join(tunedHertz > 0 ? radioSettings.node : 0);
}

function join(node: u32): void {
  ownNode = isNodeNumber(node) ? node : 0;
  emptyOutbox();
}

export function beginPacket(type: u32): Writer {
  return payload.open(PAYLOAD, LONGEST_PAYLOAD).byte(type);
}

/**
 * Queues the packet last begun, and says whether there was room. `onSent` runs when it goes on the air; a packet that
 * still waits with the same `onSent` is replaced. `hops` can only lower the limit in the settings.
 */
export function sendPacket(to: u32, priority: Priority, onSent: Task | null = null, hops: u32 = MOST_HOPS): bool {
  assert(!payload.failed, "A packet outgrew its frame");
  if (onSent) cancelSend(onSent);
  const outgoing = freeOutgoing(priority);
  if (!outgoing || ownNode === 0 || payload.failed) return false;
  const frame = outgoing.frame;
  frame.address(to, ownNode, max<u32>(randomLong(), 1), min(hops, radioSettings.hopLimit));
  if (boardHas(Feature.StockNode)) {
    memory.copy(frame.body, PAYLOAD, payload.length);
    outgoing.length = <u8>(FRAME_HEADER_BYTES + payload.length);
  } else {
    outgoing.length = <u8>frame.seal(PAYLOAD, payload.length);
  }
  enqueue(outgoing, priority, onSent);
  return true;
}

function relay(length: u32, snr: i32): void {
  const outgoing = freeOutgoing(Priority.Relay);
  if (!outgoing || radioSettings.neverRelays || !heard.mayBeRelayedBy(ownNode)) return;
  memory.copy(changetype<usize>(outgoing.frame), RADIO_FRAME, length);
  outgoing.frame.markRelayedBy(ownNode);
  outgoing.length = <u8>length;
  outgoing.snr = <i16>snr;
  enqueue(outgoing, Priority.Relay, null);
}

/** The packet at hand is a broadcast that has reached the one it was meant for. */
export function stopRelay(): void {
  cancelRelay(heard);
}

/** Takes the frame at `RADIO_FRAME`, and returns its packet if there is one for us. */
export function receiveFrame(length: u32, snr: i32): Packet | null {
  const isStock = boardHas(Feature.StockNode);
  if (isStock && length === NODE_NUMBER_BYTES) join(load<u32>(RADIO_FRAME));
  if (ownNode === 0 || length <= FRAME_HEADER_BYTES || length > LONGEST_FRAME) return null;
  countChannelUse(radioSettings.preset.airtimeMillis(length));
  if (heard.from === ownNode || !isNodeNumber(heard.from)) return null;
  if (wasHeardBefore(heard)) {
    cancelRelay(heard);
    return null;
  }
  if (!isStock) relay(length, snr);
  if (heard.to !== BROADCAST && heard.to !== ownNode) return null;
  if (isStock) packet.open(heard.body, length - FRAME_HEADER_BYTES);
  else if (!heard.unseal(length, packet)) return null;
  packet.type = packet.byte();
  packet.from = heard.from;
  packet.to = heard.to;
  packet.hops = heard.hopsTaken;
  return packet.failed ? null : packet;
}
