// A duel's party in the form that docs/formats.md gives.

export interface Member {
  species: number;
  level: number;
  moves: number[];
  /** What stat experience adds to each stat, up to 63. */
  bonus?: number;
  nickname?: string;
}

/** With the best DVs and no PP Ups. */
export function partyBytes(members: Member[]): Buffer {
  const bytes = members.flatMap(({ species, level, moves, bonus = 63, nickname = "" }) => [
    ...[species, level, 0xff, 0xff, ...Array<number>(5).fill(bonus)],
    ...[0, 1, 2, 3].map((slot) => moves[slot] ?? 0),
    ...[0, nickname.length, ...Buffer.from(nickname, "latin1")],
  ]);
  return Buffer.from([members.length, ...bytes]);
}
