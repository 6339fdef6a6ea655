import { routeTrainers } from "../../league.ts";
import type { Wording } from "../../parts/wording.ts";
import { typeMark } from "../../type-marks.ts";
import { AREAS } from "../tables/areas.ts";
import { itemLabel } from "../tables/items.ts";
import { KNOWN_ROMS } from "../tables/roms.ts";
import { RIVAL_BATTLES, ROUTES } from "../tables/routes.ts";
import { ALL_TRAINERS, GYMS } from "../tables/trainers.ts";
import { TYPES } from "../tables/types.ts";

export const wording: Wording = {
  TypeNames: TYPES,
  TypeMarks: TYPES.map(typeMark),
  ItemNames: Array.from({ length: 256 }, (_, id) => itemLabel(id) ?? "?"),
  TrainerNames: [...ALL_TRAINERS, ...routeTrainers(RIVAL_BATTLES, ROUTES)].map(([name]) => name),
  VenueNames: [...Object.keys(GYMS).map((town) => `${town} Gym`), "Elite Four"],
  AreaNames: AREAS.map(({ name }) => name),
  PictureSources: ["Built in", ...KNOWN_ROMS.map(({ name }) => name)],
};
