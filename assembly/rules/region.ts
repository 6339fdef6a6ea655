// The starters, trainers and wild creatures of the solo game.
import { AREA_ORDER, FIRST_TRAINERS } from "../generated/league";

export {
  addStarterGifts,
  badgeWord,
  championVariant,
  STARTER_COUNT,
  starterChoice,
  starterSpecies,
  venuesWonOnCartridge,
} from "../gen1/growth/career";
export { Climb, VENUE_COUNT } from "../gen1/growth/climb";
export { Area, ListedMember, setScene, TIME_COUNT, Trainer } from "../gen1/tables/league";
export { AREA_COUNT, ENCOUNTER_COUNT, TYPE_COLOURS } from "../generated/league";

/** The number of a venue's first trainer. */
export function firstTrainerOf(venue: u32): u32 {
  return load<u8>(FIRST_TRAINERS + venue);
}

/** The area that is listed at this place, since they are listed in the order that they open. */
export function areaInOrder(place: u32): u32 {
  return load<u8>(AREA_ORDER + place);
}
