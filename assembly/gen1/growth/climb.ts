import { Bytes } from "../../core/arrays";

/** Eight gyms, then the Elite Four with the Champion. */
export const VENUE_COUNT: u32 = 9;

/** How far one ladder has been climbed, as the progress file has it. A byte for each venue follows. */
@unmanaged
export class Climb {
  /** A bit for each venue that was ever won. */
  cleared: u16;

  @inline
  markCleared(venue: u32): void {
    this.cleared |= <u16>((<u32>1) << venue);
  }

  /** How many of a venue's trainers are beaten on this visit. */
  @inline
  step(venue: u32): u32 {
    return this.steps[venue];
  }

  @inline
  setStep(venue: u32, step: u32): void {
    this.steps[venue] = step;
  }

  @inline
  private get steps(): Bytes {
    return changetype<Bytes>(changetype<usize>(this) + offsetof<Climb>());
  }
}
if (offsetof<Climb>() !== 2) ERROR("A format depends on this size");
