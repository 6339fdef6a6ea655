// The two things that every move begins with: being named, and costing PP.

import { EventKind, pushEvent, recording } from "../../battle/events";
import { PP_MASK } from "../../battle/member";
import { Effect, MoveId } from "../../generated/rules";
import { Word } from "../../generated/wording";
import { reportLine } from "./report";
import { Fighter, Memo, Volatile } from "./state";
import { hiddenPowerType } from "./stats";

function reportMove(user: Fighter): void {
  const move = user.loaded;
  // One that has transformed has the other's DVs, which its own player must not learn.
  const isOwnType = move.effect === <u8>Effect.HiddenPower && !user.has(Volatile.Transformed);
  pushEvent(EventKind.UseMove, user, move.id, move.type, isOwnType ? hiddenPowerType(user.dvs) : move.type, 0);
  reportLine(user, Word.UsesMove, move.id);
}

function lacksPp(user: Fighter): bool {
  reportLine(user, user.loaded.lasts ? Word.NoPpToBegin : Word.NoPpLeft);
  return false;
}

export class Announcer {
  /** Paying is what shows the move to the other player. Returns whether the move goes on. */
  @inline
  static payPp(user: Fighter): bool {
    // Quirk: after a missed Beat Up the cartridge takes every move for a later blow of it, which is free.
    if (user.hasMemo(Memo.Called | Memo.OpenLoop) || user.selectedMove === <u8>MoveId.Struggle) return true;
    const slot: u32 = user.selectedSlot;
    if (!(user.currentPp[slot] & PP_MASK)) return lacksPp(user);
    user.currentPp[slot] -= 1;
    if (user.has(Volatile.Transformed)) return true;
    if (user.moves[slot] === user.selectedMove) user.revealed |= 1 << (<u8>slot);
    else if (user.moves[slot] === MoveId.Mimic) return true;
    if (user.pp[slot] & PP_MASK) user.pp[slot] -= 1;
    else lacksPp(user);
    return true;
  }

  /** A called move is nobody's last. */
  @inline
  static remember(user: Fighter): void {
    if (!user.hasMemo(Memo.Called)) user.lastMove = user.lastUsedMove = user.selectedMove;
  }

  @inline
  static announce(user: Fighter): void {
    Announcer.remember(user);
    if (recording) reportMove(user);
  }
}

export function payPp(user: Fighter): bool {
  return Announcer.payPp(user);
}
