// The messages on the card: one file for the channels and one for direct messages, so that chatter never pushes out a
// letter. A file is a ring of segments, and the oldest gives way whole. docs/formats.md has the layout.
import { DIGEST } from "../../core/digest";
import { ownPath, Path } from "../../core/path";
import { cancelWake, wakeIn } from "../../core/timers";
import { FileName } from "../../generated/wording";
import {
  FileError,
  fileRead,
  fileRemove,
  fileSize,
  fileSync,
  fileWrite,
  HashStream,
  sha256Add,
  sha256Finish,
} from "../../platform";
import { CHUNK_BYTES, chunk } from "../../store/card";
import { randomLong } from "../chance";
import { WRITE_MILLIS } from "../wear";

export const enum Mark {
  Unread,
  Read,
  // The rest are of the player's own messages.
  Waiting,
  /** It was handed to a stock node, which has yet to say more. */
  Sent,
  Relayed,
  Delivered,
  // The rest are failures.
  Unanswered,
  NoKey,
  Refused,
}

const SEGMENTS: u32 = 4;
const SEGMENT_BYTES: u32 = CHUNK_BYTES;

@unmanaged
class Segment {
  /** Counts from 1. */
  serial: u32;
  /** It goes into each message's check, so that what an earlier round left here is not taken for a message. */
  salt: u32;
}
if (offsetof<Segment>() !== 8) ERROR("A format depends on this size");

const segment = changetype<Segment>(chunk);
const FIRST: u32 = offsetof<Segment>();

/** The text follows, in UTF-8, and then its length again, by which the messages are read from the last. */
@unmanaged
export class StoredMessage {
  check: u32;
  id: u32;
  from: u32;
  /** The other node's number, or the channel's stamp. */
  peer: u32;
  length: u8;
  /** A `Mark`. It changes, so the check leaves it out. */
  mark: u8;

  get text(): usize {
    return changetype<usize>(this) + offsetof<StoredMessage>();
  }

  get end(): usize {
    return this.text + this.length + 1;
  }

  get isOurs(): bool {
    return this.mark >= <u8>Mark.Waiting;
  }

  get rightCheck(): u32 {
    sha256Add(HashStream.Brief, chunk, FIRST);
    sha256Add(HashStream.Brief, changetype<usize>(this) + sizeof<u32>(), offsetof<StoredMessage>() - sizeof<u32>() - 1);
    sha256Add(HashStream.Brief, this.text, this.length + 1);
    sha256Finish(HashStream.Brief, DIGEST);
    return load<u32>(DIGEST);
  }
}
if (offsetof<StoredMessage>() !== 18) ERROR("A format depends on this size");

// Where the reading has come to. The segment is in the card's buffer.
let segmentAt: u32 = 0;
let segmentsLeft: u32 = 0;
let readUpTo: usize = 0;

/** A text waits to be synced. On the Wio, reading the messages would erase a page just as a sync does. */
export let isSyncDue: bool = false;

/** Until this, what the card has taken may be lost with the power. */
export function syncMessages(): void {
  cancelWake(syncMessages);
  isSyncDue = false;
  if (fileSync() >= 0) return;
  channelLog.isLoaded = false;
  directLog.isLoaded = false;
}

@unmanaged
export class MessageLog {
  /** Of the newest segment, with its place and how much of it is used. */
  serial: u32;
  salt: u32;
  newest: u32;
  used: u32;
  /** A byte for each segment. */
  unreadCounts: u32;
  isLoaded: bool;

  private get path(): Path {
    return ownPath.clear().word(FileName.MessagePaths + <u32>(this === directLog));
  }

  get unread(): u32 {
    return ((this.unreadCounts * 0x01010101) >> 24) & 0xff;
  }

  private countUnread(place: u32, change: i32): void {
    this.unreadCounts += change << (8 * place);
  }

  private forgetUnread(place: u32): void {
    this.unreadCounts &= ~(0xff << (8 * place));
  }

  /** Returns where its whole messages end. */
  private readSegment(place: u32): u32 {
    const path = this.path;
    const length = fileRead(path.start, path.length, place * SEGMENT_BYTES, chunk, SEGMENT_BYTES);
    if (length < FileError.NotFound) this.isLoaded = false;
    const end = chunk + max(length, 0);
    let message = changetype<StoredMessage>(chunk + FIRST);
    this.forgetUnread(place);
    while (message.text < end && message.end <= end && message.check === message.rightCheck) {
      if (load<u8>(message.end - 1) !== message.length) break;
      if (message.mark === Mark.Unread) this.countUnread(place, 1);
      message = changetype<StoredMessage>(message.end);
    }
    return <u32>(changetype<usize>(message) - chunk);
  }

