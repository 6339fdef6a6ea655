// Happiness only ever rises here: fainting and bitter medicine cost none.
import { Occasion } from "../../battle/occasion";
import { party } from "../../save/rosters";

const MOST_HAPPINESS: u32 = 255;
/** For each `Occasion`, the gain below 100, below 200 and from there on. */
const GAINS: StaticArray<u8> = [5, 3, 2, 1, 1, 0, 3, 2, 1, 1, 1, 1, 5, 3, 2, 1, 1, 0, 0, 0, 0];

export function gainHappiness(slot: u32, occasion: Occasion): void {
  const record = party.record(slot);
  const before: u32 = record.happiness;
  record.happiness = min(before + GAINS[3 * occasion + before / 100], MOST_HAPPINESS);
}
