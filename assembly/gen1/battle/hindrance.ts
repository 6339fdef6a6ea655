// What can cost a fighter its action, in the order that the cartridge asks.

import { Status } from "../../battle/member";
import { Word } from "../../generated/wording";
import { roll } from "./dice";
import { hurtsItself } from "./effects/confusion";
import { blocksSelectedMove, countDownDisable } from "./effects/disable";
import { reportLine } from "./report";
import { Fighter, Volatile } from "./state";

export const HINDERING_STATUS: u32 = Status.Sleep | Status.Freeze | Status.Paralysis;
export const HINDERING_VOLATILES: u32 = Volatile.Flinched | Volatile.Recharging | Volatile.Disabled | Volatile.Confused;

const FULL_PARALYSIS_CHANCE: u32 = 63;

/** Quirk: `Invulnerable` is missing, so full paralysis during Fly or Dig leaves the user out of reach. */
const ENDED_BY_PARALYSIS: u32 = Volatile.Bide | Volatile.Thrashing | Volatile.Charging | Volatile.Trapping;

function stops(user: Fighter, line: Word): bool {
  reportLine(user, line);
  return true;
}

export function isHindered(user: Fighter, target: Fighter): bool {
  if (user.status & (Status.Sleep | Status.Freeze)) {
    user.lastUsedMove = 0;
    if (user.status & Status.Freeze) return stops(user, Word.IsFrozen);
    if (--user.status !== 0) return stops(user, Word.Sleeps);
    // Waking takes the turn.
    user.setStatus(Status.None);
    return stops(user, Word.WakesUp);
  }
  if (target.has(Volatile.Trapping)) return stops(user, Word.HeldFast);
  if (user.has(HINDERING_VOLATILES)) {
    if (user.has(Volatile.Flinched)) return stops(user, Word.Flinches);
    if (user.has(Volatile.Recharging)) {
      user.lose(Volatile.Recharging);
      return stops(user, Word.Recharges);
    }
    if (user.has(Volatile.Disabled)) countDownDisable(user);
    if (user.has(Volatile.Confused) && hurtsItself(user, target)) {
      user.lose(ENDED_BY_PARALYSIS | Volatile.Invulnerable);
      return true;
    }
    if (user.has(Volatile.Disabled) && blocksSelectedMove(user)) return true;
  }
  if (user.status & Status.Paralysis && roll() < FULL_PARALYSIS_CHANCE) {
    user.lose(ENDED_BY_PARALYSIS);
    return stops(user, Word.FullyParalyzed);
  }
  return false;
}
