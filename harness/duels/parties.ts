import { Dex } from "@pkmn/dex";
import { partyBytes } from "../../data/duel-party.ts";
import { itemId } from "../../data/gen2/tables/items.ts";
import { ACTING_ITEMS } from "../../data/link-tables.ts";
import type { Random } from "../../host/ts/seeded.ts";

const LAST_SPECIES: number[] = [151, 251];
const LAST_MOVE: number[] = [165, 251];
const BATON_PASS = 226;

async function learnsetsOf(generation: number): Promise<number[][]> {
  const dex = Dex.forGen(generation);
  const inOrder = <Entry extends { num: number }>(all: readonly Entry[], last: number): Entry[] =>
    Array.from({ length: last }, (_, index) => all.find(({ num }) => num === index + 1) as Entry);
  const moves = inOrder(dex.moves.all(), LAST_MOVE[generation - 1]);
  // A later game's regional form has the same number, and other moves.
  const species = dex.species.all().filter(({ forme }) => !forme);
  return Promise.all(
    inOrder(species, LAST_SPECIES[generation - 1]).map(async ({ id }) => {
      const { learnset = {} } = await dex.learnsets.get(id);
      return moves.filter((move) => move.id in learnset).map(({ num }) => num);
    }),
  );
}

const LEARNSETS: number[][][] = [await learnsetsOf(1), await learnsetsOf(2)];

/**
 * Six at level 100, each with up to four of the moves that it can learn. Every other one has a nickname. In Generation 2
 * each holds an item, and one that can know Baton Pass does.
 */
export function randomParty(random: Random, generation = 1): Buffer {
  const learnsets = LEARNSETS[generation - 1];
  const members = Array.from({ length: 6 }, (_, slot) => {
    const index = random.below(learnsets.length);
    const drawn = Array.from({ length: 4 }, () => random.pick(learnsets[index]));
    if (learnsets[index].includes(BATON_PASS)) drawn[0] = BATON_PASS;
    const item = generation === 1 ? 0 : itemId(random.pick(ACTING_ITEMS));
    return { species: index + 1, level: 100, moves: [...new Set(drawn)], item, nickname: slot % 2 ? "NICKNAME" : "" };
  });
  return partyBytes(members, generation);
}
