// What a trade sends in each stage, and how long it waits for the answer.
import { Writer } from "../../core/wire";
import { beginPacket } from "../../mesh/mesh";
import { GENERATION } from "../../rules/party";
import { appendTag } from "../../session/keys";
import { KEY_BYTES, SESSION_ID_BYTES } from "../../session/session";
import { Speaker } from "../../session/speaker";
import { ownName } from "../owner";
import { Trade, TradeStage } from "./record";
import { TradeEnding, talk, trade } from "./state";

/** The first byte of a packet. docs/formats.md gives the rest. */
export const enum TradePacket {
  Offer = 0xb0,
  Reply,
  Answer,
  Withdraw,
  Stance,
}

/** Changes whenever two releases could no longer agree on a trade. */
export const TRADE_VERSION: u32 = 1;
/** Added to a Stance's stage. */
export const WANTS_STANCE: u32 = 0x80;
/** After these tries a locked trade waits until the peer is next heard. */
export const LOCKED_TRIES: u32 = 24;
/** A trade that has ended says so this often, and after that only when asked. */
const LAST_TRIES: u32 = 4;
const PARCEL_FRAME_BYTES: u32 = 200;
const STANCE_FRAME_BYTES: u32 = 40;

export const tradeSpeaker: Speaker = changetype<Speaker>(memory.data(offsetof<Speaker>(), 4));
tradeSpeaker.compose = compose;
tradeSpeaker.repeatMillis = repeatMillis;
tradeSpeaker.frameBytes = (): u32 => (trade.stage < TradeStage.Shown ? PARCEL_FRAME_BYTES : STANCE_FRAME_BYTES);
tradeSpeaker.sayTask = (): void => tradeSpeaker.say();
tradeSpeaker.speakTask = (): void => tradeSpeaker.speak();
tradeSpeaker.spokenTask = (): void => {
  talk.tries++;
  tradeSpeaker.spoken();
};

function beginAbout(type: TradePacket, about: Trade): Writer {
  return beginPacket(type).bytes(about.idBytes, SESSION_ID_BYTES);
}

/** Our ending, as the peer is to word it. */
export function endingForPeer(): TradeEnding {
  if (talk.ending === TradeEnding.None) return TradeEnding.None;
  return talk.ending === TradeEnding.Unfit ? TradeEnding.Refused : TradeEnding.CalledOff;
}

export function composeStance(about: Trade, stage: u32, ending: TradeEnding): void {
  appendTag(about, beginAbout(TradePacket.Stance, about).byte(stage).byte(ending), 0);
}

function addGoods(packet: Writer): Writer {
  const parcel = trade.own.parcel;
  return packet.bytes(trade.publicKey, KEY_BYTES).bytes(changetype<usize>(parcel), 1 + parcel.length);
}

function wantsStance(): bool {
  return trade.stage > TradeStage.Shown && talk.peerStage < TradeStage.Done;
}

function compose(): bool {
  if (trade.stage === TradeStage.Offered) {
    addGoods(beginAbout(TradePacket.Offer, trade).long(trade.peer).byte(TRADE_VERSION).byte(GENERATION)).text(
      ownName(),
    );
  } else if (trade.stage === TradeStage.Answered) {
    appendTag(trade, addGoods(beginAbout(TradePacket.Answer, trade)), 0);
  } else if (trade.isAgreed) {
    composeStance(trade, trade.stage | (wantsStance() ? WANTS_STANCE : 0), endingForPeer());
  } else if (trade.side === 0) {
    beginPacket(TradePacket.Withdraw).bytes(trade.tokenBytes, SESSION_ID_BYTES);
  } else {
    beginAbout(TradePacket.Reply, trade).byte(endingForPeer());
  }
  return true;
}

function repeatMillis(): u32 {
  const stage = trade.stage;
  if (stage === TradeStage.Invited || stage === TradeStage.Shown) return 0;
  if (stage < TradeStage.Locked) return talk.isHeard ? tradeSpeaker.playerMillis : tradeSpeaker.deviceMillis;
  const isWanted = trade.isAgreed && wantsStance();
  return isWanted && talk.tries < (stage === TradeStage.Locked ? LOCKED_TRIES : LAST_TRIES)
    ? tradeSpeaker.deviceMillis
    : 0;
}
