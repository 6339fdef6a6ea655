import { Stat } from "../../../host/ts/generated/gen2/battle.ts";
import { inOrderOf } from "../../boundary.ts";
import type { Wording } from "../../parts/wording.ts";
import { typeMark } from "../../type-marks.ts";
import { itemLabel } from "../tables/items.ts";
import { TYPE_LABELS } from "../tables/types.ts";

export const wording: Wording = {
  TypeNames: TYPE_LABELS,
  TypeMarks: TYPE_LABELS.map(typeMark),
  ItemNames: Array.from({ length: 256 }, (_, id) => itemLabel(id) ?? "?"),
  StatNames: inOrderOf(Stat, {
    Attack: "Attack",
    Defense: "Defense",
    Speed: "Speed",
    SpecialAttack: "Sp. Atk",
    SpecialDefense: "Sp. Def",
    Accuracy: "accuracy",
    Evasion: "evasion",
  }),
};
