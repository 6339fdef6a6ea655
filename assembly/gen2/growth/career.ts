// What the solo game takes from the open save's own game: starters, the Champion and badges.

import { ItemId, SpeciesId } from "../../generated/rules";
import { Word } from "../../generated/wording";
import { party } from "../../save/rosters";
import { addItem } from "../save/bag";
import { cartridge } from "../save/draft";
import { cartridgeBadges } from "../save/trainer";

export const STARTER_COUNT: u32 = 3;
const GIFT_AMOUNT: u32 = 5;
const MINERAL_BADGE: u32 = 1 << 4;
const STORM_BADGE: u32 = 1 << 5;

/** Chikorita, Cyndaquil and Totodile. */
export function starterSpecies(choice: u32): u32 {
  return SpeciesId.Chikorita + 3 * choice;
}

export function addStarterGifts(): void {
  addItem(ItemId.PokeBall, GIFT_AMOUNT);
  addItem(ItemId.Potion, GIFT_AMOUNT);
  party.record(0).item = ItemId.Berry;
}

/** Lance has one party, whatever the starter. */
export function championVariant(): u32 {
  return 0;
}

/** As `starterSpecies` numbers them. */
export function starterChoice(): u32 {
  return cartridge.starter === <u8>SpeciesId.Cyndaquil ? 1 : cartridge.starter === <u8>SpeciesId.Totodile ? 2 : 0;
}

export function badgeWord(venue: u32): u32 {
  return Word.VenueAwards + venue;
}

/** A bit for each venue. Whoever has a badge of Kanto's has been through the league, flag or no flag. */
export function venuesWonOnCartridge(): u32 {
  const badges = cartridgeBadges();
  const kanto = badges >> 8;
  // The save has the Mineral Badge before the Storm Badge, although Chuck comes before Jasmine.
  const johto =
    (badges & 0xff & ~(MINERAL_BADGE | STORM_BADGE)) | ((badges & MINERAL_BADGE) << 1) | ((badges & STORM_BADGE) >> 1);
  return johto | ((<u32>(kanto !== 0 || cartridge.isChampion)) << 8) | (kanto << 9);
}

/** Gold's, Silver's and Crystal's shops sell the same. */
export function isNeverSold(_item: u32): bool {
  return false;
}
