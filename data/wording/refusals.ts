import type { Wording } from "../parts/wording.ts";

/** In the order of `Refusal` in assembly/gen1/battle/refusal.ts, under the names that the library reports. */
export const REFUSALS: Record<string, string> = {
  none: "",
  "unknown-species": "There is no species number {number} in Generation 1.",
  "unknown-move": "There is no move number {number} in Generation 1.",
  "unknown-item": "{item} has no use in a battle.",
  level: "Level {number} is outside 1 to 100.",
  stats: "{species} has a stat of 0, or more HP than its maximum.",
  status: "{species} has a status that cannot arise.",
  "no-moves": "{species} knows no move.",
  "party-full": "A party has at most {number} members.",
  "nobody-standing": "Side {number} has nobody who can fight.",
  "already-started": "The battle has already started.",
  "not-running": "No battle is under way.",
  "illegal-action": "That action is not open now.",
  "item-not-here": "{item} works only in a wild battle.",
  "item-no-effect": "{item} would do nothing.",
};

export const wording: Wording = { Refusals: Object.values(REFUSALS) };
