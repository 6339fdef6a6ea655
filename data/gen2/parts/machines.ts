// What each TM and HM teaches, and to whom. Crystal's tutor comes after them.

import { machineSource } from "../../machines.ts";
import type { Output } from "../../output.ts";
import { MACHINES } from "../tables/items.ts";

const TUTORS_MOVES: string[] = ["Flamethrower", "Thunderbolt", "Ice Beam"];

export async function generate(output: Output): Promise<void> {
  const movesOfItems = new Map([...MACHINES].map(([item, { move }]) => [item, move]));
  output.source(
    "machines",
    ...(await machineSource(output, { movesOfItems, tutorsMoves: TUTORS_MOVES, excluded: [] })),
  );
}
