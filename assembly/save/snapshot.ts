// Tells a save state of an emulator whose signature we lack. The search is too slow for a handheld's list of files.

import { PARTY_LIMIT } from "../battle/member";
import { Path } from "../core/path";
import { isPartyOffset, OWN_LAYOUT, PARTY_BYTES } from "../gen1/save/layout";
import { CHUNK_BYTES, chunk, read, SAVE_BYTES, sizeOf, takeError } from "../store/card";
import { StoreError } from "../store/error";
import { Roster } from "./roster";

/** Besides the save, a snapshot holds the console's 8 KiB of work memory. */
const SMALLEST_SNAPSHOT: i32 = SAVE_BYTES + 0x2000;
const MOST_SEARCHED: i32 = 0x100000;
/** Chunks overlap, so that a party lies whole in one of them. */
const STRIDE: i32 = CHUNK_BYTES - PARTY_BYTES;

const roster: Roster = changetype<Roster>(memory.data(offsetof<Roster>(), 4));

/** The layouts differ only in the names, which follow the list and the records. */
function startsParty(start: usize): bool {
  const party = roster.asParty(start, OWN_LAYOUT);
  return party.count - 1 < PARTY_LIMIT && party.isWellFormed && party.error(0) === StoreError.None;
}

/** -1 if there is none. */
function offsetOfParty(path: Path, size: i32): i32 {
  for (let offset = 0; offset < min(size, MOST_SEARCHED); offset++) {
    if (offset % STRIDE === 0) read(path, offset, chunk, CHUNK_BYTES);
    if (startsParty(chunk + (offset % STRIDE))) return offset;
  }
  return -1;
}

/** Whether a file holds a party, but not where a save does. */
export function isSnapshot(path: Path): bool {
  const size = sizeOf(path);
  const offset = size < SMALLEST_SNAPSHOT ? -1 : offsetOfParty(path, size);
  takeError();
  return offset >= 0 && !isPartyOffset(offset);
}
