// For a battle that only one of two devices plays: what that one tells, and how the other's state is made to match.

import { recordEvents } from "../../battle/events";
import { MOVE_SLOTS, NEUTRAL_STAGE, TOP_STAGE } from "../../battle/member";
import { Slots } from "../../battle/slots";
import { battle, Fighter, Volatile } from "./state";
import { Field } from "./switching";

export function hasVolatile(side: u32, volatile: Volatile): bool {
  return Fighter.of(side).has(volatile);
}

/** From -6 to 6. */
export function stageOf(side: u32, stat: u32): i32 {
  return Fighter.of(side).stages[stat] - NEUTRAL_STAGE;
}

export function substituteHpOf(side: u32): u32 {
  return Fighter.of(side).substituteHp;
}

export function disabledSlotOf(side: u32): u32 {
  return Fighter.of(side).disabledSlot;
}

/** A bit for each slot, whether or not it may be chosen. */
export function movesWithPp(side: u32): u32 {
  return Slots.withPp(Fighter.of(side));
}

export function mirrorTurn(turn: u32): void {
  battle.turn = <u16>turn;
}

/** A slot that the party lacks changes nothing. */
export function mirrorActiveSlot(side: u32, slot: u32): void {
  const fighter = Fighter.of(side);
  if (slot === fighter.activeSlot || slot >= fighter.partySize) return;
  recordEvents(false);
  Field.switchTo(fighter, slot);
  recordEvents(true);
}

/** HP above the maximum raises the maximum. */
export function mirrorCondition(side: u32, slot: u32, hp: u32, status: u32): void {
  const fighter = Fighter.of(side);
  const member = fighter.member(slot);
  member.hp = <u16>hp;
  member.status = <u8>status;
  member.maxHp = max(member.maxHp, member.hp);
  const bit = (<u8>1) << (<u8>slot);
  fighter.standing = hp > 0 ? fighter.standing | bit : fighter.standing & ~bit;
}

export function mirrorPp(side: u32, slot: u32, packedPp: u32): void {
  const fighter = Fighter.of(side);
  fighter.member(slot).packedPp = packedPp;
  fighter.packedCurrentPp = fighter.packedPp;
}

/** A stage past either end stops there. */
export function mirrorStage(side: u32, stat: u32, stage: i32): void {
  Fighter.of(side).stages[stat] = min<i32>(max<i32>(stage + NEUTRAL_STAGE, 0), TOP_STAGE);
}

/** Takes the union of all that are in force. One that has just transformed takes on its foe's shape and moves. */
export function mirrorVolatiles(side: u32, volatiles: u32): void {
  const fighter = Fighter.of(side);
  const wasTransformed = fighter.has(Volatile.Transformed);
  fighter.volatiles = volatiles;
  if (wasTransformed || !fighter.has(Volatile.Transformed)) return;
  fighter.shape = fighter.foe.shape;
  fighter.packedCurrentMoves = fighter.foe.packedCurrentMoves;
}

/** Comes after `mirrorVolatiles`. */
export function mirrorDisabled(side: u32, slot: u32, isInForce: bool): void {
  Fighter.of(side).disabledSlot = <u8>slot;
  if (isInForce && slot < MOVE_SLOTS) Fighter.of(side).gain(Volatile.Disabled);
}
