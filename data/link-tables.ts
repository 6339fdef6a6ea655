// The tables of duels and gyms, for the generation that is being built.
import { RENTALS as FIRST_RENTALS } from "./gen1/tables/rentals.ts";
import { BOOSTING_ITEMS, itemId } from "./gen2/tables/items.ts";
import { RENTALS as SECOND_RENTALS } from "./gen2/tables/rentals.ts";
import { GENERATION } from "./generation.ts";
import { identifier } from "./output.ts";
import { moves } from "./showdown.ts";

export interface Named {
  id: number;
  name: string;
}

export const RENTALS: Record<string, string[]> = GENERATION === 1 ? FIRST_RENTALS : SECOND_RENTALS;

export const ACTING_ITEMS: string[] = [
  ...Object.values(BOOSTING_ITEMS),
  ..."Bitter Burnt Gold Ice Mint Miracle Mystery".split(" ").map((kind) => `${kind} Berry`),
  ...["Berry", "Berry Juice", "PRZ Cure Berry", "PSN Cure Berry", "Leftovers", "Berserk Gene", "Polkadot Bow"],
  ...["Bright Powder", "Focus Band", "King's Rock", "Quick Claw", "Scope Lens"],
  ...["Light Ball", "Lucky Punch", "Metal Powder", "Stick", "Thick Club"],
];

/** What a gym's trainers may hold. */
export const GYM_ITEMS: Named[] =
  GENERATION === 1 ? [] : ACTING_ITEMS.toSorted().map((name) => ({ id: itemId(name), name }));

export function gymItemId(name: string): number {
  const item = GYM_ITEMS.find((one) => identifier(one.name).toLowerCase() === name);
  if (!item) throw new Error(`No item that acts in a battle is called ${name}`);
  return item.id;
}

const CARTRIDGE_SPELLINGS: Record<string, string> = {
  visegrip: "vicegrip",
  highjumpkick: "hi jump kick",
  feintattack: "faint attack",
};

/** The moves that the cartridge spells otherwise, under that spelling. */
export const RENAMED_MOVES: Named[] = moves
  .filter(({ id }) => id in CARTRIDGE_SPELLINGS)
  .map(({ id, num }) => ({ id: num, name: CARTRIDGE_SPELLINGS[id] }));
