// Where a species lives. Finding out reads every area, so it is done once and kept.

import { AREA_COUNT, Area, areaInOrder, ENCOUNTER_COUNT, TIME_COUNT } from "../rules/region";

@unmanaged
export class Habitat {
  area: u8;
  lowestLevel: u8;
  highestLevel: u8;
  /** A bit for each `TimeOfDay` at which it is met. */
  times: u8;

  /** Of the last `findHabitats`. */
  static at(index: u32): Habitat {
    return changetype<Habitat>(HABITATS + index * offsetof<Habitat>());
  }
}

const HABITATS: usize = memory.data(AREA_COUNT * offsetof<Habitat>());

function survey(habitat: Habitat, species: u32, time: u32): void {
  const table = Area.of(habitat.area, time);
  for (let index: u32 = 0; index < ENCOUNTER_COUNT; index++) {
    const encounter = table.encounter(index);
    if (encounter.species !== species) continue;
    habitat.lowestLevel = min(habitat.lowestLevel, encounter.level);
    habitat.highestLevel = max(habitat.highestLevel, encounter.level);
    habitat.times |= <u8>((<u32>1) << time);
  }
}

/** Lists them in the order that they open, and returns how many there are. */
export function findHabitats(species: u32): u32 {
  let count: u32 = 0;
  for (let place: u32 = 0; place < AREA_COUNT; place++) {
    const habitat = Habitat.at(count);
    habitat.area = <u8>areaInOrder(place);
    habitat.lowestLevel = u8.MAX_VALUE;
    habitat.highestLevel = habitat.times = 0;
    for (let time: u32 = 0; time < TIME_COUNT; time++) survey(habitat, species, time);
    count += <u32>(habitat.times !== 0);
  }
  return count;
}
