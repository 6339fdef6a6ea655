// What the generations' parts for TMs and HMs have in common. assembly/rules/machines.ts reads it.

import { constant, type Output, resident, SHOWDOWN_CREDIT } from "./output.ts";
import { dex, species } from "./showdown.ts";

export interface Machines {
  /** Moves by the ids of their items. */
  movesOfItems: Map<number, string>;
  tutorsMoves: string[];
  /** As species:move, what Showdown has from another game of the generation. */
  excluded: string[];
}

/** The lines of source for a list of moves, and for a row of bits in the pack that says which of them a species takes. */
export async function machineSource(
  output: Output,
  { movesOfItems, tutorsMoves, excluded }: Machines,
): Promise<string[]> {
  const first = Math.min(...movesOfItems.keys());
  const span = Math.max(...movesOfItems.keys()) + 1 - first;
  const names = [...Array.from({ length: span }, (_, at) => movesOfItems.get(first + at)), ...tutorsMoves];
  const moves = names.map((name) => (name ? dex.moves.get(name) : undefined));
  const rows: number[][] = [];
  for (const { id } of species) {
    const sources = (await dex.learnsets.get(id)).learnset ?? {};
    const row = Array<number>(Math.ceil(moves.length / 8)).fill(0);
    for (const [at, move] of moves.entries()) {
      const way = `${output.generation}${at < span ? "M" : "T"}`;
      if (move && sources[move.id]?.includes(way) && !excluded.includes(`${id}:${move.id}`))
        row[at >> 3] |= 1 << (at & 7);
    }
    rows.push(row);
  }
  return [
    SHOWDOWN_CREDIT,
    constant("FIRST_MACHINE", first),
    constant("MACHINE_SPAN", span),
    resident(
      "TEACHABLE_MOVES",
      moves.map((move) => move?.num ?? 0),
    ),
    constant("TEACHABLE_COUNT", moves.length),
    constant("PUPILS", output.pack(rows.flat())),
    constant("PUPIL_BYTES", rows[0].length),
  ];
}
