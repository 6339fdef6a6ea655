// The last few replays, a file each. They are no part of a commit: one that is cut short is simply not listed.

import { ownPath, Path } from "../core/path";
import { FileName } from "../generated/wording";
import { AREA_COUNT } from "../rules/region";
import { isSpecies } from "../rules/tables";
import { finishHash, hashBytes, read, sync, takeFault, write } from "../store/card";
import { stageLength } from "./ladder";
import { Match, MatchKind, Outcome } from "./match";
import { LADDER_COUNT, STAGE_COUNT } from "./progress";
import { recordOutcome, TAPE, TAPE_BYTES, TAPE_VERSION, TapeHeader, tape } from "./replay";

const SHELF_SIZE: u32 = 6;
const HEADER_BYTES: u32 = offsetof<TapeHeader>();
const CHECK_BYTES: u32 = offsetof<TapeHeader>("version");

/** By serial, modulo `SHELF_SIZE`, which also names the file. */
const HEADERS: usize = memory.data(SHELF_SIZE * HEADER_BYTES, 8);
let newest: u32 = 0;

function pathOf(serial: u32): Path {
  return ownPath
    .clear()
    .word(FileName.ReplayFile)
    .hex(serial % SHELF_SIZE, 1);
}

function headerOf(serial: u32): TapeHeader {
  return changetype<TapeHeader>(HEADERS + (serial % SHELF_SIZE) * HEADER_BYTES);
}

function isSoundMatch(match: Match): bool {
  if (<u32>match.outcome - 1 >= <u32>Outcome.Lost || !isSpecies(match.lead)) return false;
  if (match.kind === <u8>MatchKind.Wild) return match.place < AREA_COUNT;
  if (match.kind !== <u8>MatchKind.Ladder) return match.kind === <u8>MatchKind.Mirror;
  return match.ladder < LADDER_COUNT && match.place < STAGE_COUNT && match.step < stageLength(match.place);
}

function isSound(header: TapeHeader): bool {
  const fits = header.length >= HEADER_BYTES && header.length <= TAPE_BYTES;
  return header.version === TAPE_VERSION && fits && isSoundMatch(header.match);
}

function checkOfTape(): u32 {
  hashBytes(TAPE + CHECK_BYTES, tape.length - CHECK_BYTES);
  return load<u32>(finishHash());
}

/** Reads the headers on the card. */
export function surveyShelf(): void {
  newest = 0;
  for (let file: u32 = 0; file < SHELF_SIZE; file++) {
    const header = headerOf(file);
    read(pathOf(file), 0, changetype<usize>(header), HEADER_BYTES);
    takeFault();
    if (isSound(header) && header.serial % SHELF_SIZE === file) newest = max(newest, header.serial);
    else header.serial = 0;
  }
}

/** How many ages there are to ask about. */
export function shelfDepth(): u32 {
  return min(newest, SHELF_SIZE);
}

/** The fight that was so many before the last one, if the survey found it. */
export function shelvedMatch(age: u32): Match | null {
  const header = headerOf(newest - age);
  return age < shelfDepth() && header.serial === newest - age ? header.match : null;
}

/** Stores the fight that has just been finished, in place of the oldest. */
export function shelveReplay(): void {
  surveyShelf();
  recordOutcome();
  tape.serial = newest + 1;
  tape.check = checkOfTape();
  write(pathOf(tape.serial), 0, TAPE, tape.length);
  sync();
  takeFault();
}

/** Brings a replay onto the tape. False if its file is damaged or gone. */
export function loadReplay(age: u32): bool {
  read(pathOf(newest - age), 0, TAPE, TAPE_BYTES);
  takeFault();
  return isSound(tape) && tape.check === checkOfTape();
}
