import { EvolutionMethod } from "../../../host/ts/generated/gen2/trainer.ts";
import { inOrderOf } from "../../boundary.ts";
import type { Wording } from "../../parts/wording.ts";

export const wording: Wording = {
  AndTime: " {word}",
  EvolutionWays: inOrderOf(EvolutionMethod, {
    Stone: "{item}",
    Trade: "trade + {item}",
    Level: "L{number}",
    MoreAttack: "L{number}, Atk > Def",
    MoreDefense: "L{number}, Atk < Def",
    EqualStats: "L{number}, Atk = Def",
    Happiness: "by happiness",
    HappinessByDay: "happiness, by day",
    HappinessByNight: "happiness, at night",
  }),
};
