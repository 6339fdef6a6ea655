// What the solo game takes from the open save's own game: starters, the Champion, badges and what its shops lack.

import { Language } from "../../generated/letters";
import { ItemId, SpeciesId } from "../../generated/rules";
import { Word } from "../../generated/wording";
import { save } from "../../store/open-save";
import { addItem } from "../save/bag";
import { cartridge } from "../save/draft";
import { cartridgeBadges } from "../save/trainer";

export const STARTER_COUNT: u32 = 3;
const GIFT_AMOUNT: u32 = 5;

/** Bulbasaur, Charmander and Squirtle. */
export function starterSpecies(choice: u32): u32 {
  return SpeciesId.Bulbasaur + 3 * choice;
}

export function addStarterGifts(): void {
  addItem(ItemId.PokeBall, GIFT_AMOUNT);
  addItem(ItemId.Potion, GIFT_AMOUNT);
}

/** How far past the first Champion is the one that the cartridge would set against the player's starter. */
export function championVariant(): u32 {
  return starterChoice();
}

/** As `starterSpecies` numbers them. Yellow's Pikachu counts as the first. */
export function starterChoice(): u32 {
  return cartridge.starter === <u8>SpeciesId.Charmander ? 1 : cartridge.starter === <u8>SpeciesId.Squirtle ? 2 : 0;
}

export function badgeWord(gym: u32): u32 {
  return Word.ItemNames + ItemId.BoulderBadge + gym;
}

/** A bit for each venue. */
export function venuesWonOnCartridge(): u32 {
  return cartridgeBadges();
}

/** Whether the open save's game lacks an item that the other games' shops have. */
export function isNeverSold(item: u32): bool {
  // Japanese Red and Green sell every vitamin but this one.
  return item === ItemId.HPUp && save.language === Language.Japanese && !cartridge.isYellow;
}
