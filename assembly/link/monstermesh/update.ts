// MonsterMesh's UPDATE, written from the battle's state and read into it.
import { battle, Fighter, MOVE_SLOTS, NEUTRAL_STAGE, Stat, TOP_STAGE, Volatile } from "../../gen1/battle/state";
import { CURSOR_BYTES, Reader, Writer } from "../../mesh/wire";
import {
  boardHash,
  CONDITION_BYTES,
  readCondition,
  readPp,
  shownStatus,
  showSlot,
  writeCondition,
  writePp,
} from "./board";
import { clearLog, logLines, readLog, writeLog } from "./log";
import { CLIENT, SERVER } from "./match";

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

const STAGE_COUNT: u32 = Stat.Evasion + 1;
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
  const client = Fighter.of(CLIENT);
  const server = Fighter.of(SERVER);
  writer.byte(client.partySize);
  for (let slot: u32 = 0; slot < client.partySize; slot++) writePp(writeCondition(writer, client.member(slot)), slot);
  for (let stat: u32 = 0; stat < STAGE_COUNT; stat++) writer.byte(client.stages[stat] - NEUTRAL_STAGE);
  writer.byte(server.partySize);
  for (let slot: u32 = 0; slot < server.partySize; slot++) writeCondition(writer, server.member(slot));
}

/** Counters that the dice have set stay secret, screens have none, and whoever is trapped may switch. */
function writeEffects(writer: Writer): void {
  for (let side: u32 = 0; side < 2; side++) {
    const fighter = Fighter.of(side);
    let flags: u32 = 0;
    for (let bit = 0; bit < FLAGGED.length; bit++) flags |= (<u32>fighter.has(FLAGGED[bit])) << bit;
    writer.byte(0).byte(<u32>fighter.has(Volatile.Confused));
    writer.short(fighter.has(Volatile.Substitute) ? max<u32>(fighter.substituteHp, 1) : 0);
    writer
      .byte(flags)
      .byte(flags >> 8)
      .short(0);
  }
  const isDisabled = Fighter.of(CLIENT).has(Volatile.Disabled);
  writer
    .byte(isDisabled ? Fighter.of(CLIENT).disabledSlot : NO_SLOT)
    .byte(<u32>isDisabled)
    .byte(0);
}

export function writeUpdate(writer: Writer, result: ForeignResult): void {
  const client = Fighter.of(CLIENT);
  const server = Fighter.of(SERVER);
  const hash = boardHash();
  writer.byte(battle.turn).short(Section.Always | (result ? Section.Result : 0) | (logLines > 0 ? Section.Log : 0));
  writer.byte(hash >> 16).short(hash);
  writePp(writer.short(client.hp).short(server.hp), client.activeSlot);
  writer.byte(client.activeSlot).byte(server.activeSlot).byte(shownStatus(client)).byte(shownStatus(server));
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
  const client = Fighter.of(CLIENT);
  const server = Fighter.of(SERVER);
  if (reader.byte() !== client.partySize) return;
  for (let slot: u32 = 0; slot < client.partySize; slot++) {
    readCondition(reader, client, slot);
    readPp(reader, slot);
  }
  for (let stat: u32 = 0; stat < STAGE_COUNT; stat++) {
    client.stages[stat] = min<i32>(max<i32>(<i32>(<i8>reader.byte()) + NEUTRAL_STAGE, 0), TOP_STAGE);
  }
  if (reader.byte() !== server.partySize) return;
  for (let slot: u32 = 0; slot < server.partySize; slot++) readCondition(reader, server, slot);
}

function readSideEffects(reader: Reader, fighter: Fighter): void {
  const wasTransformed = fighter.has(Volatile.Transformed);
  reader.byte();
  fighter.volatiles = reader.byte() > 0 ? Volatile.Confused : 0;
  if (reader.short() > 0) fighter.gain(Volatile.Substitute);
  const flags = reader.byte() | (reader.byte() << 8);
  reader.short();
  for (let bit = 0; bit < FLAGGED.length; bit++) if ((flags >> bit) & 1) fighter.gain(FLAGGED[bit]);
  // MonsterMesh's Rage leaves the menu open.
  fighter.lose(Volatile.Rage);
  if (wasTransformed || !fighter.has(Volatile.Transformed)) return;
  fighter.shape = fighter.foe.shape;
  fighter.packedCurrentMoves = fighter.foe.packedCurrentMoves;
}

function readEffects(reader: Reader): void {
  const client = Fighter.of(CLIENT);
  readSideEffects(reader, client);
  readSideEffects(reader, Fighter.of(SERVER));
  client.disabledSlot = <u8>reader.byte();
  if (reader.byte() > 0 && client.disabledSlot < MOVE_SLOTS) client.gain(Volatile.Disabled);
  isTrapped = reader.byte() > 0;
}

/** Takes on the UPDATE last scanned, and says whether the board then has its hash. */
export function applyUpdate(): bool {
  battle.turn = <u16>update.turn;
  isTrapped = false;
  if (update.slots) {
    showSlot(Fighter.of(CLIENT), sectionAt(update.slots).byte());
    showSlot(Fighter.of(SERVER), section.byte());
  }
  if (update.log) readLog(sectionAt(update.log));
  else clearLog();
  if (update.bench) readBench(sectionAt(update.bench));
  if (update.effects) readEffects(sectionAt(update.effects));
  return boardHash() === update.hash;
}
