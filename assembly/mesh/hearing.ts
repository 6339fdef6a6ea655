// Every frame from the radio: it is relayed, decrypted and acknowledged here, and only the game's packets go further.
import { boardHas } from "../core/board";
import { Feature } from "../platform";
import { acknowledge, noteAckHeard, RoutingError, refuseFrame } from "./acks";
import { countChannelUse } from "./channel-use";
import { hearText } from "./chat/arrivals";
import { loadMessages } from "./chat/log";
import { hearRelayedMessage, hearRouting, noteNodeInfoFrom } from "./chat/sending";
import { Packet, Port } from "./data";
import { hasDutyCycle } from "./duty-cycle";
import { BROADCAST, FRAME_HEADER_BYTES, HOLDS_DATA, isNodeNumber, LONGEST_FRAME } from "./frame";
import {
  forgetChatChannels,
  GAME_CHANNEL,
  HeldChannel,
  isGamesChannel,
  loadChatChannels,
  UNDER_PUBLIC_KEY,
} from "./held-channels";
import { wasHeardBefore } from "./history";
import { loadIdentity } from "./identity";
import { heardFrame, joinThrough, ownNode, RADIO_FRAME } from "./mesh";
import { askStranger, hearNodeInfo, swapNodeInfo } from "./node-info";
import { findNode, loadNodes, noteKnowsUs, noteNodeActive } from "./nodes";
import { cancelRelay, expectSignatures } from "./outbox";
import { openFromNode } from "./public-key";
import { considerRelay } from "./relay";
import { MqttFrames, radioSettings } from "./settings";
import { hearSetup } from "./stock-setup";

const NODE_NUMBER_BYTES: u32 = 4;

const packet = changetype<Packet>(memory.data(offsetof<Packet>(), 4));

/** After the settings are loaded, and before channel.txt is read. */
export function loadMesh(): void {
  if (!boardHas(Feature.Radio)) return;
  if (boardHas(Feature.StockNode)) forgetChatChannels();
  else loadChatChannels();
  loadIdentity();
  loadNodes();
  loadMessages();
}

function openedAs(channel: u32, dataLength: u32): bool {
  const isData = packet.openData(heardFrame.body, dataLength);
  packet.from = heardFrame.from;
  packet.to = heardFrame.to;
  packet.id = heardFrame.id;
  packet.hops = heardFrame.hopsTaken;
  packet.channel = channel;
  return isData;
}

/** Hashes collide, so each channel that fits is tried. */
function openUnderChannelKey(length: u32): bool {
  for (let number: u32 = 0; number <= GAME_CHANNEL; number++) {
    const channel = HeldChannel.at(number);
    if (!channel.isHeld || channel.hash !== heardFrame.channel) continue;
    channel.cipher(heardFrame, length);
    if (openedAs(number, length - FRAME_HEADER_BYTES)) return packet.port !== Port.Text || packet.to !== ownNode;
    channel.cipher(heardFrame, length);
  }
  return false;
}

function openUnderPublicKey(length: u32): bool {
  if (heardFrame.to !== ownNode || heardFrame.channel !== 0) return false;
  if (!openedAs(UNDER_PUBLIC_KEY, openFromNode(heardFrame, length))) return false;
  noteKnowsUs(heardFrame.from, true);
  return true;
}

/** A direct message under a channel's key ends here too, as on a stock node: anybody on the channel could forge it. */
function refuseUnread(): void {
  const sender = findNode(heardFrame.from);
  const lacksKey = heardFrame.channel === 0 && !(sender && sender.hasKey);
  refuseFrame(lacksKey ? RoutingError.UnknownKey : RoutingError.NoChannel);
  if (lacksKey && !heardFrame.wantsAck) swapNodeInfo(heardFrame.from);
}

function gamePacket(): Packet | null {
  if (packet.isSigned) expectSignatures(true);
  packet.type = packet.byte();
  return packet.failed ? null : packet;
}

