import { sameBytes } from "../../core/bytes";
import { SpeciesId } from "../../generated/rules";
import { isTraded } from "../../save/members";
import { party } from "../../save/rosters";
import { cartridge, HEAD } from "./draft";

const PIKACHU_NAME_BYTES: u32 = 5;

/** Whether it is Yellow's own Pikachu, which refuses the Thunder Stone and gains friendship. */
export function isStarterPikachu(slot: u32): bool {
  if (!cartridge.isYellow || isTraded(slot) || party.record(slot).species !== SpeciesId.Pikachu) return false;
  return sameBytes(party.trainerName(slot), HEAD, PIKACHU_NAME_BYTES);
}
