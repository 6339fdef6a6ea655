// The ways onto the field.

import { BattleKind } from "../../battle/ending";
import { DamageSource, EventKind, pushEvent, recording } from "../../battle/events";
import { PARTY_LIMIT, Status } from "../../battle/member";
import { ItemId, Type } from "../../generated/rules";
import { Word } from "../../generated/wording";
import { Species } from "../tables/species";
import { applyPenalties, applyStages } from "./effects/stages";
import { loseShare, Share } from "./health";
import { Held } from "./held-items";
import { assumeUntouched, Report, reportLine } from "./report";
import { ALL_STAGES_NEUTRAL, battle, Fighter, SEEN, Volatile } from "./state";

/** Nightmare stays only if the newcomer sleeps. */
const NOT_PASSED: u32 =
  Volatile.Disabled | Volatile.InLove | Volatile.Transformed | Volatile.Encored | Volatile.Wrapped;

function reportArrival(fighter: Fighter, line: Word): void {
  pushEvent(EventKind.SendOut, fighter, fighter.species, fighter.level, fighter.maxHp, fighter.hp);
  assumeUntouched(fighter);
  reportLine(fighter, line);
}

/** Methods, so that they are inlined. */
class Field {
  @inline
  static withdraw(fighter: Fighter): void {
    if (recording && (fighter.standing >> fighter.activeSlot) & 1) pushEvent(EventKind.Withdraw, fighter, 0, 0, 0, 0);
    // One that Spikes felled after a turn's last test can leave without ever being seen to faint.
    if (fighter.hp === 0) {
      fighter.standing &= ~(1 << fighter.activeSlot);
      fighter.status = <u8>Status.None;
    }
    fighter.bench(fighter.activeSlot).copyFrom(fighter);
  }

  /** All that the newcomer brings along, however it comes. */
  @inline
  static install(fighter: Fighter, slot: u32): void {
    fighter.copyFrom(fighter.bench(slot));
    const species = fighter.species;
    fighter.activeSlot = <u8>slot;
    fighter.revealed |= <u8>SEEN;
    fighter.shape = species;
    fighter.packedTypes = Species.of(species).packedTypes;
    fighter.packedCurrentMoves = fighter.packedMoves;
    fighter.packedCurrentPp = fighter.packedPp;
    fighter.currentDvs = fighter.dvs;
    fighter.resetStats();
    fighter.selectedMove = fighter.selectedSlot = 0;
    fighter.packedLoaded = 0;
    if (fighter.item === <u8>ItemId.AmuletCoin && fighter.side === 0 && battle.kind !== <u8>BattleKind.Link) {
      battle.hasAmuletCoin = true;
    }
  }

  @inline
  static arrive(fighter: Fighter, line: Word): void {
    if (recording) reportArrival(fighter, line);
    if (fighter.spikes !== 0 && !fighter.isType(Type.Flying)) {
      loseShare(fighter, Share.Eighth, DamageSource.Spikes, Word.HurtBySpikes);
    }
  }
}

export function switchTo(fighter: Fighter, slot: u32, line: Word): void {
  if (fighter.activeSlot !== <u8>PARTY_LIMIT) Field.withdraw(fighter);
  Field.install(fighter, slot);
  fighter.clearVolatiles();
  fighter.packedStages = ALL_STAGES_NEUTRAL;
  if (fighter.status & (Status.Burn | Status.Paralysis)) applyPenalties(fighter, fighter.status);
  fighter.foe.loseSightOfFoe();
  Field.arrive(fighter, line);
}

/** Each side's first member with HP. */
export function sendOutLeads(): void {
  Report.beginStep();
  for (let side = 1; side >= 0; side--) {
    const isWild = battle.kind === <u8>BattleKind.Wild && side === 1;
    switchTo(Fighter.of(side), ctz<u32>(Fighter.of(side).standing), isWild ? Word.Appears : Word.StepsUp);
  }
  Held.triggerBerserkGenes();
}

export function passBaton(fighter: Fighter, slot: u32): void {
  Field.withdraw(fighter);
  Field.install(fighter, slot);
  // Quirk: the newcomer's burn or paralysis does not weaken it until its stats are next worked out.
  applyStages(fighter);
  fighter.lose(fighter.status & Status.Sleep ? NOT_PASSED : NOT_PASSED | Volatile.Nightmare);
  fighter.foe.lose(Volatile.InLove | Volatile.Wrapped);
  fighter.lastMove = fighter.lastUsedMove = fighter.foe.lastUsedMove = 0;
  Field.arrive(fighter, Word.StepsUp);
}
