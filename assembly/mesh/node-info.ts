// NodeInfo, by which nodes learn each other's names and public keys. A stock node as the radio sends its own.
import { boardHas } from "../core/board";
import { sameBytes } from "../core/bytes";
import { TEXT_HEADER, Text } from "../core/text";
import { cancelWake, millisUntil, Task, wakeIn } from "../core/timers";
import { appendUtf8, writeUtf8 } from "../core/utf8";
import { CURSOR_BYTES, Writer } from "../core/wire";
import { clock, Feature } from "../platform";
import { channelBack, hopsBack } from "./acks";
import { randomBelow } from "./chance";
import { channelUsePercent } from "./channel-use";
import { Envelope, Packet, Port } from "./data";
import { BROADCAST } from "./frame";
import { HeldChannel, PRIMARY, UNDER_PUBLIC_KEY } from "./held-channels";
import { CURVE_BYTES, hasOwnKey, needOwnKey, OWN_PUBLIC_KEY } from "./identity";
import { address, beginPayload, ownNode, post } from "./mesh";
import { appendNodeId, ownName, ownShortName } from "./names";
import { findNode, heardNode, KnownNode, LONGEST_SHORT_NAME, learnNode, noteNobodyKnowsUs } from "./nodes";
import { millisSinceNeeded, Priority } from "./outbox";
import { Message, WireType, writeBytes, writeNumber } from "./protobuf";
import { LONGEST_NODE_NAME, radioSettings } from "./settings";
import { Wear } from "./wear";

export const enum UserField {
  Id = 1,
  LongName = 2,
  ShortName = 3,
  Hardware = 5,
  Role = 7,
  PublicKey = 8,
}

/** The node's record is good until the handler returns. */
export type NodeObserver = (node: KnownNode, packet: Packet) => void;

const PRIVATE_HARDWARE: u32 = 255;
const ROLE_THAT_DOES_NOT_RELAY: u32 = 1;
const NODE_ID_GLYPHS: u32 = 9;
const NAME_BYTES: u32 = 3 * LONGEST_NODE_NAME;
export const NODE_INFO_FRAME_BYTES: u32 = 96;

const FIRST_MILLIS: u32 = 30_000;
const PERIOD_MILLIS: u32 = 10_800_000;
/** The least time since our last NodeInfo, for one that everybody gets or asked for, and for one that one node needs. */
const QUIET_MILLIS: u32 = 600_000;
const URGENT_MILLIS: u32 = 60_000;
/** A duel or a visit to a gym is taken to be under way for this long after its last frame. */
const CONVERSATION_MILLIS: u32 = 120_000;
const CALM_PERCENT: u32 = 25;
/** Answers to a question that everybody heard spread over this many frames' airtime. */
const ANSWER_SPREAD: u32 = 16;

const user = changetype<Message>(memory.data(offsetof<Message>(), 4));
const nameWriter = changetype<Writer>(memory.data(CURSOR_BYTES, 4));
const NAME: usize = memory.data(NAME_BYTES);
/** The one that is about to be sent, if `to` is not 0. */
const planned = changetype<Envelope>(memory.data(offsetof<Envelope>(), 4));

/** The NodeInfo at hand names no maker's hardware, as ours does not. */
export let isHeardNodeHomeMade: bool = false;
let observer: NodeObserver | null = null;
let hasSent: bool = false;
let sentAt: u32 = 0;
let lastAsker: u32 = 0;
/** Its first answer may have been lost, so it gets two without the long wait. */
let wasAnsweredTwice: bool = false;

/** `nodeObserver` hears of every NodeInfo that is believed, whether or not it is news. */
export function observeNodes(nodeObserver: NodeObserver): void {
  observer = nodeObserver;
}

function writeName(writer: Writer, field: UserField, name: Text, mostBytes: u32): void {
  writeBytes(writer, field, NAME, writeUtf8(nameWriter.open(NAME, mostBytes), name).length);
}

/** Begins our NodeInfo as the payload, unless the card will not store a key. */
function compose(): bool {
  if (ownNode === 0 || boardHas(Feature.StockNode) || !needOwnKey()) return false;
  const writer = beginPayload();
  const id = appendNodeId(ownNode, Text.over(NAME, NODE_ID_GLYPHS).clear());
  writeBytes(writer, UserField.Id, NAME + TEXT_HEADER, id.length);
  writeName(writer, UserField.LongName, ownName(), NAME_BYTES);
  writeName(writer, UserField.ShortName, ownShortName(), LONGEST_SHORT_NAME);
  writeNumber(writer, UserField.Hardware, PRIVATE_HARDWARE);
  if (radioSettings.neverRelays) writeNumber(writer, UserField.Role, ROLE_THAT_DOES_NOT_RELAY);
  writeBytes(writer, UserField.PublicKey, OWN_PUBLIC_KEY, CURVE_BYTES);
  return true;
}

function noteSent(): void {
  hasSent = true;
  sentAt = clock();
}

function quietLeft(quietMillis: u32): u32 {
  return hasSent ? millisUntil(sentAt, quietMillis) : 0;
}

