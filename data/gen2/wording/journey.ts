import type { Wording } from "../../parts/wording.ts";

export const wording: Wording = {
  JourneyLacksParty: "This journey has no party yet, so it opens only in Journey.",
};
