// A duel's party in the form that docs/formats.md gives.

export interface Member {
  species: number;
  level: number;
  moves: number[];
  /** What stat experience adds to each stat, up to 63. */
  bonus?: number;
  nickname?: string;
  /** From Generation 2 on. */
  item?: number;
}

/** With the best DVs, no PP Ups and full happiness. */
export function partyBytes(members: Member[], generation: number = 1): Buffer {
  const bytes = members.flatMap(({ species, level, moves, bonus = 63, nickname = "", item = 0 }) => [
    ...[species, level, 0xff, 0xff, ...Array<number>(5).fill(bonus)],
    ...[0, 1, 2, 3].map((slot) => moves[slot] ?? 0),
    ...(generation === 1 ? [0] : [0, item, 0xff]),
    ...[nickname.length, ...Buffer.from(nickname, "latin1")],
  ]);
  return Buffer.from([members.length, ...bytes]);
}
