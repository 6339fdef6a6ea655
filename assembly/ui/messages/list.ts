// Messages: the channels, the primary first, and then the nodes with which there are direct messages.
import { boardHas } from "../../core/board";
import { wakeIn } from "../../core/timers";
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { ChatNews, haveTextsGivenWay, isLosingTexts, observeChat } from "../../mesh/chat/arrivals";
import { channelLog, directLog, isSyncDue, Mark, MessageLog } from "../../mesh/chat/log";
import { CHAT_CHANNELS, HeldChannel } from "../../mesh/held-channels";
import { ownNode } from "../../mesh/mesh";
import { Feature } from "../../platform";
import { isBattleOpen } from "../battle";
import {
  askDefaultNo,
  callPlayer,
  chosen,
  detail,
  entry,
  gap,
  isOnTop,
  isOpen,
  mention,
  menuKey,
  open,
  paragraph,
  say,
  title,
} from "../kit";
import { drawOffAir } from "../radio/joining";
import { isReading, openConversation } from "./conversation";
import { openNodes } from "./nodes";
import { addRow, fillHomeRowsBy, firstRow, Row, refillRows, rowAfter } from "./rows";

const RECHECK_MILLIS: u32 = 10_000;

function unreadDetail(count: u32): void {
  if (count > 0) detail(say(Word.UnreadCount, count), Colour.Red);
}

/** The main menu's row. */
export function messagesEntry(): void {
  if (!boardHas(Feature.Radio)) return;
  entry(say(Word.MessagesMenu), openMessages);
  unreadDetail(channelLog.unread + directLog.unread);
}

/** A screen that is left open must not let strangers wear the card out. */
function refresh(): void {
  if (!isOpen(draw)) return;
  if (isSyncDue) wakeIn(RECHECK_MILLIS, refresh);
  else refillRows();
}

/** A battle is left alone: its player finds the count on the main menu afterwards. */
function hearNews(news: ChatNews): void {
  refresh();
  if (news === ChatNews.Change || isBattleOpen()) return;
  if (news === ChatNews.DirectText) callPlayer();
  if (!isOnTop(draw) && !isReading())
    mention(news === ChatNews.DirectText ? Word.DirectTextWaits : Word.ChannelTextWaits);
}

export function startMessageScreens(): void {
  observeChat(hearNews);
}

function openMessages(): void {
  open(draw, menuKey);
  fillHomeRowsBy(fill);
}

function rowFor(isDirect: bool, peer: u32): Row | null {
  let row = firstRow();
  while (row && (row.isDirect !== isDirect || row.peer !== peer)) row = rowAfter(row);
  return row ? row : addRow(isDirect, peer);
}

/** The unread go first, so that they are never the ones for which there is no room. */
function addConversations(log: MessageLog, areUnread: bool): void {
  for (let message = log.first(); message; message = log.next()) {
    if ((message.mark === Mark.Unread) !== areUnread) continue;
    const row = rowFor(log === directLog, message.peer);
    if (row && areUnread) row.value++;
  }
}

function fill(): void {
  for (let number: u32 = 0; number < CHAT_CHANNELS; number++) {
    if (HeldChannel.at(number).isHeld) rowFor(false, HeldChannel.at(number).stamp);
  }
  if (channelLog.unread > 0) addConversations(channelLog, true);
  if (directLog.unread > 0) addConversations(directLog, true);
  addConversations(directLog, false);
  addConversations(channelLog, false);
}

function draw(): void {
  title(say(Word.MessagesMenu));
  if (isLosingTexts) paragraph(say(Word.TextsAreLost), Colour.Red);
  else if (haveTextsGivenWay) paragraph(say(Word.TextsGaveWay), Colour.Red);
  for (let row = firstRow(); row; row = rowAfter(row)) {
    entry(row.name, row.isDirect ? openDirect : openChannel, row.peer);
    unreadDetail(row.value);
  }
  gap();
  if (ownNode === 0) drawOffAir();
  entry(say(Word.NewConversation), openNodes);
  entry(say(Word.DeleteMessages), (): void => askDefaultNo(say(Word.AskDeleteMessages), deleteAll));
}

function openDirect(): void {
  openConversation(directLog, chosen());
}

function openChannel(): void {
  openConversation(channelLog, chosen());
}

function deleteAll(): void {
  channelLog.erase();
  directLog.erase();
  refillRows();
}
