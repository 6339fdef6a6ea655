// The player's messages. They wait in the history, and go out one at a time, the oldest first.
import { boardHas } from "../../core/board";
import { Text } from "../../core/text";
import { cancelWake, wakeIn } from "../../core/timers";
import { writeUtf8 } from "../../core/utf8";
import { Word } from "../../generated/wording";
import { Feature } from "../../platform";
import { MOST_TRIES, RoutingError, routingErrorOf } from "../acks";
import { randomLong } from "../chance";
import { Packet, Port } from "../data";
import { BROADCAST } from "../frame";
import { findChatChannel, UNDER_PUBLIC_KEY } from "../held-channels";
import { address, beginPayload, ownNode, post } from "../mesh";
import { introduceTo, NODE_INFO_FRAME_BYTES } from "../node-info";
import { findNode, keepNode, knowsUs, noteKnowsUs } from "../nodes";
import { cancelSend, freeOutgoing, Priority, repeatMillis } from "../outbox";
import { agreeWith } from "../public-key";
import { forgiveWear } from "../wear";
import { ChatNews, reportChat } from "./arrivals";
import { channelLog, directLog, Mark, MessageLog, StoredMessage, syncMessages } from "./log";

/** Where Meshtastic's apps stop. */
export const LONGEST_MESSAGE_BYTES: u32 = 200;
const FRAME_BYTES_BESIDE_TEXT: u32 = 35;
/** A stock node takes one text in two seconds. */
const PAUSE_MILLIS: u32 = 2500;
/** A node may hold its NodeInfo back for a minute, and these outlast that on any preset. */
const ASKS_FOR_A_KEY: u32 = 3;
const KEY_MILLIS: u32 = 25_000;
/** A message's id is even. It goes once more under the next, if it was refused for want of our key. */
const SECOND_ID: u32 = 1;

// The message that is under way, or was last.
let isUnderWay: bool = false;
let log: MessageLog = channelLog;
let id: u32 = 0;
let peer: u32 = 0;
let tries: u32 = 0;
let introductions: u32 = 0;
let awaitsKey: bool = false;
let textBytes: u32 = 0;
/** If another stock node has been plugged in since, the frame was dropped. */
let postedAs: u32 = 0;

/** `to` is a node's number, or a channel's stamp. Returns why it will not be sent, or `Word.None`. */
export function sendMessage(into: MessageLog, to: u32, text: Text): Word {
  if (ownNode === 0) return Word.MessageOffAir;
  const bytes = writeUtf8(beginPayload(), text);
  if (bytes.failed || bytes.length > LONGEST_MESSAGE_BYTES) return Word.MessageTooLong;
  const newId = max<u32>(randomLong() & ~SECOND_ID, 2);
  if (!into.add(newId, ownNode, to, Mark.Waiting, bytes.start, bytes.length, true)) return Word.MessageNotStored;
  forgiveWear();
  if (!isUnderWay) wakeIn(0, proceed);
  return Word.None;
}

function takeOldestWaiting(from: MessageLog): bool {
  for (let message = from.first(); message; message = from.next()) {
    if (message.mark !== Mark.Waiting) continue;
    log = from;
    peer = message.peer;
    begin(message.id);
  }
  return isUnderWay;
}

function begin(frameId: u32): void {
  isUnderWay = true;
  id = frameId;
  tries = 0;
  introductions = 0;
}

function findOurs(within: MessageLog, frameId: u32): StoredMessage | null {
  let message = within.first();
  while (message && !(message.isOurs && message.id === (frameId & ~SECOND_ID))) message = within.next();
  return message;
}

function setMark(within: MessageLog, message: StoredMessage, mark: Mark): void {
  within.mark(message, mark);
  syncMessages();
  reportChat(ChatNews.Change);
}

function stop(): void {
  isUnderWay = false;
  awaitsKey = false;
  cancelSend(textSent);
  wakeIn(PAUSE_MILLIS, proceed);
}

function finish(mark: Mark): void {
  const message = findOurs(log, id);
  stop();
  if (message) setMark(log, message, mark);
  // A card that will not take the mark would have the message sent for ever.
  const stored = findOurs(log, id);
  if (stored && stored.mark === Mark.Waiting) cancelWake(proceed);
}

function textSent(): void {
  tries++;
  wakeIn(boardHas(Feature.StockNode) ? 0 : repeatMillis(FRAME_BYTES_BESIDE_TEXT + textBytes), proceed);
}

