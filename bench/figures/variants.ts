// The session again: compiled ahead of time, on the colour panel, and with smaller caches.
import { COLOUR_PANEL, MONOCHROME_PANEL } from "../../host/ts/handheld.ts";
import { type Figures, inBothGenerations } from "../generations.ts";
import { percentile, timeSession } from "../latency.ts";

const SMALLER_CACHES_KIB: number[] = [96, 64, 48];

async function withSmallerCaches(generation: number): Promise<Figures> {
  const figures: Figures = {};
  for (const kib of SMALLER_CACHES_KIB) {
    const { menuKeys, turns } = await timeSession({ panel: MONOCHROME_PANEL, cacheBytes: kib * 1024 }, generation);
    figures[`m4.cache${kib}.menuKeyInstructions`] = percentile(menuKeys, 0.95);
    figures[`m4.cache${kib}.turnKeyInstructions`] = percentile(turns, 0.95);
  }
  return figures;
}

async function measureEdition(generation: number): Promise<Figures> {
  const compiled = await timeSession({ panel: MONOCHROME_PANEL, engine: "aot" }, generation);
  const colour = await timeSession({ panel: COLOUR_PANEL }, generation);
  return {
    "m4.aot.startUpInstructions": compiled.startUp,
    "m4.aot.menuKeyInstructions": percentile(compiled.menuKeys, 0.95),
    "m4.aot.turnKeyInstructions": percentile(compiled.turns, 0.95),
    "m4.aot.peakRamBytes": compiled.figures.ramBytes,
    "m4.colour.startUpInstructions": colour.startUp,
    "m4.colour.menuKeyInstructions": percentile(colour.menuKeys, 0.95),
    "m4.colour.turnKeyInstructions": percentile(colour.turns, 0.95),
    ...(await withSmallerCaches(generation)),
  };
}

export function measure(): Promise<Figures> {
  return inBothGenerations(measureEdition);
}
