// A fighter's action: going on with a move that lasts several turns, or beginning the selected one.

import { EventKind, Events, recording } from "../../battle/events";
import { Effect, MoveId } from "../../generated/rules";
import { Word } from "../../generated/wording";
import { Move } from "../tables/moves";
import { attack } from "./attack";
import { continueBide } from "./effects/bide";
import { beginCharge, beginThrash, beginTrap, continueThrash, continueTrap } from "./effects/multi-turn";
import { HINDERING_STATUS, HINDERING_VOLATILES, isHindered } from "./hindrance";
import { Report } from "./report";
import { Fighter, NOTHING_SELECTED, Volatile } from "./state";
import { useStatusMove } from "./status-moves";

const CONTINUING: u32 = Volatile.Bide | Volatile.Thrashing | Volatile.Trapping | Volatile.Rage | Volatile.Charging;

export class Mover {
  /** Inlined into a turn, where every address is a constant. */
  @inline
  static act(user: Fighter, target: Fighter): void {
    const selected: u32 = user.selectedMove;
    if (selected === NOTHING_SELECTED) return;
    if (user.status & HINDERING_STATUS || user.has(HINDERING_VOLATILES) || target.has(Volatile.Trapping)) {
      if (isHindered(user, target)) return;
    }
    if (user.has(CONTINUING)) {
      continueMove(user, target);
    } else if (selected !== MoveId.None) {
      const slot: u32 = user.selectedSlot;
      if (user.moves[slot] === selected) user.revealed |= 1 << (<u8>slot);
      useMove(user, target, selected);
    }
  }

  @inline
  static announce(user: Fighter, move: u32): void {
    user.lastUsedMove = <u8>move;
    if (!recording) return;
    Events.push(EventKind.UseMove, user, move, 0, 0, 0);
    Report.line(user, Word.UsesMove, move);
  }
}

function continueMove(user: Fighter, target: Fighter): void {
  if (user.has(Volatile.Bide)) continueBide(user, target);
  else if (user.has(Volatile.Thrashing)) continueThrash(user, target);
  else if (user.has(Volatile.Trapping)) continueTrap(user, target);
  else if (user.has(Volatile.Charging)) useMove(user, target, user.selectedMove);
  else {
    // Quirk: Rage is not loaded again, so it keeps the accuracy that stages left it and a confused blow's power.
    Mover.announce(user, MoveId.Rage);
    attack(user, target);
  }
}

export function useMove(user: Fighter, target: Fighter, id: u32): void {
  const move = user.loaded;
  move.copyFrom(Move.of(id));
  const effect: i32 = move.effect;
  if (effect === Effect.Charge) {
    if (!user.has(Volatile.Charging)) {
      beginCharge(user);
      return;
    }
    user.lose(Volatile.Charging | Volatile.Invulnerable);
  }

  Mover.announce(user, id);
  if (id !== MoveId.Struggle) {
    // Quirk: a move forced at 0 PP wraps the byte, borrowing from the PP Ups.
    const slot: u32 = user.selectedSlot;
    user.currentPp[slot] -= 1;
    if (!user.has(Volatile.Transformed)) user.pp[slot] -= 1;
  }

  if (!move.isAttack) {
    useStatusMove(user, target);
    return;
  }
  if (effect === Effect.Thrash) beginThrash(user);
  else if (effect === Effect.Trap) beginTrap(user, target);
  attack(user, target);
}
