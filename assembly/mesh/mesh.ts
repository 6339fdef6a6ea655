// Joining the air, and sending. hearing.ts has the other direction, and docs/formats.md what differs when the radio is
// a stock node.
import { boardHas } from "../core/board";
import { Task } from "../core/timers";
import { CURSOR_BYTES, Writer } from "../core/wire";
import { Feature, radioTune } from "../platform";
import { storeSettings } from "../store/settings";
import { randomLong } from "./chance";
import { loadChannels } from "./channel";
import { Envelope, Port } from "./data";
import { FRAME_HEADER_BYTES, Frame, HOLDS_DATA, isNodeNumber, LONGEST_FRAME, LONGEST_PAYLOAD } from "./frame";
import { GAME_CHANNEL, HeldChannel, PRIMARY, UNDER_PUBLIC_KEY } from "./held-channels";
import { cancelRelay, cancelSend, emptyOutbox, enqueue, freeOutgoing, Priority, pauseOutbox } from "./outbox";
import { PUBLIC_KEY_OVERHEAD, sealForNode } from "./public-key";
import { MOST_HOPS, radioSettings } from "./settings";

export { Packet } from "./data";

export const RADIO_FRAME: usize = memory.data(LONGEST_FRAME, 4);
export const heardFrame: Frame = changetype<Frame>(RADIO_FRAME);
const PAYLOAD: usize = memory.data(LONGEST_PAYLOAD);
const payload = changetype<Writer>(memory.data(CURSOR_BYTES, 4));
const body = changetype<Writer>(memory.data(CURSOR_BYTES, 4));
const envelope = changetype<Envelope>(memory.data(offsetof<Envelope>(), 4));

/** This node's number, or 0 while it is off the air. */
export let ownNode: u32 = 0;
/** The frequency in use, or 0. */
export let tunedHertz: u32 = 0;
/** The number that the waiting frames are from. */
let lastNode: u32 = 0;

/** Brings the radio in line with the settings. Without a region it neither sends nor listens. */
export function retune(): void {
  loadChannels();
  if (!boardHas(Feature.Radio) || boardHas(Feature.StockNode)) return;
  const region = radioSettings.region;
  const preset = radioSettings.preset;
  const hertz = region.number === 0 ? 0 : region.hertz(preset, radioSettings.slot, HeldChannel.at(PRIMARY).name);
  const dbm = radioSettings.power;
  tunedHertz = radioTune(hertz, preset.spreading, preset.kilohertzWide, preset.codingRate, dbm) ? hertz : 0;
  if (tunedHertz > 0 && !isNodeNumber(radioSettings.node)) {
    while (!isNodeNumber(radioSettings.node)) radioSettings.node = randomLong();
    radioSettings.hasKey = false;
    storeSettings();
  }
  ownNode = tunedHertz > 0 ? radioSettings.node : 0;
  emptyOutbox();
}

/** Takes a stock node's number, or 0 when it is unplugged. Frames then wait for the same node to come back. */
export function joinThrough(node: u32): void {
  ownNode = isNodeNumber(node) ? node : 0;
  pauseOutbox(ownNode === 0);
  if (ownNode === 0 || ownNode === lastNode) return;
  lastNode = ownNode;
  emptyOutbox();
}

export function beginPayload(): Writer {
  return payload.open(PAYLOAD, LONGEST_PAYLOAD);
}

export function beginPacket(type: u32): Writer {
  return beginPayload().byte(type);
}

/** Addresses the payload last begun, with a new id and the usual hops. The caller may change more before `post`. */
export function address(to: u32, port: Port, channel: u32): Envelope {
  memory.fill(changetype<usize>(envelope), 0, offsetof<Envelope>());
  envelope.to = to;
  envelope.id = max<u32>(randomLong(), 1);
  envelope.port = port;
  envelope.channel = channel;
  envelope.hops = radioSettings.hopLimit;
  return envelope;
}

/** Returns the frame's length. */
function fillFrame(frame: Frame): u32 {
  const isStock = boardHas(Feature.StockNode);
  const isForOne = envelope.channel === UNDER_PUBLIC_KEY;
  const overhead = isForOne && !isStock ? PUBLIC_KEY_OVERHEAD : 0;
  frame.address(envelope.to, ownNode, envelope.id, envelope.hops, envelope.wantsAck);
  body.open(frame.body, LONGEST_FRAME - FRAME_HEADER_BYTES - overhead);
  if (isStock && envelope.port === Port.Game) body.bytes(PAYLOAD, payload.length);
  else envelope.write(body, PAYLOAD, payload.length);
  assert(!body.failed, "A packet outgrew its frame");
  const length = FRAME_HEADER_BYTES + body.length + overhead;
  if (isStock) {
    if (envelope.port !== Port.Game) frame.nextHop = <u8>HOLDS_DATA;
    if (envelope.channel < GAME_CHANNEL) frame.channel = <u8>envelope.channel;
  } else if (isForOne) {
    sealForNode(frame, body.length);
  } else {
    frame.channel = HeldChannel.at(envelope.channel).hash;
    HeldChannel.at(envelope.channel).cipher(frame, length);
  }
  return length;
}

/**
 * Queues what was last addressed, and says whether there was room. `onSent` runs when it goes on the air; a frame that
 * still waits with the same `onSent` is replaced. `UNDER_PUBLIC_KEY` needs `agreeWith` first.
 */
export function post(priority: Priority, onSent: Task | null = null): bool {
  assert(!payload.failed, "A packet outgrew its frame");
  if (onSent) cancelSend(onSent);
  const outgoing = freeOutgoing(priority);
  if (!outgoing || ownNode === 0 || payload.failed) return false;
  outgoing.length = <u8>fillFrame(outgoing.frame);
  enqueue(outgoing, priority, onSent);
  return true;
}

/** As `post`, for the game's packet last begun. `hops` can only lower the limit in the settings. */
export function sendPacket(to: u32, priority: Priority, onSent: Task | null = null, hops: u32 = MOST_HOPS): bool {
  address(to, Port.Game, GAME_CHANNEL).hops = min(hops, radioSettings.hopLimit);
  return post(priority, onSent);
}

/** The packet at hand is a broadcast that has reached the one it was meant for. */
export function stopRelay(): void {
  cancelRelay(heardFrame.from, heardFrame.id);
}
