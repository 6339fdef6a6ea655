// The clauses that players may agree on. No cartridge has them, and every generation plays them alike.
import { Status } from "./member";
import { Refusal, refuse } from "./refusal";

export const enum Clause {
  /** Nobody is put to sleep while one of its party still sleeps from a move of the other side's. */
  Sleep = 1,
  /** Nobody is frozen while one of its party is. */
  Freeze = 2,
  /** No party has a species twice. */
  Species = 4,
}
export const CLAUSE_COUNT: u32 = 3;

/** A part of a battle's state. It stays zero in a battle without clauses. */
@unmanaged
export class Clauses {
  /** Bits of `Clause`. */
  agreed: u8;
  /** The slot, from 1, of the member that the other side last put to sleep, unless it has rested since. */
  firstSleeper: u8;
  secondSleeper: u8;

  @inline
  has(clause: Clause): bool {
    return (this.agreed & clause) !== 0;
  }

  @inline
  private sleeperOf(side: u32): usize {
    return changetype<usize>(this) + offsetof<Clauses>("firstSleeper") + side;
  }

  /** Ask just before a move puts its target to sleep. Unless the answer is yes, that must then happen. */
  barsSleep<Fighter>(target: Fighter): bool {
    const sleeper: u32 = load<u8>(this.sleeperOf(target.side));
    if (sleeper > 0 && target.member(sleeper - 1).status & Status.Sleep) return true;
    if (this.has(Clause.Sleep)) store<u8>(this.sleeperOf(target.side), target.activeSlot + 1);
    return false;
  }

  @inline
  noteRest<Fighter>(user: Fighter): void {
    if (load<u8>(this.sleeperOf(user.side)) === user.activeSlot + 1) store<u8>(this.sleeperOf(user.side), 0);
  }

  barsFreeze<Fighter>(target: Fighter): bool {
    let statuses: u32 = 0;
    for (let slot: u32 = 0; slot < target.partySize; slot++) statuses |= target.member(slot).status;
    return this.has(Clause.Freeze) && (statuses & Status.Freeze) !== 0;
  }
}
if (offsetof<Clauses>() !== 3) ERROR("A format depends on this size");

/** Whether a species may join the first `size` members of a party. */
export function refusalOfNewcomer<Party>(agreed: u32, party: Party, size: u32, species: u32): Refusal {
  while (agreed & Clause.Species && size-- > 0) {
    if (party.member(size).species === <u8>species) return refuse(Refusal.SpeciesClause, species);
  }
  return Refusal.None;
}
