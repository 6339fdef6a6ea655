// The interpreter of event scripts. Each command, special and routine has a handler in a table, which the file that
// holds it fills in. A handler that has to wait asks for something (ask.ts), and the script goes on afterwards.

import { Word } from "../../generated/wording";
import { freezeActors } from "../actors/cast";
import { Ram, Rom, Routine } from "../addresses";
import { isWaiting } from "../ask";
import { EntryBytes, map, mapPointer } from "../map";
import { isRefused, keepWorld, refuseScript } from "../refusal";
import { addressOf, bankOf, far, farPointer, romByte, romHasFailed, romShort } from "../rom";
import { Arrival, ScriptMode, script, world } from "../state";
import { Deed, noteDeed } from "../witness";
import { setWork, work } from "../work";
import { OPCODE_COUNT, Opcode } from "./opcodes";
import { SPECIAL_COUNT, Special } from "./specials";

export const enum Callback {
  Blocks = 1,
  Objects,
  Commands,
  Sprites,
  NewMap,
}

const DEEPEST_CALL: u32 = 16;
const MOST_ROUTINES: u32 = 64;
/** The longest run of the cartridge's is about a twentieth of this. */
const MOST_COMMANDS_AT_ONCE: u32 = 3000;
/** In `Ram.MenuOutcome`: the menu has left a script to run. */
const RUNS_QUEUED_SCRIPT: u32 = 0x80;

const COMMANDS: usize = memory.data(4 * OPCODE_COUNT, 4);
const SPECIALS: usize = memory.data(4 * SPECIAL_COUNT, 4);
/** A place and a handler each. */
const ROUTINES: usize = memory.data(8 * MOST_ROUTINES, 4);
let routineCount: u32 = 0;
/** Each a bank above a place. */
const RETURNS: usize = memory.data(4 * DEEPEST_CALL, 4);

export function onCommand(opcode: Opcode, handler: () => void): void {
  store<usize>(COMMANDS + 4 * opcode, changetype<usize>(handler));
}

export function onSpecial(special: Special, handler: () => void): void {
  store<usize>(SPECIALS + 4 * special, changetype<usize>(handler));
}

export function onRoutine(routine: Routine, handler: () => void): void {
  assert(routineCount < MOST_ROUTINES, "There is no room for another routine");
  store<u32>(ROUTINES + 8 * routineCount, routine);
  store<usize>(ROUTINES + 8 * routineCount++, changetype<usize>(handler), 4);
}

/** Returns whether there is a handler. */
function dispatch(entry: usize): bool {
  const handler = load<usize>(entry);
  if (handler !== 0) changetype<() => void>(handler)();
  return handler !== 0;
}

export function refuseSpecial(special: u32): void {
  refuseScript(Word.RefusedByName, Word.SpecialNames + special);
}

export function runSpecial(special: u32): void {
  noteDeed(Deed.Special, special);
  if (special >= SPECIAL_COUNT) refuseScript(Word.UnknownSpecial, special);
  else if (!dispatch(SPECIALS + 4 * special)) refuseSpecial(special);
}

export function runRoutine(place: u32): void {
  noteDeed(Deed.Routine, place);
  let index: u32 = 0;
  while (index < routineCount && load<u32>(ROUTINES + 8 * index) !== place) index++;
  if (index < routineCount) dispatch(ROUTINES + 8 * index + 4);
  else refuseScript(Word.UnknownRoutine, place);
}

export function nextByte(): u32 {
  return romByte(script.place++);
}

export function nextShort(): u32 {
  script.place += 2;
  return romShort(script.place - 2);
}

/** Big-endian, as maps and money are. */
export function nextWide(length: u32 = 2): u32 {
  let value: u32 = 0;
  while (length-- > 0) value = (value << 8) | nextByte();
  return value;
}

export function nextNear(): u32 {
  return far(script.bank, nextShort());
}

export function nextFar(): u32 {
  const bank = nextByte();
  return far(bank, nextShort());
}

/** The next byte, or the script's value in place of the one that stands for it. */
export function nextOrValue(standIn: u32): u32 {
  const byte = nextByte();
  return byte === standIn ? script.value : byte;
}

