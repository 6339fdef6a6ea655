import { sameBytes } from "../../core/bytes";
import { SpeciesId } from "../../generated/rules";
import { trainerId } from "../../save/player";
import { Roster } from "../../save/roster";
import { party } from "../../save/rosters";
import { cartridge, HEAD } from "./draft";

const PIKACHU_NAME_BYTES: u32 = 5;

/** Whether it is Yellow's own Pikachu, which refuses the Thunder Stone and gains friendship. */
export function isStarterPikachu(slot: u32, roster: Roster = party): bool {
  const record = roster.record(slot);
  if (!cartridge.isYellow || record.trainerId !== trainerId() || record.species !== SpeciesId.Pikachu) return false;
  return sameBytes(roster.trainerName(slot), HEAD, PIKACHU_NAME_BYTES);
}
