import { Stat } from "../../host/ts/generated/tallgrass.ts";
import { inOrderOf } from "../boundary.ts";
import type { Wording } from "../parts/wording.ts";
import { moves, species, speciesName } from "../showdown.ts";
import { itemLabel } from "../tables/items.ts";
import { TYPES } from "../tables/types.ts";

export const wording: Wording = {
  SpeciesNames: ["-", ...species.map(speciesName)],
  MoveNames: ["-", ...moves.map(({ name }) => name)],
  TypeNames: TYPES,
  ItemNames: Array.from({ length: 256 }, (_, id) => itemLabel(id) ?? "?"),
  FoePrefix: "Foe ",
  WildPrefix: "Wild ",
  StatNames: inOrderOf(Stat, {
    Attack: "Attack",
    Defense: "Defense",
    Speed: "Speed",
    Special: "Special",
    Accuracy: "accuracy",
    Evasion: "evasion",
  }),
};
