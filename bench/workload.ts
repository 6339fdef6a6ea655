// Works bench/assembly/workload.ts on any board.

import { M4Driver } from "../harness/m4-driver.ts";
import type { Driver } from "../host/ts/drivers/driver.ts";
import { Step, TallyRecord } from "../host/ts/generated/bench/workload.ts";

export const WORKLOAD = "bench/workload";

export { Step };

export const BATTLES_IN_A_RACE = 100;

export interface Report {
  /** Since the last report. */
  turns: number;
  stateBytes: number;
  /** Of the last state of each recorded battle. */
  digest: string;
}

export async function take(board: Driver, step: Step): Promise<void> {
  await board.press(String.fromCharCode(step));
  if (board.logs.length > 0) throw new Error(`The workload trapped at ${Step[step]}: ${board.logs}`);
}

export async function report(board: Driver): Promise<Report> {
  await take(board, Step.Report);
  const bytes = Buffer.from(board.sent.pop() as Uint8Array);
  const { turns, stateBytes } = new TallyRecord(new DataView(bytes.buffer), bytes.byteOffset);
  return { turns, stateBytes, digest: bytes.toString("hex", TallyRecord.BYTES) };
}

export interface Counting {
  engine: "wasm3" | "aot";
  battles: number;
  replays: Step[];
  module?: string;
}

/** Plays battles on the M4, and returns the instructions for a turn in each kind of replay. */
export async function countTurns({ engine, battles, replays, module = WORKLOAD }: Counting): Promise<number[]> {
  const board = await M4Driver.start({ engine, module });
  const totals = replays.map(() => 0);
  for (let battle = 0; battle < battles; battle++) {
    await take(board, Step.Record);
    for (const [index, replay] of replays.entries()) {
      await take(board, replay);
      totals[index] += board.costs[board.costs.length - 1].instructions;
      await take(board, Step.Compare);
    }
  }
  const { turns } = await report(board);
  await board.close();
  return totals.map((total) => Math.round(total / turns));
}
