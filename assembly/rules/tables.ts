// Facts about species and moves.
export {
  accuracyOfMove,
  canMiss,
  forceOfMove,
  MOVE_COUNT,
  maxPp,
  powerOfMove,
  refilledPp,
  typeOfMove,
} from "../gen1/tables/moves";
export {
  firstTypeOf,
  indexOfSpecies,
  isSpecies,
  SPECIES_COUNT,
  secondTypeOf,
  speciesOfIndex,
} from "../gen1/tables/species";
