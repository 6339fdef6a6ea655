import type { Wording } from "../../parts/wording.ts";

export const wording: Wording = {
  TownMapHint: "▲▼ other places  Backspace back",
  FlightMapHint: "▲▼ where to  Enter fly  Backspace back",
};
