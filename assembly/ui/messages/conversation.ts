// A channel's messages, or those with one node, the newest first.
import { boardHas } from "../../core/board";
import { TEXT_HEADER, Text } from "../../core/text";
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { directLog, isSyncDue, Mark, MessageLog, syncMessages } from "../../mesh/chat/log";
import { sendMessage } from "../../mesh/chat/sending";
import { findChatChannel, HeldChannel } from "../../mesh/held-channels";
import { ownNode } from "../../mesh/mesh";
import { appendNodeId } from "../../mesh/names";
import { findNode, forgetNode, LONGEST_LONG_NAME } from "../../mesh/nodes";
import { forgiveWear } from "../../mesh/wear";
import { Feature } from "../../platform";
import {
  ask,
  askDefaultNo,
  askText,
  blank,
  chosen,
  close,
  detail,
  entry,
  gap,
  highlight,
  isOnTop,
  list,
  menuKey,
  open,
  paragraph,
  say,
  tell,
  title,
  titleNote,
  typed,
} from "../kit";
import { allowAccents, LONGEST_INPUT } from "../kit/typing";
import { addRow, appendPeerName, fillRowsBy, firstRow, hasMoreRows, Row, refillRows, rowAfter, rowsKey } from "./rows";

const QUICK_REPLIES: u32 = 10;

const heading = Text.over(memory.data(TEXT_HEADER + LONGEST_LONG_NAME), LONGEST_LONG_NAME);
let log: MessageLog = directLog;
let peer: u32 = 0;
/** How many of the newest messages are passed over, and how many are then shown. */
let skipped: u32 = 0;
let shown: u32 = 0;
let marksAsRead: bool = false;
let showsUnread: bool = false;
let hasArrival: bool = false;
let hasKey: bool = false;
/** A channel's number, or -1. */
let channel: i32 = -1;

export function openConversation(within: MessageLog, withWhom: u32): void {
  log = within;
  peer = withWhom;
  open(draw, key);
  showFrom(0);
}

/** Whether the player is looking at the message that has just come. */
export function isReading(): bool {
  return isOnTop(draw) && hasArrival;
}

function showFrom(skip: u32): void {
  skipped = skip;
  read();
  highlight(0);
}

/** What comes in while nobody presses a key stays unread. */
function read(): void {
  forgiveWear();
  marksAsRead = true;
  fillRowsBy(fill);
  marksAsRead = false;
  if (showsUnread || isSyncDue) syncMessages();
  showsUnread = false;
}

function fill(): void {
  const known = log === directLog ? findNode(peer) : null;
  hasKey = known !== null && known.hasKey && !boardHas(Feature.StockNode);
  channel = log === directLog ? -1 : findChatChannel(peer);
  appendPeerName(log === directLog, peer, heading.clear());
  let skip = skipped;
  shown = 0;
  hasArrival = false;
  for (let message = log.first(); message; message = log.next()) {
    if (message.peer !== peer) continue;
    if (skip > 0) {
      skip--;
      continue;
    }
    const row = addRow(true, message.from, message.text, message.length);
    if (!row) return;
    row.value = message.id;
    row.mark = message.mark;
    if (shown++ === 0) hasArrival = message.mark === Mark.Unread;
    if (message.mark !== Mark.Unread) continue;
    showsUnread = true;
    if (marksAsRead) log.mark(message, Mark.Read);
  }
}

function key(key: u32): void {
  if (showsUnread || isSyncDue) read();
  rowsKey(key);
}

function drawMessage(row: Row): void {
  const mark = min<u32>(row.mark, Mark.Refused);
  gap();
  if (mark >= <u32>Mark.Waiting) {
    const hasFailed = mark >= <u32>Mark.Unanswered;
    entry(say(Word.OwnMessage), hasFailed ? offerAgain : null, row.value, Colour.Forest);
    detail(say(Word.DeliveryMarks + mark - Mark.Waiting), hasFailed ? Colour.Red : Colour.Slate);
  } else {
    entry(row.name, log === directLog ? write : answerAlone, row.value, Colour.Blue);
    if (mark === Mark.Unread) detail(say(Word.UnreadMark), Colour.Red);
  }
  paragraph(row.text);
}

function draw(): void {
  title(heading);
  if (log === directLog) titleNote(appendNodeId(peer, blank()));
  else if (channel >= 0 && HeldChannel.at(channel).isPublic) titleNote(say(Word.PublicChannel));
  if (log === directLog || channel >= 0) {
    entry(say(Word.WriteMessage), write);
    entry(say(Word.QuickReply), (): void => open(drawQuickReplies, menuKey));
  }
  for (let row = firstRow(); row; row = rowAfter(row)) drawMessage(row);
  gap();
  if (hasMoreRows) entry(say(Word.OlderMessages), (): void => showFrom(skipped + shown));
  else if (hasKey) entry(say(Word.ForgetNode), (): void => askDefaultNo(say(Word.AskForgetNode), forget));
}

function chosenRow(): Row | null {
  let row = firstRow();
  while (row && row.value !== chosen()) row = rowAfter(row);
  return row;
}

function answerAlone(): void {
  const row = chosenRow();
  if (row) openConversation(directLog, row.peer);
}

function offerAgain(): void {
  ask(say(Word.AskSendAgain), (): void => {
    const row = chosenRow();
    if (row) send(row.text);
  });
}

function forget(): void {
  forgetNode(peer);
  refillRows();
}

function write(): void {
  if (ownNode === 0) tell(say(Word.MessageOffAir));
  else edit(blank());
}

function edit(initial: Text): void {
  askText(Word.WriteMessage, initial, LONGEST_INPUT, sendTyped);
  allowAccents();
}

function sendTyped(): void {
  if (typed().length > 0) send(typed());
}

function offerEditing(): void {
  edit(blank().text(typed()));
}

/** What was typed is not thrown away if it cannot be sent. */
function send(text: Text): void {
  const error = sendMessage(log, peer, text);
  if (error === Word.None) showFrom(0);
  else if (text === typed()) ask(say(Word.AskEditMessage, error), offerEditing);
  else tell(say(error));
}

function drawQuickReplies(): void {
  title(say(Word.QuickReply));
  list(QUICK_REPLIES, (index: u32): void => entry(say(Word.QuickReplies + index), sendQuickReply, index));
}

function sendQuickReply(): void {
  const index = chosen();
  close();
  send(say(Word.QuickReplies + index));
}