  load(): void {
    memory.fill(changetype<usize>(this), 0, offsetof<MessageLog>());
    this.isLoaded = true;
    const path = this.path;
    if (fileSize(path.start, path.length) === FileError.NotFound) return;
    for (let place: u32 = 0; place < SEGMENTS; place++) {
      const used = this.readSegment(place);
      if (used === FIRST || segment.serial <= this.serial) continue;
      this.serial = segment.serial;
      this.salt = segment.salt;
      this.newest = place;
      this.used = used;
    }
  }

  /** Starts a reading, from the newest message back. Nothing else may use the card's buffer until it is over. */
  first(): StoredMessage | null {
    segmentAt = this.newest + 1;
    segmentsLeft = this.serial === 0 ? 0 : SEGMENTS;
    readUpTo = chunk + FIRST;
    return this.next();
  }

  next(): StoredMessage | null {
    while (readUpTo === chunk + FIRST) {
      if (segmentsLeft-- === 0) return null;
      segmentAt = (segmentAt + SEGMENTS - 1) % SEGMENTS;
      readUpTo = chunk + this.readSegment(segmentAt);
    }
    readUpTo -= offsetof<StoredMessage>() + load<u8>(readUpTo - 1) + 1;
    return changetype<StoredMessage>(readUpTo);
  }

  find(from: u32, id: u32): StoredMessage | null {
    let message = this.first();
    while (message && (message.from !== from || message.id !== id)) message = this.next();
    return message;
  }

  private write(place: u32, from: usize, end: usize): bool {
    const path = this.path;
    return (
      fileWrite(path.start, path.length, place * SEGMENT_BYTES + <u32>(from - chunk), from, <u32>(end - from)) >= 0
    );
  }

  /** Of a message in the segment being read. `syncMessages` makes it safe. */
  mark(message: StoredMessage, mark: Mark): void {
    if (message.mark === Mark.Unread) this.countUnread(segmentAt, -1);
    message.mark = <u8>mark;
    this.write(segmentAt, message.text - 1, message.text);
  }

  private beginSegment(): bool {
    memory.fill(chunk, 0, SEGMENT_BYTES);
    if (this.serial > 0) {
      // A file can have no gap.
      if (!this.write(this.newest, chunk + this.used, chunk + SEGMENT_BYTES)) return false;
      this.newest = (this.newest + 1) % SEGMENTS;
    }
    this.serial++;
    this.salt = randomLong();
    this.used = FIRST;
    this.forgetUnread(this.newest);
    return true;
  }

  /** False if the card refused. Unless it `isUrgent` it is synced later, together with those that follow it. */
  add(id: u32, from: u32, peer: u32, mark: Mark, text: usize, length: u32, isUrgent: bool): bool {
    if (!this.isLoaded) this.load();
    const needsSegment = this.serial === 0 || this.used + offsetof<StoredMessage>() + length >= SEGMENT_BYTES;
    let isWritten = this.isLoaded && (!needsSegment || this.beginSegment());
    if (isWritten) {
      const message = changetype<StoredMessage>(chunk + this.used);
      segment.serial = this.serial;
      segment.salt = this.salt;
      message.id = id;
      message.from = from;
      message.peer = peer;
      message.length = <u8>length;
      message.mark = <u8>mark;
      memory.copy(message.text, text, length);
      store<u8>(message.end - 1, length);
      message.check = message.rightCheck;
      isWritten = this.write(this.newest, needsSegment ? chunk : changetype<usize>(message), message.end);
      this.used = <u32>(message.end - chunk);
    }
    if (isUrgent || !isWritten) syncMessages();
    else if (!isSyncDue) {
      isSyncDue = true;
      wakeIn(WRITE_MILLIS, syncMessages);
    }
    if (!isWritten) this.isLoaded = false;
    else if (mark === Mark.Unread && this.isLoaded) this.countUnread(this.newest, 1);
    return this.isLoaded;
  }

  /** Whether there was a file, which is now gone. */
  erase(): bool {
    const path = this.path;
    const isRemoved = fileRemove(path.start, path.length) >= 0;
    syncMessages();
    this.load();
    return isRemoved;
  }
}

export const channelLog: MessageLog = changetype<MessageLog>(memory.data(offsetof<MessageLog>(), 4));
export const directLog: MessageLog = changetype<MessageLog>(memory.data(offsetof<MessageLog>(), 4));

/** What was waiting when the power went is not sent unasked, perhaps days later. */
function giveUpWaiting(log: MessageLog): void {
  log.load();
  for (let message = log.first(); message; message = log.next()) {
    if (message.mark !== Mark.Waiting) continue;
    log.mark(message, Mark.Unanswered);
    syncMessages();
  }
}

export function loadMessages(): void {
  giveUpWaiting(channelLog);
  giveUpWaiting(directLog);
}
