import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Setup } from "../library/setup.ts";
import type { Mind } from "../library/types.ts";

export interface Pairing {
  setup: Setup;
  /** By team. */
  difficulties: Mind[];
}

export interface Batch {
  from: number;
  to: number;
}

export interface Tally {
  battles: number;
  /** By team. */
  wins: number[];
  draws: number;
  turns: number;
}

/** Small enough to keep a progress bar moving and the threads evenly loaded. */
const BATCH = { picker: 1000, search: 2 } as const;

export async function simulateBattles(
  pairing: Pairing,
  battles: number,
  threads: number,
  onProgress: (tally: Tally) => void,
): Promise<Tally> {
  const size = BATCH[pairing.difficulties.includes("search") ? "search" : "picker"];
  const total: Tally = { battles: 0, wins: [0, 0], draws: 0, turns: 0 };
  let handedOut = 0;

  async function keepBusy(worker: Worker): Promise<void> {
    while (handedOut < battles) {
      const batch: Batch = { from: handedOut, to: Math.min(handedOut + size, battles) };
      handedOut = batch.to;
      worker.postMessage(batch);
      const [tally] = (await once(worker, "message")) as Tally[];
      for (const key of ["battles", "draws", "turns"] as const) total[key] += tally[key];
      total.wins = total.wins.map((wins, team) => wins + tally.wins[team]);
      onProgress(total);
    }
  }

  const script = new URL(import.meta.resolve("#dist/simulate-worker.js"));
  const length = Math.min(threads, Math.ceil(battles / size));
  const workers = Array.from({ length }, () => new Worker(script, { workerData: pairing }));
  try {
    await Promise.all(workers.map(keepBusy));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return total;
}
