// Poison, burn and Leech Seed, which a fighter suffers straight after its own action.

import { DamageSource } from "../../battle/events";
import { Status } from "../../battle/member";
import { Word } from "../../generated/wording";
import { heal, hurt } from "./health";
import { reportLine } from "./report";
import { Fighter, Volatile } from "./state";

/** Quirk: Toxic's counter grows with, and multiplies, Leech Seed and a later burn too. */
function tick(fighter: Fighter): u32 {
  // The cartridge keeps only a byte of the quarter, which shows on edited stats.
  const sixteenth = max<u32>(((fighter.maxHp >> 2) & 0xff) >> 2, 1);
  return fighter.has(Volatile.Toxic) ? sixteenth * ++fighter.toxicCounter : sixteenth;
}

export function takeResidualDamage(fighter: Fighter, foe: Fighter): void {
  if (fighter.status & (Status.Poison | Status.Burn)) {
    reportLine(fighter, fighter.status & Status.Burn ? Word.HurtByBurn : Word.HurtByPoison);
    hurt(fighter, tick(fighter), DamageSource.Status);
  }
  if (fighter.has(Volatile.Seeded)) {
    // Quirk: the other side gains the whole amount, even if there was less to take.
    const amount = tick(fighter);
    hurt(fighter, amount, DamageSource.LeechSeed);
    heal(foe, foe.activeSlot, amount);
    reportLine(fighter, Word.HurtBySeed);
  }
}
