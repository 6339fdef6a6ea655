// The battle's state as MonsterMesh's FULL_STATE gives it, which is also what its hash covers.

import { MOVE_SLOTS, PARTY_LIMIT, PP_MASK, publicStatus } from "../../battle/member";
import { CURSOR_BYTES, Reader, Writer } from "../../core/wire";
import { mirrorActiveSlot, mirrorCondition, mirrorPp, mirrorTurn } from "../../rules/mirror";
import { Member } from "../../rules/party";
import { memberOf } from "../../rules/state";
import { battleView, ownViewOf, viewOf } from "../../rules/view";
import { CLIENT, foreignDuel, SERVER } from "./duel";

export const CONDITION_BYTES: u32 = 3;
const LONGEST_FULL_STATE: u32 = 3 + 2 * (2 + PARTY_LIMIT * CONDITION_BYTES) + MOVE_SLOTS;
const FNV_BASIS: u32 = 0x811c9dc5;
const FNV_PRIME: u32 = 0x01000193;
const HASH_MASK: u32 = 0xffffff;

const FULL_STATE: usize = memory.data(LONGEST_FULL_STATE);
const scratch = changetype<Writer>(memory.data(CURSOR_BYTES, 4));

/** A client hashes what it was told. A server does not tell how long a sleep will last. */
export function shownStatus(member: Member): u32 {
  return foreignDuel.side === SERVER ? publicStatus(member.status) : member.status;
}

export function writeCondition(writer: Writer, member: Member): Writer {
  return writer.short(member.hp).byte(shownStatus(member));
}

/** MonsterMesh raises a member's level in mid-battle without saying so. */
export function readCondition(reader: Reader, side: u32, slot: u32): void {
  mirrorCondition(side, slot, reader.short(), reader.byte());
}

/** Of the client's party. */
export function writePp(writer: Writer, slot: u32): void {
  const client = ownViewOf(CLIENT);
  const pp = slot === client.activeSlot ? client.currentPp : client.ppOf(slot);
  for (let move: u32 = 0; move < MOVE_SLOTS; move++) writer.byte(pp[move] & PP_MASK);
}

export function readPp(reader: Reader, slot: u32): void {
  mirrorPp(CLIENT, slot, bswap(reader.long()));
}

/** MonsterMesh's client knows only the turn's low byte. The zero after it is a result, which would end the battle. */
export function writeFullState(writer: Writer): Writer {
  writer.short(battleView.turn & 0xff).byte(0);
  for (let side: u32 = 0; side < 2; side++) {
    const fighter = viewOf(side);
    writer.byte(fighter.activeSlot).byte(fighter.partySize);
    for (let slot: u32 = 0; slot < fighter.partySize; slot++) writeCondition(writer, memberOf(side, slot));
  }
  writePp(writer, viewOf(CLIENT).activeSlot);
  return writer;
}

/** False, with nothing changed, unless it is as long as the full state of these two parties. */
export function readFullState(reader: Reader): bool {
  if (reader.left !== writeFullState(scratch.open(FULL_STATE, LONGEST_FULL_STATE)).length) return false;
  mirrorTurn(reader.short());
  reader.byte();
  for (let side: u32 = 0; side < 2; side++) {
    mirrorActiveSlot(side, reader.byte());
    reader.byte();
    for (let slot: u32 = 0; slot < viewOf(side).partySize; slot++) readCondition(reader, side, slot);
  }
  readPp(reader, viewOf(CLIENT).activeSlot);
  return true;
}

export function fullStateHash(): u32 {
  const length = writeFullState(scratch.open(FULL_STATE, LONGEST_FULL_STATE)).length;
  let hash = FNV_BASIS;
  for (let at: u32 = 0; at < length; at++) hash = (hash ^ load<u8>(FULL_STATE + at)) * FNV_PRIME;
  return hash & HASH_MASK;
}
