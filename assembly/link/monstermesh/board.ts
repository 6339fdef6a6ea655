// The battle's state as MonsterMesh's FULL_STATE gives it, which is also what its hash covers.
import { recordEvents } from "../../gen1/battle/events";
import { publicStatus } from "../../gen1/battle/report";
import { battle, Fighter, Member, MOVE_SLOTS, PARTY_LIMIT } from "../../gen1/battle/state";
import { Field } from "../../gen1/battle/switching";
import { PP_MASK } from "../../gen1/tables/moves";
import { CURSOR_BYTES, Reader, Writer } from "../../mesh/wire";
import { CLIENT, foreignMatch, SERVER } from "./match";

export const CONDITION_BYTES: u32 = 3;
const LONGEST_BOARD: u32 = 3 + 2 * (2 + PARTY_LIMIT * CONDITION_BYTES) + MOVE_SLOTS;
const FNV_BASIS: u32 = 0x811c9dc5;
const FNV_PRIME: u32 = 0x01000193;
const HASH_MASK: u32 = 0xffffff;

const BOARD: usize = memory.data(LONGEST_BOARD);
const board = changetype<Writer>(memory.data(CURSOR_BYTES, 4));

/** A client hashes what it was told. A server does not tell how long a sleep will last. */
export function shownStatus(member: Member): u32 {
  return foreignMatch.side === SERVER ? publicStatus(member.status) : member.status;
}

export function writeCondition(writer: Writer, member: Member): Writer {
  return writer.short(member.hp).byte(shownStatus(member));
}

/** MonsterMesh raises a member's level in mid-battle without saying so. */
export function readCondition(reader: Reader, fighter: Fighter, slot: u32): void {
  const member = fighter.member(slot);
  member.hp = <u16>reader.short();
  member.status = <u8>reader.byte();
  member.maxHp = max(member.maxHp, member.hp);
  const bit = (<u8>1) << (<u8>slot);
  fighter.standing = member.hp > 0 ? fighter.standing | bit : fighter.standing & ~bit;
}

/** Of the client's party. */
export function writePp(writer: Writer, slot: u32): void {
  const client = Fighter.of(CLIENT);
  const pp = slot === client.activeSlot ? client.currentPp : client.member(slot).pp;
  for (let move: u32 = 0; move < MOVE_SLOTS; move++) writer.byte(pp[move] & PP_MASK);
}

export function readPp(reader: Reader, slot: u32): void {
  const client = Fighter.of(CLIENT);
  reader.copy(changetype<usize>(client.member(slot).pp), MOVE_SLOTS);
  client.packedCurrentPp = client.packedPp;
}

export function showSlot(fighter: Fighter, slot: u32): void {
  if (slot === fighter.activeSlot || slot >= fighter.partySize) return;
  recordEvents(false);
  Field.switchTo(fighter, slot);
  recordEvents(true);
}

/** MonsterMesh's client knows only the turn's low byte. The zero after it is a result, which would end the battle. */
export function writeBoard(writer: Writer): Writer {
  writer.short(battle.turn & 0xff).byte(0);
  for (let side: u32 = 0; side < 2; side++) {
    const fighter = Fighter.of(side);
    writer.byte(fighter.activeSlot).byte(fighter.partySize);
    for (let slot: u32 = 0; slot < fighter.partySize; slot++) writeCondition(writer, fighter.member(slot));
  }
  writePp(writer, Fighter.of(CLIENT).activeSlot);
  return writer;
}

/** False, with nothing changed, unless it is as long as the board of these two parties. */
export function readBoard(reader: Reader): bool {
  if (reader.left !== writeBoard(board.open(BOARD, LONGEST_BOARD)).length) return false;
  battle.turn = <u16>reader.short();
  reader.byte();
  for (let side: u32 = 0; side < 2; side++) {
    const fighter = Fighter.of(side);
    showSlot(fighter, reader.byte());
    reader.byte();
    for (let slot: u32 = 0; slot < fighter.partySize; slot++) readCondition(reader, fighter, slot);
  }
  readPp(reader, Fighter.of(CLIENT).activeSlot);
  return true;
}

export function boardHash(): u32 {
  const length = writeBoard(board.open(BOARD, LONGEST_BOARD)).length;
  let hash = FNV_BASIS;
  for (let at: u32 = 0; at < length; at++) hash = (hash ^ load<u8>(BOARD + at)) * FNV_PRIME;
  return hash & HASH_MASK;
}
