// Looks for the player's ROM in the background, first where it was last found.

import { SHA256_BYTES } from "../core/digest";
import { TEXT_HEADER, Text } from "../core/text";
import { wakeIn } from "../core/timers";
import { FIRST_WANTED_ROM } from "../generated/edition";
import { KNOWN_ROM_COUNT, KNOWN_ROMS } from "../generated/roms";
import { FileName, Word } from "../generated/wording";
import { fileSize, HashStream, packRead, sha256Add, sha256Finish } from "../platform";
import { KNOWN_DIGEST, LAYOUT_BYTES, ROM_BYTES, romLayout } from "../rules/pictures";
import { readBookmark, writeBookmark } from "../store/bookmark";
import { beginWalk, nameFile, path, ROM_CHUNK, ROM_CHUNK_BYTES, readRom, Step, stepWalk } from "../store/rom-files";

const HEADER_CHECKSUM: u32 = 0x14e;
const ENTRIES_PER_TICK: u32 = 64;
const ROMS_PER_TICK: u32 = 8;
const BYTES_PER_TICK: u32 = 32 * 1024;
const LONGEST_NAME: i32 = 60;
const NAME: usize = memory.data(TEXT_HEADER + LONGEST_NAME);

/** Which known ROM is in use, from 1, or 0. */
export let romInUse: u32 = 0;
export let isSearchingForRom: bool = false;
/** The line that tells how the search ended, or would if it ended now. */
let outcome: Word = Word.NoRomFound;
let claimedRom: u32 = 0;
let hashedBytes: u32 = 0;
let isBookmarked: bool = false;

/** Which known ROM the file claims to be, from 1, or 0. It leaves that ROM in `KNOWN_DIGEST` and `romLayout`. */
function romByHeader(): u32 {
  if (fileSize(path.start, path.length) !== ROM_BYTES || !readRom(HEADER_CHECKSUM, sizeof<u16>())) return 0;
  const recordBytes = SHA256_BYTES + LAYOUT_BYTES;
  for (let index = FIRST_WANTED_ROM; index < KNOWN_ROM_COUNT; index++) {
    packRead(KNOWN_ROMS + index * recordBytes, KNOWN_DIGEST, recordBytes);
    if (romLayout.checksum === bswap<u16>(load<u16>(ROM_CHUNK))) return index + 1;
  }
  return 0;
}

/** The ROM of last time is checked at once. A walk for another waits so many milliseconds. */
export function searchForRom(delay: u32): void {
  if (isSearchingForRom) return;
  isSearchingForRom = true;
  romInUse = 0;
  outcome = Word.NoRomFound;
  beginWalk();
  isBookmarked = readBookmark(FileName.LastRomFile, path);
  if (isBookmarked) claimedRom = romByHeader();
  wakeIn(claimedRom === 0 ? delay : 0, continueRomSearch);
}

export function continueRomSearch(): void {
  if (claimedRom === 0) walk();
  else hash();
  if (isSearchingForRom) wakeIn(0, continueRomSearch);
}

function conclude(word: Word): void {
  outcome = word;
  nameFile(Text.over(NAME, LONGEST_NAME).clear());
}

/** Opening a file is dear in a large folder, so a tick looks at few that are named like ROMs. */
function walk(): void {
  isBookmarked = false;
  for (let cost: u32 = 0; cost < ENTRIES_PER_TICK; cost++) {
    const step = stepWalk();
    isSearchingForRom = step !== Step.Finished;
    if (!isSearchingForRom) return;
    if (step === Step.Other) continue;
    cost += ENTRIES_PER_TICK / ROMS_PER_TICK - 1;
    claimedRom = romByHeader();
    if (claimedRom !== 0) return;
    if (outcome === Word.NoRomFound) conclude(readRom(0, 1) ? Word.RomUnsupported : Word.RomUnreadable);
  }
}

function hash(): void {
  let readable = true;
  do {
    readable = readRom(hashedBytes, ROM_CHUNK_BYTES);
    sha256Add(HashStream.Sliced, ROM_CHUNK, ROM_CHUNK_BYTES);
    hashedBytes += ROM_CHUNK_BYTES;
  } while (readable && hashedBytes % BYTES_PER_TICK !== 0);
  if (!readable || hashedBytes === ROM_BYTES) judge(readable);
}

function judge(readable: bool): void {
  sha256Finish(HashStream.Sliced, ROM_CHUNK);
  if (readable && memory.compare(ROM_CHUNK, KNOWN_DIGEST, SHA256_BYTES) === 0) {
    romInUse = claimedRom;
    isSearchingForRom = false;
    conclude(Word.RomInUse);
    if (!isBookmarked) writeBookmark(FileName.LastRomFile, path);
  } else {
    conclude(readable ? Word.RomUnsupported : Word.RomUnreadable);
  }
  claimedRom = hashedBytes = 0;
}

/** Whether the ROM that was found can still be read. If it has gone, the search starts again. */
export function romIsPresent(): bool {
  if (romInUse !== 0 && romByHeader() !== romInUse) searchForRom(0);
  return romInUse !== 0;
}

/** Says whose pictures are shown, and why. */
export function explainPictures(into: Text): Text {
  const name = Text.over(NAME, LONGEST_NAME).argument;
  return into.say(isSearchingForRom ? Word.LookingForRom : outcome, name, Word.PictureSources + romInUse);
}
