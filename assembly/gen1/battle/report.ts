// Turns what the rules do into events. Status, stages and volatiles are reported by noticing that they have changed,
// so the rules need not mention them.

import { Event, EventKind, Events, pushEvent, recording } from "../../battle/events";
import { publicStatus } from "../../battle/member";
import { Word } from "../../generated/wording";
import { Conditions, Fighter, Stat, Volatile } from "./state";

/** A fighter's condition, as the events have told it so far. */
@unmanaged
class Reported {
  stages: u64;
  volatiles: u32;
  status: u32;

  @inline
  static of(fighter: Fighter): Reported {
    return changetype<Reported>(fighter === Fighter.of(0) ? REPORTED : REPORTED + offsetof<Reported>());
  }

  @inline
  copyFrom(fighter: Fighter): void {
    this.stages = fighter.packedStages;
    this.volatiles = fighter.volatiles;
    this.status = fighter.status;
  }
}

const REPORTED: usize = memory.data(2 * offsetof<Reported>(), 8);
const REPORTED_VOLATILES: u32 = ~Volatile.Flinched;

function reportChangesOf(fighter: Fighter): void {
  const reported = Reported.of(fighter);
  if (fighter.status !== reported.status) {
    const status = publicStatus(fighter.status);
    if (status !== publicStatus(reported.status)) pushEvent(EventKind.Status, fighter, status, 0, 0, 0);
  }
  for (let bits = (fighter.volatiles ^ reported.volatiles) & REPORTED_VOLATILES; bits !== 0; bits &= bits - 1) {
    const bit = ctz(bits);
    pushEvent(EventKind.Volatile, fighter, bit, (fighter.volatiles >> bit) & 1, 0, 0);
  }
  let stat: u32 = Stat.Attack;
  for (let changed = fighter.packedStages ^ reported.stages; changed !== 0; changed >>= 8, stat++) {
    if (<u8>changed !== 0) pushEvent(EventKind.StatStage, fighter, stat, 0, 0, fighter.stages[stat]);
  }
  reported.copyFrom(fighter);
}

export function reportChanges(): void {
  Conditions.changed = false;
  if (Report.differs(Fighter.of(0))) reportChangesOf(Fighter.of(0));
  if (Report.differs(Fighter.of(1))) reportChangesOf(Fighter.of(1));
}

/** Methods, so that what every turn reports costs no call. They are for use while `recording`. */
export class Report {
  @inline
  static beginStep(): void {
    Report.assumeKnown(Fighter.of(0));
    Report.assumeKnown(Fighter.of(1));
    Conditions.changed = false;
  }

  /** Takes the fighter's present condition as known. */
  @inline
  static assumeKnown(fighter: Fighter): void {
    Reported.of(fighter).copyFrom(fighter);
  }

  @inline
  static differs(fighter: Fighter): bool {
    const reported = Reported.of(fighter);
    if ((fighter.volatiles ^ reported.volatiles) | (fighter.status ^ reported.status)) return true;
    return fighter.packedStages !== reported.stages;
  }

  @inline
  static changes(): void {
    if (Conditions.changed) reportChanges();
  }

  @inline
  static line(subject: Fighter, line: Word, argument: u32 = 0): Event {
    Report.changes();
    return Events.push(EventKind.Text, subject, 0, 0, argument, line);
  }
}

/** Narrates a line of data/wording/battle.ts about `subject`. */
export function reportLine(subject: Fighter, line: Word, argument: u32 = 0): void {
  if (recording) Report.line(subject, line, argument);
}

/** Narrates a line about a member that may be on the bench. */
export function reportLineOfMember(side: Fighter, slot: u32, line: Word): void {
  if (!recording) return;
  Report.changes();
  pushEvent(EventKind.Text, side, 0, 0, 0, line).slot = slot;
}
