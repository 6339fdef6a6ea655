// A trade over the air: making and answering an offer, and the packets of both.

import { Word } from "../../generated/wording";
import { BROADCAST } from "../../mesh/frame";
import { beginPacket, ownNode, Packet, sendPacket, stopRelay } from "../../mesh/mesh";
import { Priority } from "../../mesh/outbox";
import { MOST_HOPS } from "../../mesh/settings";
import { GENERATION } from "../../rules/party";
import { BARE_PARCEL_LENGTH, PARCEL_BYTES, Parcel, refuseTrade, unpackParcel } from "../../rules/trade";
import {
  CANDIDATE_KEY,
  deriveKey,
  drawId,
  drawKeyPair,
  hasPeersTag,
  idOfToken,
  TAG_BYTES,
  trustCandidateKey,
} from "../../session/keys";
import { KEY_BYTES, Offer, SESSION_ID_BYTES } from "../../session/session";
import { chunk, sizeOf, takeError } from "../../store/card";
import { save } from "../../store/open-save";
import { tradeLock } from "../../store/trade-lock";
import { findNeighbour, heardName, meetNeighbour, nameOfNode } from "../neighbours";
import { introduceUs } from "../presence";
import { Trade, TradeStage, tradeFile } from "./record";
import {
  composeStance,
  endingForPeer,
  LOCKED_TRIES,
  TRADE_VERSION,
  TradePacket,
  tradeSpeaker,
  WANTS_STANCE,
} from "./speaker";
import {
  clearTrade,
  endTrade,
  enterStage,
  followPeer,
  isFairTrade,
  packOwn,
  renewPatience,
  speakAfresh,
} from "./stages";
import { isBargaining, TradeEnding, talk, trade } from "./state";

/** That of the offer which our player has yet to answer. */
const OFFERED_KEY: usize = memory.data(KEY_BYTES);

function deriveTradeKey(peerKey: usize): bool {
  return deriveKey(
    trade,
    peerKey,
    0,
    changetype<Offer>(trade.trader(0).parcel),
    changetype<Offer>(trade.trader(1).parcel),
  );
}

/** The generation whose records a trade with this node would carry. */
export function generationShared(node: u32): u32 {
  const neighbour = findNeighbour(node);
  return neighbour && neighbour.playsOtherGeneration ? 1 : GENERATION;
}

/** Offers the member in this place of the whole party. The player has been told what that sends. */
export function offerToNode(node: u32, place: u32): bool {
  const neighbour = findNeighbour(node);
  clearTrade(neighbour ? neighbour.hops : MOST_HOPS);
  if (ownNode === 0) return refuseTrade(Word.TradeOffAir);
  if (!packOwn(place, generationShared(node))) return false;
  trade.peer = node;
  nameOfNode(node, trade.peerName);
  drawKeyPair(trade);
  drawId(trade);
  enterStage(TradeStage.Offered);
  return true;
}

/** Answers the offer with the member that `packOwn` has taken. */
export function answerNode(): void {
  drawKeyPair(trade);
  if (!deriveTradeKey(OFFERED_KEY)) {
    endTrade(TradeEnding.Incompatible);
    return;
  }
  trustCandidateKey(trade);
  enterStage(TradeStage.Answered);
}

function sendBack(packet: Packet): void {
  sendPacket(BROADCAST, Priority.Routine, null, packet.hops > 0 ? MOST_HOPS : 0);
}

function sendReply(packet: Packet, id: usize, ending: TradeEnding): void {
  beginPacket(TradePacket.Reply).bytes(id, SESSION_ID_BYTES).byte(ending);
  sendBack(packet);
}

/** It lies in the packet, and is only good unless that has `failed`. */
function takeParcel(packet: Packet): Parcel {
  const parcel = changetype<Parcel>(packet.at);
  const length = packet.byte();
  packet.take(length);
  const isBare = length === BARE_PARCEL_LENGTH;
  const fits = parcel.generation === 1 ? isBare && !parcel.isEgg : isBare || length === PARCEL_BYTES - 1;
  if (!fits || (parcel.isJapanese | parcel.isEgg) > 1) packet.failed = true;
  return parcel;
}

function keepOthers(parcel: Parcel): void {
  memory.copy(changetype<usize>(trade.other.parcel), changetype<usize>(parcel), 1 + parcel.length);
}

/** Of two players who offer to each other at once, the one with the higher number gives way. */
function isFreeFor(node: u32, id: usize): bool {
  const givesWay = trade.peer === node && trade.stage <= TradeStage.Invited;
  // An id that names an earlier trade's file must not replace it.
  const isUsed = sizeOf(tradeFile(load<u32>(id))) >= 0;
  takeError();
  return save.isOpen && !tradeLock.isSet && !isUsed && (givesWay || !isBargaining());
}

