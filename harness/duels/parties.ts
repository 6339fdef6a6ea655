import { partyBytes } from "../../data/duel-party.ts";
import { dex, moves, species } from "../../data/showdown.ts";
import type { Random } from "../../host/ts/seeded.ts";

const LEARNSETS: number[][] = await Promise.all(
  species.map(async ({ id }) => {
    const { learnset = {} } = await dex.learnsets.get(id);
    return moves.filter((move) => move.id in learnset).map(({ num }) => num);
  }),
);

/** Six at level 100, each with up to four of the moves that it can learn. Every other one has a nickname. */
export function randomParty(random: Random): Buffer {
  return partyBytes(
    Array.from({ length: 6 }, (_, slot) => {
      const index = random.below(species.length);
      const moves = new Set(Array.from({ length: 4 }, () => random.pick(LEARNSETS[index])));
      return { species: index + 1, level: 100, moves: [...moves], nickname: slot % 2 ? "NICKNAME" : "" };
    }),
  );
}
