// Attacks that take more than one turn: charging, thrashing and trapping.

import { DamageSource } from "../../../battle/events";
import { MoveId } from "../../../generated/rules";
import { Word } from "../../../generated/wording";
import { attack, landUntyped } from "../attack";
import { roll, rollHits } from "../dice";
import { reportLine } from "../report";
import { Fighter, Volatile } from "../state";
import { startConfusion } from "./confusion";

export function beginCharge(user: Fighter): void {
  const move: u32 = user.loaded.id;
  const hides = move === MoveId.Fly || move === MoveId.Dig;
  user.gain(hides ? Volatile.Charging | Volatile.Invulnerable : Volatile.Charging);
  reportLine(user, hides ? Word.Hides : Word.Charges, move);
}

export function beginThrash(user: Fighter): void {
  user.gain(Volatile.Thrashing);
  user.turnsLeft = <u8>(2 + (roll() & 1));
}

export function continueThrash(user: Fighter, target: Fighter): void {
  reportLine(user, Word.Thrashes);
  if (--user.turnsLeft === 0) {
    user.lose(Volatile.Thrashing);
    startConfusion(user);
  }
  attack(user, target);
}

/** Quirk: the target's recharge is cancelled before the trap is known to hit. */
export function beginTrap(user: Fighter, target: Fighter): void {
  target.lose(Volatile.Recharging);
  user.gain(Volatile.Trapping);
  user.turnsLeft = <u8>(rollHits() - 1);
}

/** Deals the last damage again, whatever has become of it. The hold itself ends with the turn. */
export function continueTrap(user: Fighter, target: Fighter): void {
  reportLine(user, Word.KeepsHold);
  user.turnsLeft--;
  landUntyped(user, target, false, DamageSource.Trap);
}
