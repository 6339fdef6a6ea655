// Events about conditions are not pushed where a rule changes them: each line is preceded by whatever has changed.

import { EventKind, ItemChange, pushEvent, recording } from "../../battle/events";
import { publicStatus } from "../../battle/member";
import { Word } from "../../generated/wording";
import { ALL_STAGES_NEUTRAL, Fighter, ITEM_SHOWN, Stat, Volatile } from "./state";

/** A fighter's condition, as the events have told it so far. */
@unmanaged
class Told {
  stages: u64;
  volatiles: u32;
  status: u16;
  /** Volatiles whose change would give away a move that is yet to be made. */
  withheld: u16;

  @inline
  static of(fighter: Fighter): Told {
    return changetype<Told>(TOLD + fighter.side * offsetof<Told>());
  }
}

const TOLD: usize = memory.data(2 * offsetof<Told>(), 8);

/** Takes the fighter's present condition as known. */
export function assumeKnown(fighter: Fighter): void {
  const told = Told.of(fighter);
  told.stages = fighter.packedStages;
  told.volatiles = fighter.publicVolatiles;
  told.status = <u16>publicStatus(fighter.status);
  told.withheld = 0;
}

/** Whoever is sent out is taken to be untouched until the events say otherwise. */
export function assumeUntouched(fighter: Fighter): void {
  const told = Told.of(fighter);
  told.stages = ALL_STAGES_NEUTRAL;
  told.volatiles = 0;
  told.status = told.withheld = 0;
}

/** Choosing any other move ends Rage at once, which the other side must not learn before the move is made. */
export function withholdRage(fighter: Fighter, isWithheld: bool): void {
  Told.of(fighter).withheld = isWithheld ? <u16>Volatile.Rage : 0;
}

function reportChangesOf(fighter: Fighter): void {
  const told = Told.of(fighter);
  const status = publicStatus(fighter.status);
  if (status !== told.status) pushEvent(EventKind.Status, fighter, status, 0, 0, 0);
  told.status = <u16>status;
  let bits = (fighter.publicVolatiles ^ told.volatiles) & ~(<u32>told.withheld);
  for (told.volatiles ^= bits; bits !== 0; bits &= bits - 1) {
    pushEvent(EventKind.Volatile, fighter, ctz(bits), (told.volatiles >> ctz(bits)) & 1, 0, 0);
  }
  let stat: u32 = Stat.Attack;
  for (let changed = fighter.packedStages ^ told.stages; changed !== 0; changed >>= 8, stat++) {
    if (<u8>changed !== 0) pushEvent(EventKind.StatStage, fighter, stat, 0, 0, fighter.stages[stat]);
  }
  told.stages = fighter.packedStages;
}

export function reportChanges(): void {
  if (Report.mayDiffer(Fighter.of(0))) reportChangesOf(Fighter.of(0));
  if (Report.mayDiffer(Fighter.of(1))) reportChangesOf(Fighter.of(1));
}

/** Methods, so that what every turn reports costs no call. They are for use while `recording`. */
export class Report {
  @inline
  static beginStep(): void {
    assumeKnown(Fighter.of(0));
    assumeKnown(Fighter.of(1));
  }

  @inline
  static mayDiffer(fighter: Fighter): bool {
    const told = Told.of(fighter);
    if ((fighter.publicVolatiles ^ told.volatiles) | (fighter.status ^ told.status)) return true;
    return fighter.packedStages !== told.stages;
  }
}

/** Narrates a line about a member that may be on the bench. */
export function reportLineOfMember(side: Fighter, slot: u32, line: Word, argument: u32 = 0): void {
  if (!recording) return;
  reportChanges();
  pushEvent(EventKind.Text, side, 0, 0, argument, line).slot = slot;
}

/** Narrates a line of data/wording/battle.ts or data/gen2/wording/battle.ts about `subject`. */
export function reportLine(subject: Fighter, line: Word, argument: u32 = 0): void {
  if (recording) reportLineOfMember(subject, subject.activeSlot, line, argument);
}

export function fail(user: Fighter): void {
  reportLine(user, Word.Fails);
}

/** A failure that the cartridge words otherwise against Protect. */
export function failAgainst(user: Fighter, target: Fighter): void {
  reportLine(user, target.has(Volatile.Protect) ? Word.FailsOnGuard : Word.Fails);
}

export function shrugOff(target: Fighter): void {
  reportLine(target, target.has(Volatile.Protect) ? Word.GuardHolds : Word.ShrugsOff);
}

/** Makes the held item known to both players, and returns it. */
export function showItem(holder: Fighter, change: ItemChange): u32 {
  const item: u32 = holder.item;
  holder.revealed |= <u8>ITEM_SHOWN;
  if (change === ItemChange.UsedUp || change === ItemChange.Lost) holder.item = 0;
  if (recording) pushEvent(EventKind.HeldItem, holder, item, change, 0, 0);
  return item;
}
