// Texts from other nodes.
import { boardHas } from "../../core/board";
import { Feature } from "../../platform";
import { Packet } from "../data";
import { BROADCAST } from "../frame";
import { CHAT_CHANNELS, HeldChannel } from "../held-channels";
import { mayWear, Wear } from "../wear";
import { channelLog, directLog, Mark, MessageLog } from "./log";

export const enum ChatNews {
  /** A mark, a name or a channel has changed. */
  Change,
  ChannelText,
  DirectText,
}

export type ChatObserver = (news: ChatNews) => void;

let observer: ChatObserver | null = null;
/** The card refused the last text. */
export let isLosingTexts: bool = false;
/** Since the start, messages were removed to make room for the save. */
export let haveTextsGivenWay: bool = false;

/** Whether there were any. */
export function giveUpMessages(log: MessageLog): bool {
  if (!log.erase()) return false;
  haveTextsGivenWay = true;
  return true;
}

export function observeChat(chatObserver: ChatObserver): void {
  observer = chatObserver;
}

export function reportChat(news: ChatNews): void {
  const chatObserver = observer;
  if (chatObserver) chatObserver(news);
}

/** Whether the text is on the card, now or from before. */
export function hearText(packet: Packet): bool {
  const isDirect = packet.to !== BROADCAST;
  if (isDirect && directLog.find(packet.from, packet.id)) return true;
  if (packet.length === 0 || (!isDirect && packet.channel >= CHAT_CHANNELS)) return true;
  // A stock node has acknowledged it already, and keeps no copy.
  const isUrgent = boardHas(Feature.StockNode) || mayWear(isDirect ? Wear.DirectText : Wear.ChannelText);
  if (isDirect && !isUrgent) return false;
  const peer = isDirect ? packet.from : HeldChannel.at(packet.channel).stamp;
  const log = isDirect ? directLog : channelLog;
  isLosingTexts = !log.add(packet.id, packet.from, peer, Mark.Unread, packet.start, packet.length, isUrgent);
  reportChat(isLosingTexts ? ChatNews.Change : isDirect ? ChatNews.DirectText : ChatNews.ChannelText);
  return !isLosingTexts;
}