/** False for a message that could not be stored, which must not be acknowledged. */
function deliverChat(): bool {
  if (packet.port === Port.Text) return hearText(packet);
  if (packet.port === Port.NodeInfo) {
    hearNodeInfo(packet);
    noteNodeInfoFrom(packet.from);
  } else if (packet.port === Port.Routing && packet.to === ownNode) {
    noteAckHeard(packet.requestId);
    hearRouting(packet);
  }
  return true;
}

function hearOpened(isCopy: bool): Packet | null {
  const isForUs = packet.to === ownNode;
  if (!isForUs && packet.to !== BROADCAST) {
    // What has been answered needs no more relaying.
    cancelRelay(packet.to, packet.requestId);
    if (packet.port === Port.NodeInfo) hearNodeInfo(packet);
    return null;
  }
  // A copy of a message is looked for in the history, since the first may have come before its sender's key.
  const isTaken = (isCopy && packet.port !== Port.Text) || deliverChat();
  if (isForUs && isTaken) acknowledge(packet, isCopy);
  if (!noteNodeActive(packet.from) && packet.port === Port.Text) askStranger(packet);
  if (isCopy || packet.port !== Port.Game) return null;
  return packet.channel === UNDER_PUBLIC_KEY || isGamesChannel(packet.channel) ? gamePacket() : null;
}

function isIgnored(): bool {
  const choice = radioSettings.mqttFrames;
  const ignoresMqtt = choice === MqttFrames.ByRegion ? hasDutyCycle() : choice === MqttFrames.Ignored;
  return !isNodeNumber(heardFrame.from) || (heardFrame.cameByMqtt && ignoresMqtt);
}

function hearFromAir(length: u32, snr: i32): Packet | null {
  if (isIgnored()) return null;
  if (heardFrame.from === ownNode) {
    noteAckHeard(heardFrame.id);
    hearRelayedMessage(heardFrame.id);
    return null;
  }
  const isCopy = wasHeardBefore(heardFrame);
  const isForUs = heardFrame.to === ownNode;
  considerRelay(length, snr, isCopy);
  if (isCopy && !(isForUs && heardFrame.wantsAck)) return null;
  if (openUnderPublicKey(length) || openUnderChannelKey(length)) return hearOpened(isCopy);
  if (isForUs && (!isCopy || heardFrame.hopsTaken === 0)) refuseUnread();
  return null;
}

/** The node has done the relaying, decrypting and acknowledging. */
function hearFromStockNode(length: u32): Packet | null {
  if (heardFrame.to !== BROADCAST && heardFrame.to !== ownNode) return null;
  if (heardFrame.nextHop === HOLDS_DATA) {
    if (!openedAs(heardFrame.channel, length - FRAME_HEADER_BYTES) || packet.channel >= GAME_CHANNEL) return null;
    if (packet.port === Port.Setup) hearSetup(packet);
    else if (isNodeNumber(packet.from)) deliverChat();
    return null;
  }
  if (heardFrame.from === ownNode || !isNodeNumber(heardFrame.from) || wasHeardBefore(heardFrame)) return null;
  openedAs(GAME_CHANNEL, 0);
  packet.open(heardFrame.body, length - FRAME_HEADER_BYTES);
  return gamePacket();
}

/** Takes the frame at `RADIO_FRAME`, and returns its packet if it is one of the game's, for us or for everybody. */
export function receiveFrame(length: u32, snr: i32): Packet | null {
  const isStock = boardHas(Feature.StockNode);
  if (isStock && length === NODE_NUMBER_BYTES) {
    joinThrough(load<u32>(RADIO_FRAME));
    expectSignatures(false);
    if (ownNode !== 0) forgetChatChannels();
  }
  if (ownNode === 0 || length <= FRAME_HEADER_BYTES || length > LONGEST_FRAME) return null;
  // What a stock node says of itself and of the nodes that it knows has no id, and was not on the air.
  if (!isStock || heardFrame.id !== 0) countChannelUse(radioSettings.preset.airtimeMillis(length));
  return isStock ? hearFromStockNode(length) : hearFromAir(length, snr);
}
