// Turns a second of processor time on this machine, making the parties and choosing included.

import { inEdition } from "../../host/ts/built.ts";
import type { Driver } from "../../host/ts/drivers/driver.ts";
import { V8Driver } from "../../host/ts/drivers/v8.ts";
import { seeded } from "../../host/ts/seeded.ts";
import { withDesktop } from "../desktop.ts";
import { type Figures, inBothGenerations } from "../generations.ts";
import { percentile } from "../latency.ts";
import { playShowdown } from "../showdown.ts";
import { BATTLES_IN_A_RACE, report, Step, take, WORKLOAD } from "../workload.ts";

const ROUNDS = 3;

type Microseconds = () => Promise<number>;

const ownTime: Microseconds = async () => process.cpuUsage().user + process.cpuUsage().system;

/** The median of the rounds, after one to warm up. `play` returns how many turns it played. */
async function turnsPerSecond(time: Microseconds, play: () => Promise<number>): Promise<number> {
  const rates: number[] = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const start = await time();
    const turns = await play();
    rates.push((1e6 * turns) / ((await time()) - start));
  }
  return Math.round(percentile(rates.slice(1), 0.5));
}

async function race(board: Driver, battles: number): Promise<number> {
  for (let played = 0; played < battles; played += BATTLES_IN_A_RACE) await take(board, Step.Race);
  return (await report(board)).turns;
}

function onDesktop(engine: "wasm3" | "aot", module: string, battles: number): Promise<number> {
  return withDesktop({ engine, module }, (board) =>
    turnsPerSecond(
      async () => (await board.figures("cpu")).cpuMicroseconds,
      () => race(board, battles),
    ),
  );
}

async function measureEdition(generation: number): Promise<Figures> {
  const module = inEdition(generation, WORKLOAD);
  const [board, random] = [new V8Driver({ module }), seeded("showdown")];
  const v8 = await turnsPerSecond(ownTime, () => race(board, 50_000));
  const showdown = await turnsPerSecond(ownTime, async () => playShowdown(random, 200, generation));
  return {
    "desktop.wasm3.turnsPerSecond": await onDesktop("wasm3", module, 10_000),
    "desktop.aot.turnsPerSecond": await onDesktop("aot", module, 50_000),
    "v8.turnsPerSecond": v8,
    "showdown.turnsPerSecond": showdown,
    "v8.timesShowdown": Math.round(v8 / showdown),
  };
}

export function measure(): Promise<Figures> {
  return inBothGenerations(measureEdition);
}
