// Reads the player's ROM through a small cache. A place in it is an offset in the file, and `far` makes one from a bank
// and an address.

import { LONGEST_PATH, PATH_HEADER, Path } from "../core/path";
import { fileRead } from "../platform";

const BANK_SHIFT: u32 = 14;
const BANK_MASK: u32 = (1 << BANK_SHIFT) - 1;
const WHOLE_ROM_MASK: u32 = 0x1fffff;
/** A line is a card's sector. */
const LINE_SHIFT: u32 = 9;
const LINE_BYTES: u32 = 1 << LINE_SHIFT;
const LINE_COUNT: u32 = 32;
const NO_LINE: u8 = 0xff;
const SECTOR_COUNT: u32 = (WHOLE_ROM_MASK + 1) >> LINE_SHIFT;

const romPath: Path = changetype<Path>(memory.data(PATH_HEADER + LONGEST_PATH, 2));
const LINES: usize = memory.data(LINE_COUNT * LINE_BYTES, 8);
const TAGS: usize = memory.data(LINE_COUNT * sizeof<u16>(), 2);
/** The line that each sector had last. It may have any, so that two which every tick reads cannot oust each other. */
const LAST_LINES: usize = memory.data(SECTOR_COUNT);
let oldestLine: u32 = 0;

/** A read has failed since `forgiveRom`. What could not be read came as 0xFF, which ends every list. */
export let romHasFailed: bool = false;
/** Counts the reads that have failed, for whoever keeps what was read. */
export let romFailures: u32 = 0;

/** The caller has made sure, by its hash, that the file is one of the two revisions. */
export function useRom(path: Path): void {
  romPath.copy(path);
  memory.fill(TAGS, NO_LINE, LINE_COUNT * sizeof<u16>());
  forgiveRom();
}

export function forgiveRom(): void {
  romHasFailed = false;
}

/** An address below 0x4000 is in the first bank, whichever is named. */
export function far(bank: u32, address: u32): u32 {
  return address <= BANK_MASK ? address : ((bank << BANK_SHIFT) | (address & BANK_MASK)) & WHOLE_ROM_MASK;
}

export function bankOf(place: u32): u32 {
  return place >> BANK_SHIFT;
}

/** As the console sees it. */
export function addressOf(place: u32): u32 {
  return place <= BANK_MASK ? place : (place & BANK_MASK) + BANK_MASK + 1;
}

/** Reads past the cache, for what is read once. */
export function copyFromRom(place: u32, into: usize, length: u32): bool {
  if (fileRead(romPath.start, romPath.length, place, into, length) === length) return true;
  memory.fill(into, 0xff, length);
  romHasFailed = true;
  romFailures++;
  return false;
}

function fillLine(tag: u32): u32 {
  const line = oldestLine;
  const isRead = copyFromRom(tag << LINE_SHIFT, LINES + (line << LINE_SHIFT), LINE_BYTES);
  store<u16>(TAGS + (line << 1), isRead ? tag : -1);
  store<u8>(LAST_LINES + (tag & (SECTOR_COUNT - 1)), line);
  if (isRead) oldestLine = (line + 1) % LINE_COUNT;
  return line;
}

/** Asks the card, and not the cache. */
export function isRomReadable(): bool {
  return load<u16>(TAGS + (fillLine(0) << 1)) === 0;
}

export function romByte(place: u32): u32 {
  const tag = place >> LINE_SHIFT;
  let line: u32 = load<u8>(LAST_LINES + (tag & (SECTOR_COUNT - 1)));
  if (load<u16>(TAGS + (line << 1)) !== tag) line = fillLine(tag);
  return load<u8>(LINES + (line << LINE_SHIFT) + (place & (LINE_BYTES - 1)));
}

/** Little-endian. */
export function romShort(place: u32): u32 {
  return romByte(place) | (romByte(place + 1) << 8);
}

/** For a few bytes, through the cache. */
export function romBytes(place: u32, into: usize, length: u32): void {
  for (let at: u32 = 0; at < length; at++) store<u8>(into + at, romByte(place + at));
}

/** Follows an address into the bank that it is stored in. */
export function nearPointer(place: u32): u32 {
  return far(bankOf(place), romShort(place));
}

/** Follows a bank and then an address. */
export function farPointer(place: u32): u32 {
  return far(romByte(place), romShort(place + 1));
}

/** The first row of a table that begins with this byte, or 0. The table ends with 0xFF. */
export function romRow(table: u32, rowBytes: u32, key: u32): u32 {
  for (let row = table; romByte(row) !== 0xff && bankOf(row) === bankOf(table); row += rowBytes) {
    if (romByte(row) === key) return row;
  }
  return 0;
}

/** The place after so many bytes of this value. */
export function skipPast(value: u32, count: u32, place: u32): u32 {
  for (const end = place | BANK_MASK; count > 0 && place < end; ) if (romByte(place++) === value) count--;
  return place;
}