export function setValue(value: u32): void {
  script.value = <u8>value;
}

export function setTruth(isTrue: bool): void {
  script.value = u8(isTrue);
}

export function jumpTo(place: u32): void {
  script.place = place;
  if (bankOf(place) !== 0) script.bank = bankOf(place);
}

export function callScript(place: u32): void {
  if (script.depth === DEEPEST_CALL) {
    refuseScript(Word.EndlessScript);
    return;
  }
  store<u32>(RETURNS + 4 * script.depth++, (script.bank << 24) | script.place);
  jumpTo(place);
}

/** Returns false if there is no call to return from. */
export function leaveCall(): bool {
  if (script.depth === 0) return false;
  const entry = load<u32>(RETURNS + 4 * --script.depth);
  script.bank = entry >> 24;
  script.place = entry & 0xffffff;
  return true;
}

export function endScript(): void {
  script.depth = 0;
  script.isActive = script.isGoing = false;
  script.mode = ScriptMode.Off;
}

/** Begins a script as part of the last, so that a refusal undoes both. */
export function chainScript(place: u32): void {
  script.bank = map.bank;
  jumpTo(place);
  script.isActive = true;
  script.mode = ScriptMode.Reading;
}

/** It runs later in the pass. Returns true, for the caller to say that something has begun. */
export function startScript(place: u32): bool {
  keepWorld();
  chainScript(place);
  return true;
}

export function standardScript(number: u32): u32 {
  return farPointer(Rom.StandardScripts + 3 * number);
}

/** A bank and an address in the console's memory, as `MemCall` and its like read them. */
export function placeInWork(address: u32): u32 {
  return far(work(address), work(address + 1) | (work(address + 2) << 8));
}

export function setPlaceInWork(address: u32, place: u32): void {
  setWork(address, bankOf(place));
  setWork(address + 1, addressOf(place));
  setWork(address + 2, addressOf(place) >> 8);
}

/** The script of the start menu, or of the registered item, goes on with this one. */
export function followMenuWith(place: u32): void {
  setPlaceInWork(Ram.MenuScript, place);
  setWork(Ram.MenuOutcome, RUNS_QUEUED_SCRIPT);
}

/** The script goes on once the map has been entered. */
export function leaveMapBy(arrival: Arrival): void {
  world.arrival = arrival;
  script.isGoing = false;
}

function runCommand(): void {
  const opcode = nextByte();
  if (opcode >= OPCODE_COUNT || !dispatch(COMMANDS + 4 * opcode)) refuseScript(Word.UnknownCommand, opcode);
}

function hasWaitEnded(): bool {
  if (script.mode === ScriptMode.AwaitingPasses) return --script.delay === 0;
  return script.mode === ScriptMode.AwaitingMovement && !world.isMovingByScript;
}

export function isHeldUp(): bool {
  if (romHasFailed) refuseScript(Word.RomLost);
  return isRefused || isWaiting();
}

/** Runs until the script has done for this pass, or waits. */
export function runScript(): void {
  for (let count: u32 = 0; script.isGoing && !isHeldUp(); count++) {
    if (count === MOST_COMMANDS_AT_ONCE) refuseScript(Word.EndlessScript);
    else if (script.mode === ScriptMode.Reading) runCommand();
    else if (hasWaitEnded()) {
      freezeActors(false);
      script.mode = ScriptMode.Reading;
    } else script.isGoing = false;
  }
}

/** A map's callback runs to its end at once, in the middle of any other script. */
export function runCallback(kind: Callback): void {
  let entry = map.callbacks + 1;
  const end = entry + romByte(map.callbacks) * EntryBytes.Callback;
  while (entry < end && romByte(entry) !== kind) entry += EntryBytes.Callback;
  if (entry === end) return;
  const mode = script.mode;
  const wasGoing = script.isGoing;
  callScript(mapPointer(entry + 1));
  script.mode = ScriptMode.Reading;
  script.isGoing = true;
  runScript();
  if (isWaiting()) refuseScript(Word.CallbackWaits);
  script.mode = mode;
  script.isGoing = wasGoing;
}
