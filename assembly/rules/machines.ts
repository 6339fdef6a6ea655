// What TMs and HMs teach, and to whom, in the open save's game.
import { differsInThisGame } from "../gen1/growth/changes";
import { isSpecies } from "../gen1/tables/species";
import {
  FIRST_MACHINE,
  MACHINE_SPAN,
  PUPIL_BYTES,
  PUPILS,
  TEACHABLE_COUNT,
  TEACHABLE_MOVES,
} from "../generated/machines";
import { packRead } from "../platform";

const PUPIL_BYTE: usize = memory.data(1);

/** 0 for any other item. */
export function moveOfMachine(item: u32): u32 {
  return item - FIRST_MACHINE < MACHINE_SPAN ? load<u8>(TEACHABLE_MOVES + item - FIRST_MACHINE) : 0;
}

/** Only Crystal has a tutor. */
export function moveOfTutor(index: u32): u32 {
  return load<u8>(TEACHABLE_MOVES + MACHINE_SPAN + min(index, TEACHABLE_COUNT - MACHINE_SPAN - 1));
}

/** Whether a TM, an HM or the tutor can teach it the move. */
export function canBeTaught(species: u32, move: u32): bool {
  let index: u32 = 0;
  while (index < TEACHABLE_COUNT && load<u8>(TEACHABLE_MOVES + index) !== move) index++;
  if (index === TEACHABLE_COUNT || !isSpecies(species)) return false;
  packRead(PUPILS + (species - 1) * PUPIL_BYTES + (index >> 3), PUPIL_BYTE, 1);
  return ((<u32>load<u8>(PUPIL_BYTE) >> (index & 7)) & 1) !== <u32>differsInThisGame(species, move);
}
