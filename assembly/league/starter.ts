import { addItem } from "../gen1/save/bag";
import { settleDraft } from "../gen1/save/draft";
import { beginStarter } from "../gen1/save/starter";
import { ItemId, SpeciesId } from "../generated/rules";
import { wildBuild } from "./explore";

export const STARTER_COUNT: u32 = 3;
const STARTER_LEVEL: u32 = 5;
const GIFT_AMOUNT: u32 = 5;

/** Bulbasaur, Charmander and Squirtle. */
export function starterSpecies(choice: u32): u32 {
  return SpeciesId.Bulbasaur + 3 * choice;
}

/** Opens a new trainer, with a few balls and potions. The caller commits. */
export function adoptStarter(species: u32): void {
  beginStarter(wildBuild(species, STARTER_LEVEL));
  addItem(ItemId.PokeBall, GIFT_AMOUNT);
  addItem(ItemId.Potion, GIFT_AMOUNT);
  settleDraft();
}
