// Moves that work on the target's last move.

import { MOVE_SLOTS, PP_MASK } from "../../../battle/member";
import { MoveId } from "../../../generated/rules";
import { Word } from "../../../generated/wording";
import { Move } from "../../tables/moves";
import { Blow } from "../blow";
import { roll, rollAmong } from "../dice";
import { failAgainst, reportLine, shrugOff } from "../report";
import { Fighter, Volatile } from "../state";

/** The first slot that holds it, or -1 if there is none to work on. */
function slotOf(target: Fighter, move: u32): i32 {
  if (Blow.hasMissed || move === MoveId.None || move === MoveId.Struggle) return -1;
  for (let slot: u32 = 0; slot < MOVE_SLOTS; slot++) if (target.currentMoves[slot] === move) return slot;
  return -1;
}

export function useDisable(user: Fighter, target: Fighter): void {
  const slot = slotOf(target, target.lastUsedMove);
  // Quirk: PP Ups count as PP here.
  if (slot < 0 || target.has(Volatile.Disabled) || target.currentPp[slot] === 0) {
    failAgainst(user, target);
    return;
  }
  target.gain(Volatile.Disabled);
  target.disabledTurns = <u8>(1 + rollAmong(7, 0xfe));
  target.disabledSlot = <u8>slot;
  target.disabledMove = target.lastUsedMove;
  reportLine(target, Word.MoveDisabled, target.disabledMove);
}

export function useEncore(target: Fighter): void {
  const move: u32 = target.lastMove;
  const slot = move === MoveId.Encore || move === MoveId.MirrorMove ? -1 : slotOf(target, move);
  if (slot < 0 || target.has(Volatile.Encored) || !(target.currentPp[slot] & PP_MASK)) {
    shrugOff(target);
    return;
  }
  target.gain(Volatile.Encored);
  target.encoreTurns = <u8>(3 + (roll() & 3));
  // Quirk: otherwise the slot that it selected last goes on paying, even if that is another move's.
  if (!target.hasActed) {
    target.selectedSlot = <u8>slot;
    target.selectedMove = <u8>move;
    target.loaded.copyFrom(Move.of(move));
  }
  reportLine(target, Word.Encored);
}

export function useSpite(target: Fighter): void {
  const slot = slotOf(target, target.lastUsedMove);
  if (slot < 0 || !(target.currentPp[slot] & PP_MASK)) {
    shrugOff(target);
    return;
  }
  const lost = min(2 + (roll() & 3), target.currentPp[slot] & PP_MASK);
  target.currentPp[slot] -= lost;
  // Quirk: what a mimicked move has left becomes Mimic's own PP.
  if (!target.has(Volatile.Transformed)) target.pp[slot] = target.currentPp[slot];
  reportLine(target, Word.LosesPp, lost);
}
