// Moves that give their user another move, type or shape.

import { BattleKind } from "../../../battle/ending";
import { EventKind, pushEvent, recording } from "../../../battle/events";
import { knowsMove, MOVE_SLOTS } from "../../../battle/member";
import { MoveId, Type } from "../../../generated/rules";
import { Word } from "../../../generated/wording";
import { Move } from "../../tables/moves";
import { cartridgeType } from "../../tables/species";
import { Blow, FULL_EFFECT } from "../blow";
import { roll, rollAmong } from "../dice";
import { quartersAgainst } from "../matchup";
import { fail, failAgainst, reportLine } from "../report";
import { battle, Fighter, OUT_OF_SIGHT, Stat, Volatile } from "../state";

const BORROWED_PP: u32 = 5;

/** The last slot that holds the move in use, or -1 if the target's last move cannot go there. */
function slotForCopy(user: Fighter, target: Fighter): i32 {
  const move: u32 = target.lastUsedMove;
  if (move === MoveId.None || move === MoveId.Struggle || knowsMove(user.packedCurrentMoves, move)) return -1;
  let slot: i32 = MOVE_SLOTS - 1;
  while (slot >= 0 && user.currentMoves[slot] !== user.loaded.id) slot--;
  return slot;
}

export function useMimic(user: Fighter, target: Fighter): void {
  user.forgetLastMove();
  const slot = slotForCopy(user, target);
  if (slot < 0 || Blow.hasMissed || target.has(OUT_OF_SIGHT)) {
    failAgainst(user, target);
    return;
  }
  user.currentMoves[slot] = target.lastUsedMove;
  user.currentPp[slot] = BORROWED_PP;
  reportLine(user, Word.Mimics, target.lastUsedMove);
}

export function useSketch(user: Fighter, target: Fighter): void {
  user.forgetLastMove();
  const slot = slotForCopy(user, target);
  if (battle.kind === <u8>BattleKind.Link) reportLine(user, Word.NothingHappens);
  else if (slot < 0 || target.has(Volatile.Substitute | Volatile.Transformed)) reportLine(target, Word.ShrugsOff);
  else {
    const move = Move.of(target.lastUsedMove);
    user.currentMoves[slot] = move.id;
    user.currentPp[slot] = move.pp;
    // The cartridge lets a borrowed Sketch overwrite whichever of the user's own moves is in that slot.
    if (user.moves[slot] === MoveId.Sketch) {
      user.moves[slot] = move.id;
      user.pp[slot] = move.pp;
    }
    reportLine(user, Word.Sketches, move.id);
  }
}

export function useTransform(user: Fighter, target: Fighter): void {
  user.forgetLastMove();
  if (target.has(Volatile.Transformed | OUT_OF_SIGHT)) {
    fail(user);
    return;
  }
  user.gain(Volatile.Transformed);
  user.lose(Volatile.Disabled);
  user.shape = target.shape;
  user.packedTypes = target.packedTypes;
  user.currentDvs = target.currentDvs;
  user.packedStages = target.packedStages;
  for (let stat: u32 = Stat.Attack; stat < <u32>Stat.Accuracy; stat++) {
    user.working[stat] = target.working[stat];
    user.unmodified[stat] = target.unmodified[stat];
  }
  user.packedCurrentMoves = target.packedCurrentMoves;
  for (let slot: u32 = 0; slot < MOVE_SLOTS; slot++) {
    const move = user.currentMoves[slot];
    user.currentPp[slot] = move === MoveId.None ? 0 : move === MoveId.Sketch ? 1 : BORROWED_PP;
  }
  user.selectedSlot = 0;
  if (recording) pushEvent(EventKind.Transform, user, user.shape, 0, 0, 0);
  reportLine(user, Word.Transforms, user.shape);
}

function reportType(user: Fighter): void {
  reportLine(user, Word.Converts, Word.TypeNames + user.type1);
}

export function useConversion(user: Fighter): void {
  let slots: u32 = 0;
  for (let slot: u32 = 0; slot < MOVE_SLOTS; slot++) {
    const move = Move.of(user.currentMoves[slot]);
    if (move.id !== 0 && move.type !== <u8>Type.Curse && !user.isType(move.type)) slots |= 1 << slot;
  }
  if (slots === 0) {
    fail(user);
    return;
  }
  user.type1 = user.type2 = Move.of(user.currentMoves[rollAmong(3, slots)]).type;
  reportType(user);
}

/** Rolls one of the cartridge's numbers for a type. */
function rollType(): u32 {
  const gap = cartridgeType(Type.Fire) - Type.Fire;
  while (true) {
    const number = roll() & 31;
    if (number <= <u32>Type.Steel) return number;
    if (number >= gap + Type.Fire && number <= gap + Type.Dark) return number - gap;
  }
}

export function useConversion2(user: Fighter, target: Fighter): void {
  const last = Move.of(target.lastUsedMove);
  if (Blow.hasMissed || last.id === 0 || last.type === <u8>Type.Curse) {
    failAgainst(user, target);
    return;
  }
  do user.type1 = user.type2 = <u8>rollType();
  while (quartersAgainst(last.type, user) >= FULL_EFFECT);
  reportType(user);
}
