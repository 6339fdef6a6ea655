// What saps a fighter right after its own action.

import { DamageSource } from "../../battle/events";
import { Status } from "../../battle/member";
import { Word } from "../../generated/wording";
import { hurt, loseShare, restore, Share, shareOf } from "./health";
import { reportLine } from "./report";
import { Fighter, Volatile } from "./state";

export const SAPPING_VOLATILES: u32 = Volatile.Seeded | Volatile.Nightmare | Volatile.Cursed;

function sufferStatus(fighter: Fighter): void {
  let amount = shareOf(fighter, Share.Eighth);
  // Quirk: Toxic's count outlasts Heal Bell and Baton Pass, and then worsens any poison or burn.
  if (fighter.has(Volatile.Toxic)) {
    amount = shareOf(fighter, Share.Sixteenth) * (<u32>fighter.toxicCounter + 1);
    fighter.toxicCounter++;
  }
  hurt(fighter, amount, DamageSource.Status);
  reportLine(fighter, fighter.status & Status.Burn ? Word.HurtByBurn : Word.HurtByPoison);
}

export function takeResidualDamage(fighter: Fighter, foe: Fighter): void {
  if (fighter.hp !== 0 && fighter.status & (Status.Poison | Status.Burn)) sufferStatus(fighter);
  if (fighter.hp !== 0 && fighter.has(Volatile.Seeded)) {
    restore(foe, hurt(fighter, shareOf(fighter, Share.Eighth), DamageSource.LeechSeed));
    reportLine(fighter, Word.HurtBySeed);
  }
  if (fighter.hp !== 0 && fighter.has(Volatile.Nightmare)) {
    loseShare(fighter, Share.Quarter, DamageSource.Nightmare, Word.HurtByNightmare);
  }
  if (fighter.hp !== 0 && fighter.has(Volatile.Cursed)) {
    loseShare(fighter, Share.Quarter, DamageSource.Curse, Word.HurtByCurse);
  }
}
