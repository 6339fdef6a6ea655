// Airtime of a duel, and how duels fare as the mesh fills. All is simulated, on LongFast.

import { HOUR, isSettled, MINUTE, type Pair, pairOn, playOut, wasPlayedOut } from "../../harness/duels/duel.ts";
import { Duellist } from "../../harness/duels/duellist.ts";
import { hasWrongWinner, honestDuel } from "../../harness/duels/honest.ts";
import { Air, type Antenna, totalAirtimeMs } from "../../harness/radio-simulator/air.ts";
import { type Figures, inBothGenerations } from "../generations.ts";

const TURNS = 30;
const DUELS = 100;
const HONEST_DUELS = 5000;

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;

/** Of random 6v6 duels that last 30 turns: all that the two devices send from the challenge on. */
export function airtimeSeconds(thoughtMs: number, duels: number = DUELS, generation: number = 1): number[] {
  const seconds: number[] = [];
  for (let seed = 1; seconds.length < duels; seed++) {
    const air = new Air(seed);
    const pair = pairOn(air, generation);
    for (const player of pair) player.thoughtMs = () => thoughtMs;
    playOut(pair, { turnLimit: TURNS });
    if (wasPlayedOut(pair) && pair[0].result(1)?.turns === TURNS)
      seconds.push(totalAirtimeMs(air.transmissions) / 1000);
  }
  return seconds;
}

/** A challenge that never became a duel is judged, but not counted. */
export function honestFigures(duels: number = HONEST_DUELS, generation: number = 1): Record<string, number> {
  let [begun, wrong, finished] = [0, 0, 0];
  for (let seed = 0; begun < duels; seed++) {
    const pair = honestDuel(seed, generation);
    begun += Number(pair[0].result(1) !== undefined);
    wrong += Number(hasWrongWinner(pair));
    finished += Number(wasPlayedOut(pair));
  }
  return { "duel.wrongWinnersPer1000": (1000 * wrong) / duels, "duel.honestFinishedPercent": (100 * finished) / duels };
}

/** Nodes lie at random in a square three radio ranges wide. Signal falls from +10 dB to -20 dB across a range. */
function scatter(air: Air, count: number): Duellist[] {
  const nodes = Array.from({ length: count }, () => new Duellist(air));
  const coordinate = (): number => air.random.below(3000) / 1000;
  const places = new Map<Antenna, number[]>(air.antennas.map((antenna) => [antenna, [coordinate(), coordinate()]]));
  air.reach = (sender, receiver) => {
    const [from, to] = [sender, receiver].map((antenna) => places.get(antenna) as number[]);
    const distance = Math.hypot(from[0] - to[0], from[1] - to[1]);
    return distance <= 1 ? Math.round(10 - 30 * distance) : undefined;
  };
  return nodes;
}

function pairUp(air: Air, nodes: Duellist[], count: number): Pair[] {
  const free = new Set(nodes);
  const pairs: Pair[] = [];
  for (const one of free) {
    const other = [...free].find((node) => node !== one && air.reach(one.antenna, node.antenna) !== undefined);
    if (!other || pairs.length === count) continue;
    pairs.push([one, other]);
    for (const node of [one, other]) free.delete(node);
  }
  return pairs;
}

/** Everybody beacons and relays, and a fifth of the nodes duel at once, with 10 to 30 s of thought a turn. */
export function crowd(seed: number, size: number): { finished: number[]; channelUse: number } {
  const air = new Air(seed, { loss: 0.1 });
  const nodes = scatter(air, size);
  const pairs = pairUp(air, nodes, size / 10);
  for (const node of nodes) node.thoughtMs = () => 10_000 + air.random.below(20_000);
  air.run(20 * MINUTE);
  for (const [one, other] of pairs) air.after(air.random.below(2 * MINUTE), () => one.challenge(other.node));
  const busyMs = (): number => mean(air.antennas.map((antenna) => antenna.busyMs));
  const before = busyMs();
  air.run(10 * MINUTE);
  const channelUse = (busyMs() - before) / (10 * MINUTE);
  air.run(6 * HOUR, () => pairs.every(isSettled));
  return { finished: pairs.map((pair) => Number(wasPlayedOut(pair))), channelUse };
}

function measureDuels(generation: number): Figures {
  const [instant, thoughtful] = [0, 20_000].map((thoughtMs) => airtimeSeconds(thoughtMs, DUELS, generation));
  return {
    "duel.airtimeSeconds": mean(instant),
    "duel.airtimeSecondsAtWorst": Math.max(...instant),
    "duel.airtimeSecondsWithThought": mean(thoughtful),
    "duel.airtimeSecondsWithThoughtAtWorst": Math.max(...thoughtful),
    ...honestFigures(HONEST_DUELS, generation),
  };
}

export async function measure(): Promise<Figures> {
  const figures = await inBothGenerations(measureDuels);
  for (const size of [10, 50, 200]) {
    const runs = Array.from({ length: 1000 / size }, (_, seed) => crowd(seed, size));
    figures[`mesh.nodes${size}.finishedPercent`] = 100 * mean(runs.flatMap(({ finished }) => finished));
    figures[`mesh.nodes${size}.channelUsePercent`] = 100 * mean(runs.map(({ channelUse }) => channelUse));
  }
  return figures;
}
