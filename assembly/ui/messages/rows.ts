// What the open screen of Messages has read from the card, since a `draw` may not. One screen has the rows at a time.
import { TEXT_HEADER, Text } from "../../core/text";
import { Task } from "../../core/timers";
import { appendUtf8 } from "../../core/utf8";
import { Word } from "../../generated/wording";
import { findChatChannel, HeldChannel } from "../../mesh/held-channels";
import { appendNodeId } from "../../mesh/names";
import { findNode, LONGEST_LONG_NAME } from "../../mesh/nodes";
import { Key } from "../../platform";
import { blank, close, menuKey } from "../kit";

const ROWS_BYTES: u32 = 640;
const ROWS: usize = memory.data(ROWS_BYTES, 4);

/** A name follows, and then a text of its own length. */
@unmanaged
export class Row {
  /** A node's number, or a channel's stamp. */
  peer: u32;
  /** A message's id, or how many of a conversation's messages are unread. */
  value: u32;
  /** A message's `Mark`. */
  mark: u8;
  isDirect: bool;

  get name(): Text {
    return changetype<Text>(changetype<usize>(this) + offsetof<Row>());
  }

  get text(): Text {
    return changetype<Text>(this.name.start + this.name.length);
  }

  get end(): usize {
    return this.text.start + this.text.length;
  }
}

let used: usize = ROWS;
let filler: Task | null = null;
let homeFiller: Task | null = null;
/** A row did not fit. */
export let hasMoreRows: bool = false;

export function firstRow(): Row | null {
  return used > ROWS ? changetype<Row>(ROWS) : null;
}

export function rowAfter(row: Row | null): Row | null {
  return row && row.end < used ? changetype<Row>(row.end) : null;
}

export function appendPeerName(isDirect: bool, peer: u32, into: Text): Text {
  if (isDirect) {
    const known = findNode(peer);
    return known && known.longName.length > 0 ? into.text(known.longName) : appendNodeId(peer, into);
  }
  const number = findChatChannel(peer);
  if (number < 0) return into.word(Word.FormerChannel);
  const name = HeldChannel.at(number).name;
  return into.say(Word.ChannelRow, appendUtf8(blank(), name.start, name.length).argument);
}

/** Null if the rows are full. */
export function addRow(isDirect: bool, peer: u32, text: usize = 0, length: u32 = 0): Row | null {
  const row = changetype<Row>(used);
  if (used + offsetof<Row>() + 2 * TEXT_HEADER + LONGEST_LONG_NAME + length > ROWS + ROWS_BYTES) hasMoreRows = true;
  if (hasMoreRows) return null;
  row.peer = peer;
  row.value = 0;
  row.isDirect = isDirect;
  appendPeerName(isDirect, peer, Text.over(row.name.argument, LONGEST_LONG_NAME).clear());
  appendUtf8(Text.over(changetype<usize>(row.text), length).clear(), text, length);
  used = row.end;
  return row;
}

export function refillRows(): void {
  used = ROWS;
  hasMoreRows = false;
  const fill = filler;
  if (fill) fill();
}

export function fillRowsBy(fill: Task): void {
  filler = fill;
  refillRows();
}

/** For the first screen, to which the others go back. */
export function fillHomeRowsBy(fill: Task): void {
  homeFiller = fill;
  fillRowsBy(fill);
}

/** The keys of a screen over the first. */
export function rowsKey(key: u32): void {
  if (key !== Key.Back) {
    menuKey(key);
    return;
  }
  close();
  filler = homeFiller;
  refillRows();
}
