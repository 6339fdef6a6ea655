/** Johto's eight gyms, the Elite Four with the Champion, Kanto's eight gyms, and Red. */
export const VENUE_COUNT: u32 = 18;

const VENUES_IN_REGION: u32 = 9;
const STEP_BITS: u32 = 3;
const STEP_MASK: u32 = 7;

function shiftOf(venue: u32): u32 {
  return STEP_BITS * (venue % VENUES_IN_REGION);
}

/** How far one ladder has been climbed, as the progress file has it. */
@unmanaged
export class Climb {
  /** A bit for each venue that was ever won. */
  cleared: u32;
  /** Three bits for each venue, the first lowest. */
  johtoSteps: u32;
  kantoSteps: u32;

  markCleared(venue: u32): void {
    this.cleared |= 1 << venue;
  }

  /** How many of a venue's trainers are beaten on this visit. */
  step(venue: u32): u32 {
    return ((venue < VENUES_IN_REGION ? this.johtoSteps : this.kantoSteps) >> shiftOf(venue)) & STEP_MASK;
  }

  setStep(venue: u32, step: u32): void {
    const change = (this.step(venue) ^ step) << shiftOf(venue);
    if (venue < VENUES_IN_REGION) this.johtoSteps ^= change;
    else this.kantoSteps ^= change;
  }
}
if (offsetof<Climb>() !== 12) ERROR("A format depends on this size");
