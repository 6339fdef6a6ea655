// A session's file: its terms, then everything that either side bound itself to, only ever appended. It is what a session
// resumes from, so nothing is sent until all before it is stored. docs/formats.md has the layout.
import { Text } from "../core/text";
import { LONGEST_NODE_NAME } from "../mesh/settings";
import { FileError, fileRead, fileRemove, fileSize, fileSync, fileWrite } from "../platform";
import { checkOf } from "./hash";
import { Session } from "./session";

@unmanaged
export class TranscriptEntry {
  check: u32;
  /** The conversation numbers its own. */
  kind: u8;
  padding: u8;
  step: u16;

  get content(): usize {
    return changetype<usize>(this) + offsetof<TranscriptEntry>();
  }
}

const FORMAT: u8 = 1;
const CONTENT_BYTES: u32 = 12;
export const ENTRY_BYTES: u32 = offsetof<TranscriptEntry>() + CONTENT_BYTES;
if (ENTRY_BYTES !== 20) ERROR("A format depends on this size");
/** More than can gather between two packets of ours. */
const PENDING_LIMIT: u32 = 5;

const enum Keeping {
  /** There is no file, so the session will not outlast a reboot. */
  Nothing,
  All,
  /** The file lacks something, and must go before a reboot could take it for the whole. */
  Part,
}

/** It takes `TRANSCRIPT_BYTES`. Every record in the file begins with four bytes for its check. */
@unmanaged
export class Transcript {
  terms: Session;
  termsBytes: u32;
  pathOf: (serial: u32) => Text;
  /** Whether the conversation can go on with its own part of the terms that were just read. */
  acceptsTerms: () => bool;

  private keeping: Keeping;
  private length: u32;
  private pending: u32;
  /** A count of bytes, or a `FileError`. */
  private lastRead: i32;
  /** The card holds the session up. */
  isCardInTheWay: bool;

  /** The session could be taken up from its file. */
  get isKept(): bool {
    return this.keeping !== Keeping.Nothing;
  }

  begin(serial: u32): void {
    this.terms.serial = serial;
    this.terms.format = FORMAT;
    this.keeping = this.remove(serial) ? Keeping.All : Keeping.Nothing;
    this.length = 0;
    this.pending = 0;
    this.storeTerms();
  }

  storeTerms(): void {
    const isStored = this.writeRecord(changetype<usize>(this.terms), this.termsBytes);
    if (!isStored && this.keeping === Keeping.All) this.keeping = Keeping.Part;
  }

  /** The entry waits for `storeNotes`. */
  note(kind: u32, step: u32, content: usize, bytes: u32): void {
    if (this.keeping !== Keeping.All) return;
    if (this.pending === PENDING_LIMIT) {
      this.keeping = Keeping.Part;
      return;
    }
    const entry = changetype<TranscriptEntry>(this.entries + this.pending++ * ENTRY_BYTES);
    memory.fill(changetype<usize>(entry), 0, ENTRY_BYTES);
    entry.kind = <u8>kind;
    entry.step = <u16>step;
    memory.copy(entry.content, content, bytes);
    entry.check = checkOf(changetype<usize>(entry), ENTRY_BYTES);
  }

  /** Whether we may send: either all is stored, or no file is left that a reboot could go back to. */
  storeNotes(): bool {
    // A new proposal has no file yet.
    if (this.terms.serial === 0) this.stopKeeping();
    const isStored =
      this.keeping === Keeping.All && (this.pending === 0 || this.write(this.entries, this.pending * ENTRY_BYTES));
    if (isStored) this.pending = 0;
    else if (this.keeping !== Keeping.Nothing && this.remove(this.terms.serial)) this.stopKeeping();
    this.isCardInTheWay = !isStored && this.keeping !== Keeping.Nothing;
    return !this.isCardInTheWay;
  }

  /** Ends the file with a record that `loadClosed` gives back. */
  close(record: usize, bytes: u32): void {
    if (this.storeNotes()) this.writeRecord(record, bytes);
    if (!this.isCardInTheWay) this.stopKeeping();
  }

  /** Leaves the file as it is, and no longer makes packets wait for it. */
  stopKeeping(): void {
    this.keeping = Keeping.Nothing;
  }

  /** Loads the terms of a session that was cut short. Read its entries, and the next are appended after them. */
  reopen(serial: u32): bool {
    this.keeping = this.loadTerms(serial) ? Keeping.All : Keeping.Nothing;
    return this.keeping === Keeping.All;
  }

  /** Null at the end, or with `isCardInTheWay` if the card would not say what comes next. */
  nextEntry(): TranscriptEntry | null {
    const isWhole = this.readRecord(this.terms.serial, this.entries, ENTRY_BYTES);
    this.isCardInTheWay = this.lastRead < 0;
    return isWhole ? changetype<TranscriptEntry>(this.entries) : null;
  }

  /** Loads the terms and the last record of a session that has ended. */
  loadClosed(serial: u32, record: usize, bytes: u32): bool {
    if (!this.loadTerms(serial)) return false;
    const path = this.pathOf(serial);
    this.length = fileSize(path.start, path.length) - bytes;
    return this.readRecord(serial, record, bytes);
  }

  remove(serial: u32): bool {
    const path = this.pathOf(serial);
    const result = fileRemove(path.start, path.length);
    return (result >= 0 || result === FileError.NotFound) && fileSync() >= 0;
  }

  private get entries(): usize {
    return changetype<usize>(this) + ENTRIES;
  }

  private write(from: usize, bytes: u32): bool {
    if (this.keeping !== Keeping.All) return false;
    const path = this.pathOf(this.terms.serial);
    if (fileWrite(path.start, path.length, this.length, from, bytes) < 0 || fileSync() < 0) return false;
    this.length += bytes;
    return true;
  }

  private writeRecord(record: usize, bytes: u32): bool {
    store<u32>(record, checkOf(record, bytes));
    return this.write(record, bytes);
  }

  private readRecord(serial: u32, record: usize, bytes: u32): bool {
    const path = this.pathOf(serial);
    this.lastRead = fileRead(path.start, path.length, this.length, record, bytes);
    if (this.lastRead !== <i32>bytes || load<u32>(record) !== checkOf(record, bytes)) return false;
    this.length += bytes;
    return true;
  }

  private readTerms(serial: u32): bool {
    const terms = this.terms;
    if (!this.readRecord(serial, changetype<usize>(terms), this.termsBytes)) return false;
    const isSound = terms.side <= 1 && terms.peerName.length <= LONGEST_NODE_NAME;
    return isSound && terms.format === FORMAT && terms.serial === serial && this.acceptsTerms();
  }

  /** Whoever accepts stores the terms twice: before and after the proposer has opened its seal. */
  private loadTerms(serial: u32): bool {
    this.length = 0;
    if (!this.readTerms(serial)) return false;
    if (this.terms.isAgreed || this.readTerms(serial)) return true;
    this.length = 0;
    return this.readTerms(serial);
  }
}

const ENTRIES: u32 = (offsetof<Transcript>() + 3) & ~3;
export const TRANSCRIPT_BYTES: u32 = ENTRIES + PENDING_LIMIT * ENTRY_BYTES;
