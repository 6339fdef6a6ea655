import { SuggestionKind } from "../../host/ts/generated/tallgrass.ts";
import { inOrderOf } from "../boundary.ts";
import type { Wording } from "../parts/wording.ts";

export const wording: Wording = {
  Suggestions: inOrderOf(SuggestionKind, {
    Challenge: "Challenge {word}",
    GymTrainer: "Battle {word}",
    Route: "Battle {word}",
    Train: "Train in the wild",
    Catch: "Catch {species}",
    Heal: "Heal the party",
    Lead: "Lead with ",
    Gift: "Collect a gift",
    Teach: "Teach {move}",
    Candy: "Use a {item}",
    Medicine: "Use a {item}",
    Buy: "Buy {item}s",
  }),
  Quarry: "Wanted: {species}",
  QuarryHint: "When it appears, throw a ball from Bag",
  SuggestionReasons: inOrderOf(SuggestionKind, {
    Challenge: "Next step: {word}",
    GymTrainer: "Next step: {word}",
    Route: "Next step: {word}",
    Train: "Next step: {word}",
    Catch: "Next step: {word}",
    Heal: "Next step: healing is free",
    Lead: "Next step: train it for {word}",
    Gift: "Next step: you have earned it",
    Teach: "Next step: get ready for {word}",
    Candy: "Next step: get ready for {word}",
    Medicine: "Next step: get ready for {word}",
    Buy: "Next step: get ready for {word}",
  }),
};
