// A trade's way from an offer to its ending, over the air or on one card. Its file is written before anything is said,
// and the save is changed last: see league/trade.ts.
import { cancelWake, wakeIn } from "../../core/timers";
import { Word } from "../../generated/wording";
import {
  mayExchange,
  NO_PLACE,
  packParcel,
  passOverLocked,
  placeOfSeal,
  refuseTrade,
  sealOfMember,
  unpackParcel,
} from "../../rules/trade";
import { BLOCKED_MILLIS } from "../../session/speaker";
import { takeError } from "../../store/card";
import { commit } from "../../store/commit";
import { StoreError } from "../../store/error";
import { history } from "../../store/history";
import { discard, save } from "../../store/open-save";
import { recallHistory } from "../../store/progress";
import { tradeLock } from "../../store/trade-lock";
import { TRADE_BYTES, TradeStage } from "./record";
import { tradeSpeaker } from "./speaker";
import { isBargaining, isPromised, reportTrade, Talk, TradeEnding, talk, trade } from "./state";

/** For the first sign of the peer, and then for each step that a person must take. */
const FIRST_PATIENCE_MILLIS: u32 = 180_000;
const PATIENCE_MILLIS: u32 = 600_000;

export function isCardWilling(error: StoreError): bool {
  return error === StoreError.None || refuseTrade(Word.StoreErrors + error);
}

/** Forgets the trade at hand. Its file stays. */
export function clearTrade(hops: u32): void {
  memory.fill(changetype<usize>(trade), 0, TRADE_BYTES);
  memory.fill(changetype<usize>(talk), 0, offsetof<Talk>());
  cancelWake(giveUp);
  cancelWake(lock);
  tradeSpeaker.reset(hops);
  tradeSpeaker.hush();
}

export function speakAfresh(): void {
  talk.tries = 0;
  talk.isHeard = false;
  tradeSpeaker.cancelRepeats();
  if (!trade.isOnOneCard) tradeSpeaker.say();
}

function isUnheard(): bool {
  return trade.stage === TradeStage.Offered && !talk.isHeard;
}

export function renewPatience(): void {
  if (isBargaining() && !trade.isOnOneCard) wakeIn(isUnheard() ? FIRST_PATIENCE_MILLIS : PATIENCE_MILLIS, giveUp);
  else cancelWake(giveUp);
}

export function enterStage(stage: TradeStage): void {
  trade.marks.stage = <u8>stage;
  speakAfresh();
  renewPatience();
  reportTrade();
}

/** Once a member is locked, nothing counts that the card has not taken. Before that, a file says no more than Off does. */
function advance(stage: TradeStage): bool {
  const isBinding = stage !== TradeStage.Off || isPromised() || trade.stage >= TradeStage.Locked;
  trade.storeStage(stage);
  const error = takeError();
  if (isBinding && !isCardWilling(error)) return false;
  enterStage(stage);
  return true;
}

/** The peer needs the file until it has ended too, and our save until its member is no longer promised. */
export function releaseTradeFile(): void {
  if (trade.stage < TradeStage.Done) return;
  if (!isPromised() && trade.stage === TradeStage.Off) trade.release(trade.side);
  const isPeerFree = trade.isOnOneCard
    ? trade.stage === TradeStage.Off && trade.side === 1
    : talk.peerStage >= TradeStage.Done;
  if (isPeerFree) trade.release(trade.side ^ 1);
}

/** False if the card refused. */
export function endTrade(ending: TradeEnding): bool {
  talk.ending = ending;
  const hasEnded = advance(ending === TradeEnding.None ? TradeStage.Done : TradeStage.Off);
  releaseTradeFile();
  return hasEnded;
}

function giveUp(): void {
  endTrade(isUnheard() ? TradeEnding.Unheard : TradeEnding.Silence);
}

/** Whether the open save could begin a trade. */
export function canTrade(): bool {
  if (save.isNew || save.isUnsaved) return refuseTrade(Word.TradeUnsaved);
  return !tradeLock.isSet || refuseTrade(Word.TradeUnfinished);
}

/** Makes the member in this place of the whole party our side's. */
export function packOwn(place: u32, generation: u32): bool {
  trade.own.seal = sealOfMember(place, true);
  return canTrade() && packParcel(place, generation, trade.own.parcel);
}

function ownPlace(): u32 {
  return placeOfSeal(trade.own.seal, true);
}

/** Whether our member is still as it was shown, and the other's may take its place. */
export function isFairTrade(): bool {
  if (ownPlace() === NO_PLACE) return refuseTrade(Word.TradeChanged);
  return unpackParcel(trade.other.parcel) && mayExchange(ownPlace(), trade.generation);
}

function commitLock(): bool {
  if (!canTrade() || !isFairTrade()) return false;
  recallHistory();
  tradeLock.trade = trade.number;
  tradeLock.exactSeal = trade.own.seal;
  tradeLock.looseSeal = sealOfMember(ownPlace(), false);
  tradeLock.copy = history.copy;
  tradeLock.side = trade.side;
  tradeLock.isSet = true;
  const error = takeError() || commit();
  if (error === StoreError.None) passOverLocked();
  else discard();
  return isCardWilling(error);
}

/** Both have consented. If the peer is locked already, that decides the trade. */
function lock(): void {
  if (trade.stage !== TradeStage.Consented) return;
  if (!isPromised() && !commitLock()) endTrade(TradeEnding.Unfit);
  else if (talk.peerStage >= TradeStage.Locked ? !endTrade(TradeEnding.None) : !advance(TradeStage.Locked))
    wakeIn(BLOCKED_MILLIS, lock);
}

/** Takes whatever step the peer's stage allows. */
export function followPeer(ending: TradeEnding): void {
  const stage = trade.stage;
  if (stage >= TradeStage.Done) releaseTradeFile();
  else if (talk.peerStage === TradeStage.Off) endTrade(ending || TradeEnding.CalledOff);
  else if (stage === TradeStage.Answered) enterStage(TradeStage.Shown);
  else if (stage === TradeStage.Consented && talk.peerStage >= TradeStage.Consented) wakeIn(0, lock);
  else if (stage === TradeStage.Locked && talk.peerStage >= TradeStage.Locked) endTrade(TradeEnding.None);
}

/** Our player's yes. The second save on a card finds the file written by the first. */
export function consentToTrade(): void {
  if (trade.stage !== TradeStage.Shown) return;
  trade.marks.stage = <u8>TradeStage.Consented;
  if (!trade.isOnOneCard || trade.side === 1) trade.store();
  if (!isCardWilling(takeError())) {
    endTrade(TradeEnding.Unfit);
    return;
  }
  enterStage(TradeStage.Consented);
  followPeer(TradeEnding.None);
}

/** Takes up the trade in which the open save's member is promised. False if the card would not tell of it. */
export function resumePromise(): bool {
  clearTrade(0);
  const isFound = trade.load(tradeLock.trade);
  const error = takeError();
  if (!isFound) clearTrade(0);
  if (!isCardWilling(error)) return false;
  if (!isFound) trade.id = tradeLock.trade;
  trade.side = tradeLock.side & 1;
  // Short of Locked, we never told the peer that we were. On one card, side 0 locks last.
  if (trade.stage < TradeStage.Locked) trade.marks.stage = <u8>TradeStage.Off;
  if (trade.stage === TradeStage.Off) talk.ending = TradeEnding.Withdrawn;
  const isDecided = trade.stage === TradeStage.Locked && trade.isOnOneCard && trade.side === 0;
  if (isDecided) return endTrade(TradeEnding.None);
  enterStage(trade.stage);
  return true;
}
