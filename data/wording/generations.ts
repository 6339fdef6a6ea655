// What a player is told of somebody who plays the other generation.
import { GENERATION } from "../generation.ts";
import type { Wording } from "../parts/wording.ts";

const OTHER: number = 3 - GENERATION;
const CONTRAST: string = `Generation ${OTHER} (${OTHER === 1 ? "Red, Blue, Yellow" : "Gold, Silver, Crystal"}), and you play Generation ${GENERATION}.`;

export const wording: Wording = {
  OtherGenerationMark: `Gen ${OTHER}`,
  PeerOfOtherGeneration: `{text} plays ${CONTRAST} A duel needs saves of one generation.`,
  DuelOfOtherGeneration: `That duel is in ${CONTRAST}`,
  GymOfOtherGeneration: `This gym is for ${CONTRAST}`,
  GymFileOfOtherGeneration: `gym.txt is for Generation ${OTHER}. The line "Generation: ${GENERATION}" would make it this gym's.`,
};
