import { Dex, type ModdedDex, type Move, type Species } from "@pkmn/dex";
import { GENERATION } from "./generation.ts";

export const dex: ModdedDex = Dex.forGen(GENERATION);
const [LAST_SPECIES, LAST_MOVE] = GENERATION === 1 ? [151, 165] : [251, 251];

function byNumber<T extends { num: number }>(entries: readonly T[], last: number): T[] {
  return entries.filter(({ num }) => num >= 1 && num <= last).sort((a, b) => a.num - b.num);
}

/** In Pokédex order, from Bulbasaur. */
export const species: Species[] = byNumber(dex.species.all(), LAST_SPECIES).filter(({ forme }) => !forme);

/** In the order of their ids, from Pound. */
export const moves: Move[] = byNumber(dex.moves.all(), LAST_MOVE).filter(
  ({ name, isNonstandard }) => !isNonstandard && !name.startsWith("Hidden Power "),
);

export function speciesName({ name }: Species): string {
  return name.replace(/-F$/, "♀").replace(/-M$/, "♂").replace("’", "'");
}
