// Parties in the form that docs/protocol.md gives.
import { dex, moves, species } from "../../data/showdown.ts";
import type { Random } from "../../host/ts/seeded.ts";

export interface Member {
  species: number;
  level: number;
  moves: number[];
  /** What stat experience adds to each stat, up to 63. */
  bonus?: number;
  nickname?: string;
}

export function partyBytes(members: Member[]): Buffer {
  const bytes = members.flatMap(({ species, level, moves, bonus = 63, nickname = "" }) => [
    ...[species, level, 0xff, 0xff, ...Array<number>(5).fill(bonus)],
    ...[0, 1, 2, 3].map((slot) => moves[slot] ?? 0),
    ...[0, nickname.length, ...Buffer.from(nickname, "latin1")],
  ]);
  return Buffer.from([members.length, ...bytes]);
}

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