function hearOffer(packet: Packet, id: usize): void {
  if (packet.long() !== ownNode) return;
  stopRelay();
  const isKnown = packet.byte() === TRADE_VERSION;
  const theirs = packet.byte();
  const generation = min(theirs, GENERATION);
  const key = packet.take(KEY_BYTES);
  const parcel = takeParcel(packet);
  packet.text(heardName);
  if (isKnown && !packet.isSound) return;
  if (!isKnown || generation === 0 || parcel.generation !== generation) {
    introduceUs(packet.hops);
    sendReply(packet, id, TradeEnding.Incompatible);
  } else if (load<u64>(id) === trade.id) {
    if (trade.stage === TradeStage.Answered) tradeSpeaker.sayAgain();
    else sendReply(packet, id, endingForPeer());
  } else if (trade.stage === TradeStage.Offered && trade.peer === packet.from && packet.from > ownNode) {
    tradeSpeaker.sayAgain();
  } else if (isFreeFor(packet.from, id)) {
    clearTrade(packet.hops);
    trade.id = load<u64>(id);
    trade.peer = packet.from;
    trade.side = 1;
    const neighbour = meetNeighbour(packet, heardName);
    neighbour.noteGeneration(theirs === GENERATION);
    trade.peerName.text(neighbour.name);
    memory.copy(OFFERED_KEY, key, KEY_BYTES);
    keepOthers(parcel);
    if (unpackParcel(trade.other.parcel)) enterStage(TradeStage.Invited);
    else endTrade(TradeEnding.Unfit);
  } else {
    sendReply(packet, id, TradeEnding.Busy);
  }
}

function hearReply(packet: Packet): void {
  const ending: TradeEnding = packet.byte();
  if (!packet.isSound || trade.stage !== TradeStage.Offered || ending > TradeEnding.Refused) return;
  if (ending !== TradeEnding.None) endTrade(ending);
  else if (!talk.isHeard) {
    talk.isHeard = true;
    renewPatience();
    tradeSpeaker.expectAnswer();
  }
}

/** The key is made of both parcels, so every later tag vouches for the two creatures that were shown. */
function hearAnswer(packet: Packet): void {
  const key = packet.take(KEY_BYTES);
  const parcel = takeParcel(packet);
  packet.take(TAG_BYTES);
  if (!packet.isSound || trade.side !== 0 || parcel.generation !== trade.generation) return;
  if (trade.stage !== TradeStage.Offered) {
    tradeSpeaker.sayAgain();
    return;
  }
  keepOthers(parcel);
  if (!deriveTradeKey(key) || !hasPeersTag(trade, packet, CANDIDATE_KEY, 0)) return;
  trustCandidateKey(trade);
  tradeSpeaker.notePeerHops(packet.hops, true);
  if (isFairTrade()) enterStage(TradeStage.Shown);
  else endTrade(TradeEnding.Unfit);
}

/** For a trade that is no longer at hand. One that is locked waits for its save, and one short of that is off. */
function answerFromFile(packet: Packet, id: usize, stance: u32): void {
  const stored = changetype<Trade>(chunk);
  const isFound = stored.load(load<u32>(id));
  takeError();
  if (!isFound || stored.isOnOneCard || stored.stage === TradeStage.Locked) return;
  if (!hasPeersTag(stored, packet, stored.key, 0)) return;
  const isDone = stored.stage === TradeStage.Done;
  if (stance & WANTS_STANCE) {
    composeStance(stored, isDone ? TradeStage.Done : TradeStage.Off, TradeEnding.None);
    sendBack(packet);
  }
  if (!isDone) stored.release(stored.side);
  if (<i32>(stance & ~WANTS_STANCE) >= TradeStage.Done) stored.release(stored.side ^ 1);
}

function hearStance(packet: Packet, id: usize): void {
  const stance = packet.byte();
  const stage: TradeStage = stance & ~WANTS_STANCE;
  const ending: TradeEnding = packet.byte();
  packet.take(TAG_BYTES);
  if (!packet.isSound || stage < TradeStage.Shown || stage > TradeStage.Off || ending > TradeEnding.Refused) return;
  if (load<u32>(id) !== trade.number) answerFromFile(packet, id, stance);
  if (load<u64>(id) !== trade.id || !trade.isAgreed || !hasPeersTag(trade, packet, trade.key, 0)) return;
  stopRelay();
  const isNews = stage > talk.peerStage;
  tradeSpeaker.notePeerHops(packet.hops, isNews);
  if (isNews) talk.peerStage = stage;
  talk.isHeard = true;
  if (trade.stage !== TradeStage.Locked) tradeSpeaker.cancelRepeats();
  if (stance & WANTS_STANCE) tradeSpeaker.sayAgain();
  else if (trade.stage !== TradeStage.Locked) tradeSpeaker.expectAnswer();
  followPeer(ending);
}

export function hearTradePacket(packet: Packet): void {
  const type: TradePacket = packet.type;
  const id = packet.take(SESSION_ID_BYTES);
  if (packet.failed) return;
  if (type === TradePacket.Offer) hearOffer(packet, id);
  else if (type === TradePacket.Stance) hearStance(packet, id);
  else if (packet.from !== trade.peer) return;
  else if (type === TradePacket.Withdraw) {
    // Only the node that offered knows the token that hashes to the id.
    const isOpen = trade.stage === TradeStage.Invited || trade.stage === TradeStage.Answered;
    if (isOpen && packet.isSound && idOfToken(id) === trade.id) endTrade(TradeEnding.CalledOff);
  } else if (load<u64>(id) === trade.id) {
    stopRelay();
    if (type === TradePacket.Reply) hearReply(packet);
    else hearAnswer(packet);
  }
}

/** Any packet of the peer's is a new meeting, for a locked trade that has fallen silent. */
export function noticeTrader(node: u32): void {
  if (trade.stage === TradeStage.Locked && node === trade.peer && talk.tries >= LOCKED_TRIES) speakAfresh();
}