function introductionSent(): void {
  if (isUnderWay) wakeIn((awaitsKey ? KEY_MILLIS : 0) + repeatMillis(NODE_INFO_FRAME_BYTES) / 2, proceed);
}

/** Each side needs the other's key first, and Meshtastic 2.8 does not say when it lacks ours. */
function hasSwappedKeys(): bool {
  const known = findNode(peer);
  awaitsKey = !(known && known.hasKey);
  if (!knowsUs(peer) && introductions++ < (awaitsKey ? ASKS_FOR_A_KEY : 1)) {
    if (!introduceTo(peer, awaitsKey, introductionSent)) finish(Mark.NoKey);
    return false;
  }
  keepNode(peer);
  if (agreeWith(peer)) return true;
  finish(Mark.NoKey);
  return false;
}

function sendText(): void {
  const isDirect = log === directLog;
  const isStock = boardHas(Feature.StockNode);
  if (isDirect && !isStock && !hasSwappedKeys()) return;
  const channel: i32 = isDirect ? UNDER_PUBLIC_KEY : findChatChannel(peer);
  const message = findOurs(log, id);
  if (!message || channel < 0) {
    finish(Mark.Unanswered);
    return;
  }
  textBytes = min<u32>(message.length, LONGEST_MESSAGE_BYTES);
  beginPayload().bytes(message.text, textBytes);
  const envelope = address(isDirect ? peer : BROADCAST, Port.Text, channel);
  envelope.id = id;
  // On the air a broadcast never asks, but a stock node must be asked to say whether it was relayed.
  envelope.wantsAck = isDirect || isStock;
  postedAs = ownNode;
  post(Priority.Needed, textSent);
}

function proceed(): void {
  if (!isUnderWay && !takeOldestWaiting(directLog) && !takeOldestWaiting(channelLog)) return;
  if (tries > 0 && boardHas(Feature.StockNode)) finish(postedAs === ownNode ? Mark.Sent : Mark.Unanswered);
  else if (tries === MOST_TRIES || ownNode === 0) finish(Mark.Unanswered);
  else if (freeOutgoing(Priority.Routine)) sendText();
  else wakeIn(PAUSE_MILLIS, proceed);
}

/** It proves only that a relay heard it, but as on a stock node it ends the repeats. */
export function hearRelayedMessage(frameId: u32): void {
  if (isUnderWay && frameId === id) finish(Mark.Relayed);
}

export function noteNodeInfoFrom(node: u32): void {
  if (awaitsKey && node === peer) {
    const known = findNode(node);
    if (known && known.hasKey) wakeIn(0, proceed);
  }
  reportChat(ChatNews.Change);
}

function markFor(error: u32, isFromPeer: bool): Mark {
  if (error === RoutingError.None) return isFromPeer ? Mark.Delivered : Mark.Relayed;
  if (error === RoutingError.OutOfTries) return Mark.Unanswered;
  return error === RoutingError.UnknownKey || error === RoutingError.NoKeyToSendWith ? Mark.NoKey : Mark.Refused;
}

/** An acknowledgement or a refusal, which only the other end can give, or the stock node that is our radio. */
export function hearRouting(packet: Packet): void {
  let within = directLog;
  let message = findOurs(within, packet.requestId);
  if (!message && packet.from === ownNode) {
    within = channelLog;
    message = findOurs(within, packet.requestId);
  }
  if (!message || message.mark === Mark.Delivered) return;
  const isFromPeer = within === directLog && packet.from === message.peer;
  const isLatest = message.id === (id & ~SECOND_ID);
  const mark = markFor(routingErrorOf(packet), isFromPeer);
  if (!isFromPeer && packet.from !== ownNode) return;
  // A failure is said once, and not of a first try that has been followed by a second.
  if (mark !== Mark.Delivered && (message.mark >= <u8>Mark.Unanswered || (isLatest && packet.requestId !== id))) return;
  noteKnowsUs(packet.from, mark === Mark.Delivered);
  const isSentAgain = mark === Mark.NoKey && isFromPeer && isLatest && !(id & SECOND_ID);
  if (isLatest) stop();
  if (isSentAgain) begin(id | SECOND_ID);
  setMark(within, message, isSentAgain ? Mark.Waiting : mark);
}
