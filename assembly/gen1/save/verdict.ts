// Tells what a file is from its contents: neither its size nor its name identifies a game.

import { Path } from "../../core/path";
import { judgeOther, judgeParty, noteLayout } from "../../save/judging";
import { Roster } from "../../save/roster";
import { chunk, read, readNumber, sumFile } from "../../store/card";
import { StoreError } from "../../store/error";
import { nameLength } from "../../store/outline";
import { BOXES_INITIALISED, INTERNATIONAL, JAPANESE, Layout, MAIN } from "./layout";

const ALL_SIGNS: u32 = 3;

const roster: Roster = changetype<Roster>(memory.data(offsetof<Roster>(), 4));
/** Reads a save's party for a look. It lasts until the card is next used. */
export function peekParty(path: Path, layout: Layout): Roster {
  read(path, layout.party, chunk, roster.asParty(chunk, layout).bytes);
  return roster;
}

function hasBoxList(path: Path, layout: Layout): bool {
  if ((readNumber(path, layout.boxChoice, 1) & ~BOXES_INITIALISED) >= layout.boxCount) return false;
  read(path, layout.currentBox, chunk, roster.asBox(chunk, layout).listBytes);
  return roster.isWellFormed;
}

/** Counts a sound party list, box list and checksum. A checksum alone passes too many files of the other layout. */
function signsOf(path: Path, layout: Layout): u32 {
  read(path, MAIN, chunk, layout.nameBytes);
  if (nameLength(chunk, layout.nameBytes) === layout.nameBytes) return 0;
  const lists = <u32>peekParty(path, layout).isWellFormed + <u32>hasBoxList(path, layout);
  return lists === 0 ? 0 : lists + <u32>hasChecksum(path, layout);
}

function hasChecksum(path: Path, layout: Layout): bool {
  // The checksum is the inverse of the sum before it, so that with it the sum is all ones.
  return (sumFile(path, MAIN, layout.checksum + 1) & 0xff) === 0xff;
}

/** For a file of a size that a save can have. */
export function judgeContents(path: Path, size: u32): StoreError {
  const international = signsOf(path, INTERNATIONAL);
  const japanese: u32 = international === ALL_SIGNS ? 0 : signsOf(path, JAPANESE);
  const layout = japanese > international ? JAPANESE : INTERNATIONAL;
  const signs = max(international, japanese);
  if (signs === ALL_SIGNS) {
    noteLayout(layout);
    return judgeParty(peekParty(path, layout));
  }
  const other = judgeOther(path, size);
  if ((other !== StoreError.NotASave && other !== StoreError.UnknownLayout) || signs === 0) return other;
  if (!hasChecksum(path, layout)) return StoreError.BadChecksum;
  const party = peekParty(path, layout);
  if (!party.isWellFormed || party.count === 0) return StoreError.DamagedLists;
  // Only the current box is garbled. The game loads such a save, and `openBox` leaves the box shut.
  noteLayout(layout);
  return judgeParty(party);
}

/** Reads from the copy that the cartridge would load. This generation has only one. */
export function readLoaded(path: Path, _layout: Layout, offset: u32, into: usize, length: u32): void {
  read(path, offset, into, length);
}

/** Hours in the top half, and then a byte each for minutes and seconds. */
export function playTimeOf(path: Path, layout: Layout): u32 {
  const time = bswap(readNumber(path, layout.playTime, 4));
  return ((time >> 24) << 16) | (time & 0xffff);
}

/** The cartridge stops counting at 255 hours, and says so in the next byte. */
export function hasClockStopped(path: Path, layout: Layout): bool {
  return readNumber(path, layout.playTime + 1, 1) !== 0;
}
