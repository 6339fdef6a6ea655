import type { Wording } from "../../parts/wording.ts";

export const wording: Wording = {
  JourneyLacksParty: "This journey has no party yet. Go on with it under Journey, on the main menu.",
};
