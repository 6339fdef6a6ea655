import { TYPE_CHART } from "../../generated/rules";
import { Species } from "./species";

export function baseStatOf(species: u32, stat: u32): u32 {
  return Species.of(species).baseStats[stat];
}

/** What an attack's type makes of one of the defender's, in halves. */
export function matchupOf(type: u32, defender: u32): u32 {
  const row: u32 = load<u8>(TYPE_CHART + (type << 4) + defender);
  return row === 0 ? 2 : row & 0x0f;
}