function announced(): void {
  noteSent();
  wakeIn(PERIOD_MILLIS, announce);
}

/** It is tried again until it has gone, since a busy channel drops it. */
function announce(): void {
  const isPutOff = quietLeft(URGENT_MILLIS) > 0 || millisSinceNeeded() < CONVERSATION_MILLIS;
  wakeIn((isPutOff ? CONVERSATION_MILLIS : QUIET_MILLIS) + randomBelow(FIRST_MILLIS), announce);
  if (isPutOff || !compose()) return;
  address(BROADCAST, Port.NodeInfo, PRIMARY);
  post(Priority.Routine, announced);
}

/** Call it whenever the node has joined or left the air, or its settings have changed. */
export function restartNodeInfo(): void {
  noteNobodyKnowsUs();
  if (ownNode === 0 || boardHas(Feature.StockNode)) cancelWake(announce);
  else wakeIn(quietLeft(QUIET_MILLIS) + FIRST_MILLIS + randomBelow(2 * FIRST_MILLIS), announce);
}

function sendPlanned(): void {
  const to = planned.to;
  planned.to = 0;
  if (!compose()) return;
  const envelope = address(to, Port.NodeInfo, planned.channel);
  envelope.hops = planned.hops;
  envelope.requestId = planned.requestId;
  envelope.wantsResponse = planned.requestId === 0;
  if (post(Priority.Routine)) noteSent();
}

/** Without a request to answer, it asks for the other's. One is planned at a time, and at most one goes in a minute. */
function plan(to: u32, channel: u32, hops: u32, requestId: u32, delay: u32): void {
  if (planned.to !== 0) return;
  planned.to = to;
  planned.channel = channel;
  planned.hops = hops;
  planned.requestId = requestId;
  wakeIn(quietLeft(URGENT_MILLIS) + delay, sendPlanned);
}

/** Soon sends our NodeInfo to a node, or to `BROADCAST`, and asks for theirs. */
export function swapNodeInfo(node: u32, channel: u32 = PRIMARY): void {
  plan(node, channel, radioSettings.hopLimit, 0, 0);
}

/** The packet at hand is from a node whose name we lack. */
export function askStranger(packet: Packet): void {
  if (quietLeft(QUIET_MILLIS) === 0 && channelUsePercent() < CALM_PERCENT) {
    plan(packet.from, channelBack(packet), hopsBack(), 0, answerDelay());
  }
}

/** At once, ahead of the player's message to a node. `onSent` runs when it has gone. False if it will not. */
export function introduceTo(node: u32, asksBack: bool, onSent: Task): bool {
  const known = findNode(node);
  const channel: u32 = known && known.channel < UNDER_PUBLIC_KEY ? known.channel : PRIMARY;
  if (!compose()) return false;
  address(node, Port.NodeInfo, HeldChannel.at(channel).isHeld ? channel : PRIMARY).wantsResponse = asksBack;
  return post(Priority.Needed, onSent);
}

function answerDelay(): u32 {
  return randomBelow(ANSWER_SPREAD * radioSettings.preset.airtimeMillis(NODE_INFO_FRAME_BYTES));
}

/** Into `heardNode`. */
function readUser(packet: Packet): bool {
  heardNode.clear().node = packet.from;
  heardNode.channel = <u8>channelBack(packet);
  user.open(packet.start, packet.length);
  isHeardNodeHomeMade = false;
  while (user.next()) {
    if (user.field === UserField.Hardware) isHeardNodeHomeMade = user.value === PRIVATE_HARDWARE;
    if (user.type !== WireType.Bytes) continue;
    if (user.field === UserField.LongName) appendUtf8(heardNode.longName, user.content, user.value);
    if (user.field === UserField.ShortName) appendUtf8(heardNode.shortName, user.content, user.value);
    if (user.field === UserField.PublicKey && user.value === CURVE_BYTES)
      memory.copy(heardNode.key, user.content, CURVE_BYTES);
  }
  return !user.failed && !(hasOwnKey() && sameBytes(heardNode.key, OWN_PUBLIC_KEY, CURVE_BYTES));
}

/** One that was meant for another node is learnt from too. */
export function hearNodeInfo(packet: Packet): void {
  const isForUs = packet.to === ownNode;
  if (!readUser(packet) || !learnNode(isForUs ? Wear.Introduction : Wear.StrangersName)) return;
  const isUrgent = isForUs && !(packet.from === lastAsker && wasAnsweredTwice);
  const isAsked = packet.wantsResponse && (isForUs || packet.to === BROADCAST);
  if (isAsked && planned.to === 0 && (isUrgent || quietLeft(QUIET_MILLIS) === 0)) {
    wasAnsweredTwice = packet.from === lastAsker;
    lastAsker = packet.from;
    plan(packet.from, channelBack(packet), hopsBack(), max<u32>(packet.id, 1), isForUs ? 0 : answerDelay());
  }
  const nodeObserver = observer;
  if (nodeObserver) nodeObserver(heardNode, packet);
}
