import { Feat, GiftKind } from "../../host/ts/generated/tallgrass.ts";
import { inOrderOf } from "../boundary.ts";
import type { Wording } from "../parts/wording.ts";

export const wording: Wording = {
  GiftsMenu: "Gifts",
  GiftNames: inOrderOf(GiftKind, {
    Item: "{item} ×{number}",
    Creature: "{species} L{number}",
    Encounter: "Wild {species} L{number}",
  }),
  FeatLines: inOrderOf(Feat, {
    Venue: "Beat {word}.",
    Route: "Beat the trainers of {word}.",
    Rival: "Beat your rival at {word}.",
    Title: "Become Champion.",
    SecondTitle: "Become Champion twice.",
  }),
  TitleFeats: ["Champion", "Champion ×2"],
  GiftHints: inOrderOf(GiftKind, {
    Item: "Put it in the bag",
    Creature: "Take it along, or box it",
    Encounter: "It stays until you catch it",
  }),
  GiftWasGiven: "You have had this gift.",
  GiftWasGivenOnce: "You have had this gift. A Champion can buy more.",
  GiftIsInBox: "{species} is in box {number}.",
  GiftIsInBag: "{item} is in the bag.",
  AnotherGift: inOrderOf(GiftKind, {
    Item: "Buy one more {item} for ₽{number}?",
    Creature: "Buy another {species} for ₽{number}?",
    Encounter: "",
  }),
};
