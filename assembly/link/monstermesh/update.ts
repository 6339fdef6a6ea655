// MonsterMesh's UPDATE, written from the battle's state and read into it.

import { MOVE_SLOTS } from "../../battle/member";
import { CURSOR_BYTES, Reader, Writer } from "../../core/wire";
import {
  disabledSlotOf,
  hasVolatile,
  mirrorActiveSlot,
  mirrorDisabled,
  mirrorStage,
  mirrorTurn,
  mirrorVolatiles,
  stageOf,
  substituteHpOf,
} from "../../rules/mirror";
import { memberOf } from "../../rules/state";
import { battleView, STAGE_COUNT, Volatile, viewOf } from "../../rules/view";
import { CLIENT, SERVER } from "./duel";
import {
  CONDITION_BYTES,
  fullStateHash,
  readCondition,
  readPp,
  shownStatus,
  writeCondition,
  writePp,
} from "./full-state";
import { clearLog, logLines, readLog, writeLog } from "./log";

const enum Section {
  Hp = 1 << 0,
  Pp = 1 << 1,
  Slots = 1 << 2,
  Status = 1 << 3,
  Result = 1 << 4,
  Log = 1 << 5,
  Bench = 1 << 7,
  Effects = 1 << 8,
  Always = Hp | Pp | Slots | Status | Bench | Effects,
}

/** For the client. */
export const enum ForeignResult {
  None,
  Won,
  Lost,
  Drawn,
  Fled,
}

const EFFECTS_BYTES: u32 = 2 * 8 + 3;
const NO_SLOT: u32 = 0xff;

/** What each bit of the member's flags stands for, and then each bit of the field's. */
const FLAGGED: StaticArray<u32> = [
  Volatile.Recharging,
  Volatile.Flinched,
  Volatile.Thrashing,
  Volatile.Rage,
  Volatile.Transformed,
  Volatile.Charging,
  0,
  0,
  Volatile.Reflect,
  Volatile.LightScreen,
  Volatile.Mist,
  Volatile.FocusEnergy,
];

/** An UPDATE that was heard: its plain fields, and where its sections lie, or 0. */
@unmanaged
class Heard {
  turn: u32;
  hash: u32;
  result: u32;
  slots: usize;
  log: usize;
  bench: usize;
  effects: usize;
  end: usize;
}

export const update: Heard = changetype<Heard>(memory.data(offsetof<Heard>(), 4));
const section = changetype<Reader>(memory.data(CURSOR_BYTES, 4));

/** Under MonsterMesh's rules the client may not switch. */
export let isTrapped: bool = false;

function writeBench(writer: Writer): void {
  const client = viewOf(CLIENT);
  const server = viewOf(SERVER);
  writer.byte(client.partySize);
  for (let slot: u32 = 0; slot < client.partySize; slot++)
    writePp(writeCondition(writer, memberOf(CLIENT, slot)), slot);
  for (let stat: u32 = 0; stat < STAGE_COUNT; stat++) writer.byte(stageOf(CLIENT, stat));
  writer.byte(server.partySize);
  for (let slot: u32 = 0; slot < server.partySize; slot++) writeCondition(writer, memberOf(SERVER, slot));
}

/** Counters that the dice have set stay secret, screens have none, and whoever is trapped may switch. */
function writeEffects(writer: Writer): void {
  for (let side: u32 = 0; side < 2; side++) {
    let flags: u32 = 0;
    for (let bit = 0; bit < FLAGGED.length; bit++) flags |= (<u32>hasVolatile(side, FLAGGED[bit])) << bit;
    writer.byte(0).byte(<u32>hasVolatile(side, Volatile.Confused));
    writer.short(hasVolatile(side, Volatile.Substitute) ? max<u32>(substituteHpOf(side), 1) : 0);
    writer
      .byte(flags)
      .byte(flags >> 8)
      .short(0);
  }
  const isDisabled = hasVolatile(CLIENT, Volatile.Disabled);
  writer
    .byte(isDisabled ? disabledSlotOf(CLIENT) : NO_SLOT)
    .byte(<u32>isDisabled)
    .byte(0);
}

