import { Stat } from "../../host/ts/generated/tallgrass.ts";
import { inOrderOf } from "../boundary.ts";
import { OF_THE_GENERATION, type Wording } from "../parts/wording.ts";
import { moves, species, speciesName } from "../showdown.ts";

export const wording: Wording = {
  SpeciesNames: ["-", ...species.map(speciesName)],
  MoveNames: ["-", ...moves.map(({ name }) => name)],
  TypeNames: OF_THE_GENERATION,
  ItemNames: OF_THE_GENERATION,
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
