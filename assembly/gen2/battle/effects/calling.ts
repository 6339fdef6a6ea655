// Moves that use another in their place.

import { knowsMove, MOVE_SLOTS, Status } from "../../../battle/member";
import { Effect, MoveId } from "../../../generated/rules";
import { Word } from "../../../generated/wording";
import { isMove, Move, MoveTrait } from "../../tables/moves";
import { roll, rollAmong } from "../dice";
import { fail, reportLine } from "../report";
import { Fighter, Volatile } from "../state";

function rollMetronome(user: Fighter): u32 {
  let move: u32;
  do move = roll();
  while (!isMove(move) || !Move.of(move).has(MoveTrait.InMetronome) || knowsMove(user.packedCurrentMoves, move));
  return move;
}

function mirroredMove(user: Fighter, target: Fighter): u32 {
  const move: u32 = target.lastUsedMove;
  // On the cartridge a called Mirror Move would mirror another for ever.
  if (move !== MoveId.None && move !== MoveId.MirrorMove && !knowsMove(user.packedCurrentMoves, move)) return move;
  reportLine(user, Word.NothingToMirror);
  return MoveId.None;
}

function moveInSleep(user: Fighter): u32 {
  let slots: u32 = 0;
  for (let slot: u32 = 0; slot < MOVE_SLOTS; slot++) {
    const move = Move.of(user.currentMoves[slot]);
    if (move.id === 0 || move.id === <u8>MoveId.SleepTalk || move.id === <u8>MoveId.Bide || move.charges) continue;
    if (!user.has(Volatile.Disabled) || move.id !== user.disabledMove) slots |= 1 << slot;
  }
  if (slots !== 0 && user.status & Status.Sleep) return user.currentMoves[rollAmong(3, slots)];
  fail(user);
  return MoveId.None;
}

/** 0 if it fails. */
export function calledMove(user: Fighter, target: Fighter): u32 {
  const effect: i32 = user.loaded.effect;
  user.forgetLastMove();
  if (effect === Effect.Metronome) return rollMetronome(user);
  return effect === Effect.MirrorMove ? mirroredMove(user, target) : moveInSleep(user);
}
