// What earns a gift: whether it has been done, and how it is worded.

import { Text } from "../core/text";
import { Word } from "../generated/wording";
import { Feat, Gift } from "../rules/gifts";
import { Route } from "../rules/routes";
import { trainerAt, venueLength, venuesWon } from "./ladder";
import { progress } from "./progress";
import { isRouteBeaten } from "./routes";

export function isEarned(gift: Gift): bool {
  if (gift.feat === <u8>Feat.Venue) return ((venuesWon() >> gift.place) & 1) !== 0;
  return gift.feat < <u8>Feat.Title ? isRouteBeaten(gift.place) : progress.titles > <u32>gift.feat - Feat.Title;
}

/** The leader, the area or the title. */
export function featWord(gift: Gift): u32 {
  if (gift.feat === <u8>Feat.Venue) return Word.TrainerNames + trainerAt(gift.place, venueLength(gift.place) - 1);
  return gift.feat < <u8>Feat.Title
    ? Word.AreaNames + Route.of(gift.place).area
    : Word.TitleFeats + gift.feat - Feat.Title;
}

/** Appends a sentence such as "Beat Brock." */
export function describeFeat(index: u32, into: Text): Text {
  const gift = Gift.of(index);
  return into.say(Word.FeatLines + gift.feat, featWord(gift));
}
