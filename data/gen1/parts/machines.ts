// What each TM and HM teaches, and to whom.

import { machineSource } from "../../machines.ts";
import { constant, type Output, resident } from "../../output.ts";
import { dex } from "../../showdown.ts";
import { MACHINE_MOVES } from "../tables/items.ts";
import { TAUGHT_ONLY_IN_RED, TAUGHT_ONLY_IN_YELLOW } from "../tables/learnsets.ts";

export async function generate(output: Output): Promise<void> {
  const differences = [...TAUGHT_ONLY_IN_RED, ...TAUGHT_ONLY_IN_YELLOW].map((pair) => pair.split(":"));
  output.source(
    "machines",
    ...(await machineSource(output, { movesOfItems: MACHINE_MOVES, tutorsMoves: [], excluded: TAUGHT_ONLY_IN_YELLOW })),
    resident(
      "YELLOWS_DIFFERENCES",
      differences.flatMap(([species, move]) => [dex.species.get(species).num, dex.moves.get(move).num]),
    ),
    constant("YELLOWS_DIFFERENCE_COUNT", differences.length),
  );
}
