// What a commit writes: both copies whole, each with its markers and checksum, both sets of mail, and a box.

import { sumBytes } from "../../core/bytes";
import { BOX, box } from "../../save/rosters";
import { chunk, read } from "../../store/card";
import { change, keepUpTo, LONGEST_PATCH } from "../../store/journal";
import { changesCartridge, save, savePath } from "../../store/open-save";
import { END_OF_LIST, FIRST_MARKER, LAST_MARKER } from "../../store/outline";
import { COPY_START, Copy, pieceAt, pieceCount } from "./copies";
import {
  ASIDE,
  cartridge,
  eachRegion,
  FAME,
  isJourneyOpen,
  MAIL,
  mailBytes,
  OPTIONS,
  optionsOffset,
  readSaved,
} from "./draft";
import { Whole, WORKING_MAIL } from "./layout";
import { readStory, starterEvents } from "./story";

const OPTIONS_BYTES: u32 = Whole.OptionsBytes;
const EMPTY_LIST: usize = memory.data<u8>([0, <u8>END_OF_LIST]);
const opening: usize = memory.data(OPTIONS_BYTES + 1);
const closing: usize = memory.data(4, 4);
const CLOSING_BYTES: u32 = 3;

/** `change` uses only the start of `chunk` when there is nothing to keep between its calls. */
const RUN: usize = chunk + LONGEST_PATCH;
let runStart: u32 = 0;
let runEnd: u32 = 0;

function layOverRun(offset: u32, start: usize, length: u32): void {
  const from = max(offset, runStart);
  const to = min(offset + length, runEnd);
  if (from < to) memory.copy(RUN + from - runStart, start + from - offset, to - from);
}

/** Fills `RUN` with the new version from an offset of the primary copy on, and returns how much. */
function composeRun(from: u32, to: u32): u32 {
  runStart = from;
  runEnd = min(to, from + LONGEST_PATCH);
  readSaved(from, RUN, runEnd - from);
  eachRegion(layOverRun);
  if (save.isNew && !isJourneyOpen()) layOverRun(cartridge.layout.events, starterEvents(), sizeof<u32>());
  return runEnd - from;
}

function changeRange(from: u32, to: u32, target: u32): void {
  keepUpTo(target);
  for (let at = from; at < to; at += LONGEST_PATCH) change(target + at - from, RUN, composeRun(at, to));
}

function composeFrame(): void {
  const layout = cartridge.layout;
  if (isJourneyOpen()) memory.copy(opening, OPTIONS, OPTIONS_BYTES);
  else read(savePath, optionsOffset(), opening, OPTIONS_BYTES);
  store<u8>(opening, FIRST_MARKER, OPTIONS_BYTES);
  let sum: u32 = 0;
  for (let at = COPY_START; at < layout.copyEnd; at += LONGEST_PATCH)
    sum += sumBytes(RUN, composeRun(at, layout.copyEnd));
  store<u32>(closing, (LAST_MARKER << 16) | (sum & 0xffff));
}

function changeFramed(from: u32, to: u32, target: u32, checksum: u32): void {
  change(target - OPTIONS_BYTES - 1, opening, OPTIONS_BYTES + 1);
  changeRange(from, to, target);
  change(checksum, closing, CLOSING_BYTES);
}

/** The pieces of the backup that lie between two offsets. */
function changeBackup(from: u32, to: u32): void {
  const layout = cartridge.layout;
  for (let index: u32 = 0; index < pieceCount(layout); index++) {
    const piece = pieceAt(layout, index);
    if (piece.backup < from || piece.backup >= to) continue;
    if (index + 1 === pieceCount(layout)) changeFramed(piece.start, piece.end, piece.backup, layout.backupChecksum);
    else changeRange(piece.start, piece.end, piece.backup);
  }
}

function changeBox(number: u32, offset: u32): void {
  if (save.boxChanged && number === save.loadedBox) change(offset, BOX, box.bytes);
  else if (save.isNew) change(offset, EMPTY_LIST, 2);
}

export function patchSave(): void {
  // Copies that differ are no reason to write to a save that has not been backed up.
  if (!changesCartridge()) return;
  const layout = cartridge.layout;
  composeFrame();
  change(WORKING_MAIL, MAIL, mailBytes());
  change(layout.savedMail, MAIL, mailBytes());
  if (isJourneyOpen()) change(Whole.Mailbox, ASIDE, Whole.MailboxBytes);
  changeBackup(0, COPY_START);
  changeFramed(COPY_START, layout.copyEnd, COPY_START, layout.checksum);
  changeBox(cartridge.currentBox, layout.activeBox);
  if (isJourneyOpen()) change(Whole.Fame, FAME, Whole.FameBytes);
  changeBackup(COPY_START, layout.storedBox(0));
  for (let number: u32 = 0; number < layout.boxCount; number++) changeBox(number, layout.storedBox(number));
  changeBackup(layout.storedBox(0), u32.MAX_VALUE);
}

export function noteCommit(): void {
  if (changesCartridge()) cartridge.copy = Copy.Primary;
  if (isJourneyOpen()) readStory();
}
