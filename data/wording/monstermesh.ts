import { Ending } from "../../host/ts/generated/tallgrass.ts";
import { inOrderOf } from "../boundary.ts";
import type { Wording } from "../parts/wording.ts";

export const wording: Wording = {
  NoForeignLeader: "open",

  MonsterMeshTitle: "MonsterMesh",
  ForeignEntry: "Duel (unverified)",
  ForeignOffer: "{text} challenges you to an unverified duel: their device runs it.",
  ForeignQuestion: "Will you play?",
  ForeignCalling: "Calling {text}. The duel is unverified: they take this device's word.",
  ForeignCannotSwitch: "Trapped: MonsterMesh allows no switch now.",
  ForeignEndings: inOrderOf(Ending, {
    Won: "You beat {text}.",
    Lost: "You lost to {text}.",
    Drawn: "You drew with {text}.",
    Fled: "You forfeited to {text}.",
    Declined: "{text} declined.",
    Refused: "",
    Unanswered: "{text} did not answer.",
    Silent: "{text} fell silent, so the duel is unfinished.",
    Unplayable: "{text}'s party cannot be played. {text}",
  }),
  UnverifiedResult: " This MonsterMesh result is unverified.",
};
