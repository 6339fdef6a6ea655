// A trade's file. It says what was promised and, once that is known, how the trade ends. docs/formats.md has the layout.
import { LONGEST_PATH, ownPath, PATH_HEADER, Path } from "../../core/path";
import { FileName } from "../../generated/wording";
import { PARCEL_BYTES, Parcel } from "../../rules/trade";
import { checkOf } from "../../session/hash";
import { SESSION_RECORD_BYTES, Session } from "../../session/session";
import { erase, hasError, read, setError, sizeOf, sync, takeError, write } from "../../store/card";
import { StoreError } from "../../store/error";

/** As docs/formats.md names them. They only ever rise. */
export const enum TradeStage {
  None,
  Offered,
  Invited,
  Answered,
  Shown,
  Consented,
  Locked,
  Done,
  Off,
}

const FORMAT: u8 = 1;
const BOTH_SIDES: u32 = 3;

/** One side of a trade, followed by its parcel. */
@unmanaged
export class Trader {
  /** The exact seal of its member. Only that side's save knows it. */
  seal: u32;
  /** Between two saves on one card, the hash of the save's path. */
  home: u32;

  get parcel(): Parcel {
    return changetype<Parcel>(changetype<usize>(this) + offsetof<Trader>());
  }
}

/** The two bytes that change after the terms are stored. Each is written alone, so a power cut cannot tear it. */
@unmanaged
export class TradeMarks {
  /** A `TradeStage`. */
  stage: u8;
  /** A bit for each side that has no more need of the file. */
  released: u8;
}

const TRADER_BYTES: u32 = (offsetof<Trader>() + PARCEL_BYTES + 3) & ~3;
const TERMS_BYTES: u32 = SESSION_RECORD_BYTES + 2 * TRADER_BYTES;
export const TRADE_BYTES: u32 = TERMS_BYTES + offsetof<TradeMarks>();
if (TRADE_BYTES !== 394) ERROR("A format depends on this size");
export const STORED_PATH_BYTES: u32 = PATH_HEADER + LONGEST_PATH;

export function tradeFile(number: u32): Path {
  return ownPath.clear().word(FileName.TradeFile).hex(number, 8);
}

/** Its file calls leave any error for `takeError`. */
@unmanaged
export class Trade extends Session {
  get marks(): TradeMarks {
    return changetype<TradeMarks>(changetype<usize>(this) + TERMS_BYTES);
  }

  get stage(): TradeStage {
    return this.marks.stage;
  }

  /** Names its file. */
  get number(): u32 {
    return <u32>this.id;
  }

  get isOnOneCard(): bool {
    return this.peer === 0;
  }

  /** Whose records the parcels hold: the earlier of the two saves' generations. */
  get generation(): u32 {
    return this.trader(0).parcel.generation;
  }

  get own(): Trader {
    return this.trader(this.side);
  }

  get other(): Trader {
    return this.trader(this.side ^ 1);
  }

  trader(side: u32): Trader {
    return changetype<Trader>(changetype<usize>(this) + SESSION_RECORD_BYTES + side * TRADER_BYTES);
  }

  /** False if there is no such trade, or after an error. */
  load(number: u32): bool {
    const start = changetype<usize>(this);
    const path = tradeFile(number);
    const isWhole = sizeOf(path) >= 0 && read(path, 0, start, TRADE_BYTES) === TRADE_BYTES;
    if (!isWhole || hasError() || this.check !== checkOf(start, TERMS_BYTES)) return false;
    if (this.format > FORMAT) setError(StoreError.NewerProgress);
    return this.format === FORMAT && this.number === number && this.side <= 1 && this.stage <= TradeStage.Off;
  }

  store(): void {
    const start = changetype<usize>(this);
    this.format = FORMAT;
    this.check = checkOf(start, TERMS_BYTES);
    write(tradeFile(this.number), 0, start, TRADE_BYTES);
    sync();
  }

  storeStage(stage: TradeStage): void {
    const before = this.marks.stage;
    this.marks.stage = <u8>stage;
    this.storeMark(offsetof<TradeMarks>("stage"));
    if (hasError()) this.marks.stage = before;
  }

  /** The file goes once neither side needs it. If the card refuses, the only cost is that it stays. */
  release(side: u32): void {
    const before: u32 = this.marks.released;
    this.marks.released = <u8>(before | (1 << side));
    if (this.marks.released === BOTH_SIDES) erase(tradeFile(this.number));
    else if (this.marks.released !== before) this.storeMark(offsetof<TradeMarks>("released"));
    takeError();
  }

  private storeMark(offset: u32): void {
    const path = tradeFile(this.number);
    if (sizeOf(path) < <i32>TRADE_BYTES) return;
    write(path, TERMS_BYTES + offset, changetype<usize>(this.marks) + offset, 1);
    sync();
  }
}
