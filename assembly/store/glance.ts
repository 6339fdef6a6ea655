// A look at a file that leaves the open save alone: enough to tell one save, or one backup, from another.
import { blame, StoreError } from "./error";

export const GLANCE_BYTES: i32 = 20;

@unmanaged
export class Glance {
  /** A `StoreError`. Unless it is `None` or `OtherGeneration`, the fields after `culprit` mean nothing. */
  verdict: u8;
  culprit: u8;
  isJapanese: bool;
  badges: u8;
  hours: u16;
  minutes: u8;
  /** 0 in a save of the other generation. */
  leadSpecies: u8;
  leadLevel: u8;
  // Then the player's name.

  /** The verdict, ready for `explainError`. */
  get error(): StoreError {
    blame(this.culprit);
    return this.verdict;
  }

  get name(): usize {
    return changetype<usize>(this) + offsetof<Glance>();
  }
}
