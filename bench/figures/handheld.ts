// What a player of the nRF52840 waits for, and the RAM that it takes.
import { M4Driver } from "../../harness/m4-driver.ts";
import { inEdition } from "../../host/ts/built.ts";
import { MONOCHROME_PANEL } from "../../host/ts/handheld.ts";
import { timeHardestAdvice } from "../advice-cost.ts";
import { type Figures, inBothGenerations } from "../generations.ts";
import { percentile, type TimedSession, timeSession } from "../latency.ts";
import { hostsCard, playRadioSession } from "../radio-session.ts";

async function timeRadioSession(generation: number): Promise<Pick<TimedSession, "calls" | "figures">> {
  const board = await M4Driver.start({
    module: inEdition(generation, "tallgrass"),
    panel: MONOCHROME_PANEL,
    card: hostsCard(generation),
  });
  try {
    await playRadioSession(board, generation);
    const figures = { ...(await board.figures("memory")), ...(await board.figures("engine")) };
    return { calls: board.costs.map(({ instructions }) => instructions), figures };
  } finally {
    await board.close();
  }
}

async function measureEdition(generation: number): Promise<Figures> {
  const solo = await timeSession({ panel: MONOCHROME_PANEL }, generation);
  const radio = await timeRadioSession(generation);
  const advice = await timeHardestAdvice(generation);
  const most = (name: string): number => Math.max(solo.figures[name], radio.figures[name]);
  return {
    "m4.startUpInstructions": solo.startUp,
    "m4.menuKeyInstructions": percentile(solo.menuKeys, 0.95),
    "m4.menuKeyMedianInstructions": percentile(solo.menuKeys, 0.5),
    "m4.turnKeyInstructions": percentile(solo.turns, 0.95),
    "m4.turnKeyMedianInstructions": percentile(solo.turns, 0.5),
    "m4.longestCallInstructions": percentile([...solo.calls, ...radio.calls], 1),
    "m4.weakSaveInstructions": advice.opening,
    "m4.weakSaveKeyInstructions": advice.returning,
    "m4.peakRamBytes": most("ramBytes"),
    "m4.ramBesideCacheBytes": most("ramBytes") - most("cacheBytes"),
    "m4.stackBytes": most("stackBytes"),
    "m4.valueStackBytes": most("valueStackBytes"),
    "m4.cacheBytes": most("cacheBytes"),
    "m4.cacheNeedBytes": most("cacheNeedBytes"),
  };
}

export function measure(): Promise<Figures> {
  return inBothGenerations(measureEdition);
}
