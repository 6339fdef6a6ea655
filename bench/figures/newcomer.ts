// What it takes a newcomer who follows the suggested steps to win the second badge, with each starter.
import { Newcomer, STARTERS } from "../../harness/newcomer.ts";
import { V8Driver } from "../../host/ts/drivers/v8.ts";
import type { Figures } from "../generations.ts";
import { percentile } from "../latency.ts";

const SEEDS = 20;
/** The suggestions were tuned on the seeds from 1 to 20, which would flatter them. */
const FIRST_SEED = 101;
const MOST_STEPS = 400;

async function toSecondBadge(starter: string, seed: number): Promise<Newcomer> {
  const newcomer = new Newcomer(new V8Driver({ seed, radio: false }));
  await newcomer.pick(starter);
  await newcomer.followUntil(/(Cascade|Hive) ?Badge/i, MOST_STEPS);
  return newcomer;
}

export async function measure(seeds = SEEDS): Promise<Figures> {
  const figures: Figures = {};
  for (const starter of STARTERS) {
    const runs: Record<string, number[]> = { WildFights: [], Minutes: [] };
    for (let seed = FIRST_SEED; seed < FIRST_SEED + seeds; seed++) {
      const { wildFights, minutes } = await toSecondBadge(starter, seed);
      runs.WildFights.push(wildFights);
      runs.Minutes.push(minutes);
    }
    for (const [name, values] of Object.entries(runs)) {
      figures[`newcomer.${starter.toLowerCase()}.worst${name}`] = percentile(values, 1);
      figures[`newcomer.${starter.toLowerCase()}.median${name}`] = percentile(values, 0.5);
    }
  }
  return figures;
}
