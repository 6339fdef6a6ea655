import { BattleKind } from "../../battle/ending";
import { EventKind, Events, pushEvent, recording } from "../../battle/events";
import { publicStatus, Status } from "../../battle/member";
import { Word } from "../../generated/wording";
import { Species } from "../tables/species";
import { applyPenalties } from "./effects/stages";
import { Report } from "./report";
import { ALL_STAGES_NEUTRAL, battle, Conditions, Fighter, SEEN, Volatile } from "./state";

function reportArrival(fighter: Fighter): void {
  Events.push(EventKind.SendOut, fighter, fighter.species, fighter.level, fighter.maxHp, fighter.hp);
  if (fighter.status !== 0) pushEvent(EventKind.Status, fighter, publicStatus(fighter.status), 0, 0, 0);
  Report.assumeKnown(fighter);
  Report.line(fighter, battle.kind === <u8>BattleKind.Wild && fighter.side === 1 ? Word.Appears : Word.StepsUp);
}

function reportWithdrawal(fighter: Fighter): void {
  Report.line(fighter, Word.Withdrawn);
  Events.push(EventKind.Withdraw, fighter, 0, 0, 0, 0);
}

/** Inlined into a turn, once for each side, where every address is a constant. */
export class Field {
  @inline
  static sendOut(fighter: Fighter, slot: u32): void {
    fighter.copyFrom(fighter.bench(slot));
    fighter.activeSlot = <u8>slot;
    fighter.revealed |= <u8>SEEN;
    fighter.clearVolatiles();
    const species = fighter.species;
    fighter.shape = species;
    fighter.packedTypes = Species.of(species).packedTypes;
    fighter.packedCurrentMoves = fighter.packedMoves;
    fighter.packedCurrentPp = fighter.packedPp;
    const stats = fighter.packedPartyStats;
    fighter.packedUnmodified = stats;
    fighter.packedWorking = stats;
    fighter.packedStages = ALL_STAGES_NEUTRAL;
    if (fighter.status & (Status.Burn | Status.Paralysis)) applyPenalties(fighter);
    const foe = fighter.foe;
    foe.lastUsedMove = 0;
    if (foe.has(Volatile.Trapping)) foe.lose(Volatile.Trapping);
    if (recording) reportArrival(fighter);
  }

  @inline
  static switchTo(fighter: Fighter, slot: u32): void {
    if (recording && fighter.hp > 0) reportWithdrawal(fighter);
    fighter.bench(fighter.activeSlot).copyFrom(fighter);
    Field.sendOut(fighter, slot);
  }
}

/** Each side's first member with HP. */
export function sendOutLeads(): void {
  // Whatever changed last belongs to another battle.
  Conditions.changed = false;
  for (let side = 1; side >= 0; side--) Field.sendOut(Fighter.of(side), ctz<u32>(Fighter.of(side).standing));
}