export function writeUpdate(writer: Writer, result: ForeignResult): void {
  const client = viewOf(CLIENT);
  const server = viewOf(SERVER);
  const hash = fullStateHash();
  writer.byte(battleView.turn).short(Section.Always | (result ? Section.Result : 0) | (logLines > 0 ? Section.Log : 0));
  writer.byte(hash >> 16).short(hash);
  writePp(writer.short(client.hp).short(server.hp), client.activeSlot);
  writer.byte(client.activeSlot).byte(server.activeSlot);
  writer.byte(shownStatus(memberOf(CLIENT, client.activeSlot))).byte(shownStatus(memberOf(SERVER, server.activeSlot)));
  if (result) writer.byte(result);
  if (logLines > 0) writeLog(writer);
  writeBench(writer);
  writeEffects(writer);
}

/** Fills `update`, and says whether the packet is whole. The sections that only repeat the bench are passed over. */
export function scanUpdate(packet: Reader): bool {
  update.turn = packet.byte();
  const flags = packet.short();
  update.hash = (packet.byte() << 16) | packet.short();
  packet.take((flags & Section.Hp ? 4 : 0) + (flags & Section.Pp ? MOVE_SLOTS : 0));
  update.slots = flags & Section.Slots ? packet.take(2) : 0;
  packet.take(flags & Section.Status ? 2 : 0);
  update.result = flags & Section.Result ? packet.byte() : ForeignResult.None;
  update.log = flags & Section.Log ? packet.at : 0;
  if (update.log) for (let left = packet.byte(); left > 0; left--) packet.take(packet.byte());
  update.bench = flags & Section.Bench ? packet.at : 0;
  if (update.bench) {
    packet.take(packet.byte() * (CONDITION_BYTES + MOVE_SLOTS) + STAGE_COUNT);
    packet.take(packet.byte() * CONDITION_BYTES);
  }
  update.effects = flags & Section.Effects ? packet.take(EFFECTS_BYTES) : 0;
  update.end = packet.end;
  return !packet.failed;
}

function sectionAt(start: usize): Reader {
  return section.open(start, <u32>(update.end - start));
}

function readBench(reader: Reader): void {
  const client = viewOf(CLIENT);
  const server = viewOf(SERVER);
  if (reader.byte() !== client.partySize) return;
  for (let slot: u32 = 0; slot < client.partySize; slot++) {
    readCondition(reader, CLIENT, slot);
    readPp(reader, slot);
  }
  for (let stat: u32 = 0; stat < STAGE_COUNT; stat++) mirrorStage(CLIENT, stat, <i8>reader.byte());
  if (reader.byte() !== server.partySize) return;
  for (let slot: u32 = 0; slot < server.partySize; slot++) readCondition(reader, SERVER, slot);
}

function readSideEffects(reader: Reader, side: u32): void {
  reader.byte();
  let volatiles: u32 = reader.byte() > 0 ? Volatile.Confused : 0;
  if (reader.short() > 0) volatiles |= Volatile.Substitute;
  const flags = reader.byte() | (reader.byte() << 8);
  reader.short();
  for (let bit = 0; bit < FLAGGED.length; bit++) if ((flags >> bit) & 1) volatiles |= FLAGGED[bit];
  // MonsterMesh's Rage leaves the menu open.
  mirrorVolatiles(side, volatiles & ~Volatile.Rage);
}

function readEffects(reader: Reader): void {
  readSideEffects(reader, CLIENT);
  readSideEffects(reader, SERVER);
  mirrorDisabled(CLIENT, reader.byte(), reader.byte() > 0);
  isTrapped = reader.byte() > 0;
}

/** Takes on the UPDATE last scanned, and says whether the full state then has its hash. */
export function applyUpdate(): bool {
  mirrorTurn(update.turn);
  isTrapped = false;
  if (update.slots) {
    mirrorActiveSlot(CLIENT, sectionAt(update.slots).byte());
    mirrorActiveSlot(SERVER, section.byte());
  }
  if (update.log) readLog(sectionAt(update.log));
  else clearLog();
  if (update.bench) readBench(sectionAt(update.bench));
  if (update.effects) readEffects(sectionAt(update.effects));
  return fullStateHash() === update.hash;
}
