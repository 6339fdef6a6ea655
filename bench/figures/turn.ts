// What a turn costs the M4.
import { countTurns, Step, WORKLOAD } from "../workload.ts";

async function measureEdition(prefix: string, module: string, battles: number): Promise<Record<string, number>> {
  const replays = [Step.Replay, Step.ReplayValidated, Step.ReplayWithEvents];
  const figures: Record<string, number> = {};
  for (const engine of ["wasm3", "aot"] as const) {
    const [bare, validated, withEvents] = await countTurns({ engine, battles, replays, module });
    figures[`${prefix}m4.${engine}.instructionsPerTurn`] = bare;
    figures[`${prefix}m4.${engine}.instructionsPerValidatedTurn`] = validated;
    figures[`${prefix}m4.${engine}.instructionsPerTurnWithEvents`] = withEvents;
  }
  return figures;
}

export async function measure(battles = 1000): Promise<Record<string, number>> {
  const editions = [measureEdition("", WORKLOAD, battles), measureEdition("gen2.", `gen2/${WORKLOAD}`, battles)];
  return Object.assign({}, ...(await Promise.all(editions)));
}
