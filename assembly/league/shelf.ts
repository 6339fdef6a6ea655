// The last few replays, a file each. They are no part of a commit: one that is cut short is simply not listed.

import { ownPath, Path } from "../core/path";
import { FileName } from "../generated/wording";
import { AREA_COUNT, VENUE_COUNT } from "../rules/region";
import { ROUTE_COUNT, Route } from "../rules/routes";
import { isSpecies } from "../rules/tables";
import { finishHash, hashBytes, read, sync, takeError, write } from "../store/card";
import { hashOfTrainer } from "../store/progress";
import { venueLength } from "./ladder";
import { LADDER_COUNT } from "./progress";
import { REPLAY_TAPE, REPLAY_TAPE_BYTES, recordOutcome, TAPE_VERSION, TapeHeader, tape } from "./replay";
import { Outcome, SoloBattle, SoloBattleKind } from "./solo-battle";

const SHELF_SIZE: u32 = 6;
const HEADER_BYTES: u32 = offsetof<TapeHeader>();
const CHECK_BYTES: u32 = offsetof<TapeHeader>("version");

/** By serial, modulo `SHELF_SIZE`, which also names the file. */
const HEADERS: usize = memory.data(SHELF_SIZE * HEADER_BYTES, 8);
let newest: u32 = 0;
/** The mark of the open save's trainer, as of the last survey. */
let ownMark: u16 = 0;

function pathOf(serial: u32): Path {
  return ownPath
    .clear()
    .word(FileName.ReplayFile)
    .hex(serial % SHELF_SIZE, 1);
}

function headerOf(serial: u32): TapeHeader {
  return changetype<TapeHeader>(HEADERS + (serial % SHELF_SIZE) * HEADER_BYTES);
}

function isSoundBattle(soloBattle: SoloBattle): bool {
  if (<u32>soloBattle.outcome - 1 >= <u32>Outcome.Lost || !isSpecies(soloBattle.lead)) return false;
  if (soloBattle.kind === <u8>SoloBattleKind.Wild) return soloBattle.place < AREA_COUNT;
  if (soloBattle.kind === <u8>SoloBattleKind.Route)
    return soloBattle.place < ROUTE_COUNT && Route.of(soloBattle.place).length > soloBattle.step;
  if (soloBattle.kind !== <u8>SoloBattleKind.Ladder) return soloBattle.kind === <u8>SoloBattleKind.Mirror;
  return (
    soloBattle.ladder < LADDER_COUNT &&
    soloBattle.place < VENUE_COUNT &&
    soloBattle.step < venueLength(soloBattle.place)
  );
}

function isSound(header: TapeHeader): bool {
  const fits = header.length >= HEADER_BYTES && header.length <= REPLAY_TAPE_BYTES;
  return <u32>header.version - 1 < TAPE_VERSION && fits && isSoundBattle(header.soloBattle);
}

function checkOfTape(): u32 {
  hashBytes(REPLAY_TAPE + CHECK_BYTES, tape.length - CHECK_BYTES);
  return load<u32>(finishHash());
}

/** Reads the headers on the card. */
export function surveyShelf(): void {
  newest = 0;
  ownMark = <u16>(hashOfTrainer() | 1);
  for (let file: u32 = 0; file < SHELF_SIZE; file++) {
    const header = headerOf(file);
    read(pathOf(file), 0, changetype<usize>(header), HEADER_BYTES);
    takeError();
    if (isSound(header) && header.serial % SHELF_SIZE === file) newest = max(newest, header.serial);
    else header.serial = 0;
  }
}

/** How many ages there are to ask about. */
export function shelfDepth(): u32 {
  return min(newest, SHELF_SIZE);
}

/** The battle that was so many before the last one, if the survey found it and it is not another trainer's. */
export function shelvedBattle(age: u32): SoloBattle | null {
  const header = headerOf(newest - age);
  const mayBeOwn = header.trainer === 0 || header.trainer === ownMark;
  return mayBeOwn && age < shelfDepth() && header.serial === newest - age ? header.soloBattle : null;
}

/** Stores the battle that has just been finished, in place of the oldest. */
export function shelveReplay(): void {
  surveyShelf();
  recordOutcome();
  tape.trainer = ownMark;
  tape.serial = newest + 1;
  tape.check = checkOfTape();
  write(pathOf(tape.serial), 0, REPLAY_TAPE, tape.length);
  sync();
  takeError();
}

/** Brings a replay onto the tape. False if its file is damaged or gone. */
export function loadReplay(age: u32): bool {
  read(pathOf(newest - age), 0, REPLAY_TAPE, REPLAY_TAPE_BYTES);
  takeError();
  return isSound(tape) && tape.check === checkOfTape();
}
