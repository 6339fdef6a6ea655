// What a turn costs the M4.

import { inEdition } from "../../host/ts/built.ts";
import { type Figures, inBothGenerations } from "../generations.ts";
import { countTurns, Step, WORKLOAD } from "../workload.ts";

async function measureEdition(generation: number, battles: number): Promise<Figures> {
  const module = inEdition(generation, WORKLOAD);
  const replays = [Step.Replay, Step.ReplayValidated, Step.ReplayWithEvents];
  const figures: Figures = {};
  for (const engine of ["wasm3", "aot"] as const) {
    const [bare, validated, withEvents] = await countTurns({ engine, battles, replays, module });
    figures[`m4.${engine}.instructionsPerTurn`] = bare;
    figures[`m4.${engine}.instructionsPerValidatedTurn`] = validated;
    figures[`m4.${engine}.instructionsPerTurnWithEvents`] = withEvents;
  }
  return figures;
}

export function measure(battles = 1000): Promise<Figures> {
  return inBothGenerations((generation) => measureEdition(generation, battles));
}
