// The trade at hand. There is one at a time, and it belongs to the open save.
import { Task } from "../../core/timers";
import { save } from "../../store/open-save";
import { tradeLock } from "../../store/trade-lock";
import { TRADE_BYTES, Trade, TradeStage } from "./record";

/** Why a trade is off. `Word.TradeEndings` words it, and those up to `Refused` cross the air. */
export const enum TradeEnding {
  None,
  CalledOff,
  Busy,
  Incompatible,
  /** The peer's save cannot take our creature. */
  Refused,
  /** The offer itself was never answered. */
  Unheard,
  Silence,
  /** By our own player. */
  Withdrawn,
  /** By our own save or card, which has the reason. */
  Unfit,
}

/** What is known of the conversation and is not stored. */
@unmanaged
export class Talk {
  /** The furthest that the peer has shown. */
  peerStage: TradeStage;
  ending: TradeEnding;
  /** Packets sent in this stage. */
  tries: u32;
  /** The peer has spoken during this stage, so it is now a person that we wait for. */
  isHeard: bool;
}

export const trade: Trade = changetype<Trade>(memory.data(TRADE_BYTES, 8));
export const talk: Talk = changetype<Talk>(memory.data(offsetof<Talk>(), 4));

let observer: Task | null = null;

/** `onChange` runs whenever the stage has changed. */
export function observeTrade(onChange: Task): void {
  observer = onChange;
}

export function reportTrade(): void {
  const onChange = observer;
  if (onChange) onChange();
}

/** The open save's member is promised in this trade. */
export function isPromised(): bool {
  return save.isOpen && tradeLock.isSet && tradeLock.trade === trade.number && trade.stage !== TradeStage.None;
}

/** Either player can still call it off. */
export function isBargaining(): bool {
  return trade.stage > TradeStage.None && trade.stage < TradeStage.Locked;
}
