// The names in each generation's solo game.
import * as kantoAreas from "../../../data/gen1/tables/areas.ts";
import * as kanto from "../../../data/gen1/tables/trainers.ts";
import * as johtoAreas from "../../../data/gen2/tables/areas.ts";
import * as johto from "../../../data/gen2/tables/trainers.ts";
import { perGeneration } from "../library/either.ts";
import { Catalogue } from "../library/names.ts";

export interface Region {
  areas: Catalogue;
  venues: Catalogue;
}

export const regionOf: (generation: number) => Region = perGeneration((generation) => {
  const { AREAS } = generation === 1 ? kantoAreas : johtoAreas;
  const venues = generation === 1 ? [...Object.keys(kanto.GYMS), "Elite Four"] : Object.keys(johto.VENUES);
  return {
    areas: new Catalogue("area", AREAS.map(({ name }) => name).entries(), generation),
    venues: new Catalogue("gym", venues.entries(), generation),
  };
});
