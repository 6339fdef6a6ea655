// Duels between honest players, under all that can go wrong around them.
import { NOBODY } from "../../host/ts/generated/bench/duellist.ts";
import type { Tuning } from "../../host/ts/platform.ts";
import { Air } from "../radio-simulator/air.ts";
import { StockRelay } from "../radio-simulator/stock-relay.ts";
import { HOUR, isSettled, MINUTE, type Pair } from "./duel.ts";
import { Duellist } from "./duellist.ts";

/** The end of a channel's URL, and a turn limit that its duty cycle carries. */
const BANDS: Record<string, [fragment: string, turnLimit: number]> = {
  "US LongFast": ["CgMSAQESCAgBOAFAA0gB", 60],
  "EU_868 LongFast": ["CgMSAQESCAgBOANAA0gB", 60],
  "EU_868 LongSlow": ["CgMSAQESCggBEAE4A0ADSAE", 30],
  "UA_868 LongFast": ["CgMSAQESCAgBOA9AA0gB", 20],
};

/** The two lie at the ends of a line of stock relays. */
function lineUp(air: Air, files: Record<string, Uint8Array>, relays: number, generation: number): Pair {
  const first = new Duellist(air, files, generation);
  for (let count = 0; count < relays; count++) new StockRelay(air, first.antenna.tuning as Tuning);
  air.reach = (a, b) => (Math.abs(air.antennas.indexOf(a) - air.antennas.indexOf(b)) === 1 ? -5 : undefined);
  return [first, new Duellist(air, files, generation)];
}

function rest(player: Duellist, millis: number): void {
  if (!player.isOn) return;
  player.switchOff();
  player.air.after(millis, () => player.switchOn());
}

/** Up to 50% loss and three relays, a player who switches off on seeing the result, and power cuts of up to half an hour. */
export function honestDuel(seed: number, generation = 1): Pair {
  const air = new Air(seed, { loss: (seed % 6) / 10, duplicates: 0.05, reordering: 0.05 });
  const { random } = air;
  const [fragment, turnLimit] = random.pick(Object.values(BANDS));
  const files = { "channel.txt": Buffer.from(`https://meshtastic.org/e/#${fragment}`) };
  const pair = lineUp(air, files, random.pick([0, 0, 1, 2, 3]), generation);
  for (const player of pair) {
    player.readingMs = () => random.below(5_000);
    player.thoughtMs = () => random.below(20_000);
    if (random.chance(0.5))
      air.after(MINUTE + random.below(15 * MINUTE), () => rest(player, random.below(30 * MINUTE)));
  }
  pair[0].challenge(pair[1].node, { turnLimit });
  air.run(12 * HOUR, () => pair.some((player) => player.isOn && player.state === "Over"));
  const first = pair.find((player) => player.state === "Over") ?? pair[0];
  air.after(5_000, () => rest(first, random.below(30 * MINUTE)));
  air.run(MINUTE);
  const hasEnded = (player: Duellist): boolean => player.result(1)?.outcome !== "Unfinished";
  air.run(6 * HOUR, () => isSettled(pair) && pair.every(hasEnded));
  return pair;
}

/** Who won when a device's transcript is played again: a side, `NOBODY`, or undefined if it stops short of the end. */
export function replayedWinner({ link }: Duellist, serial = 1): number | undefined {
  if (!link.beginDuelReplay(serial)) return undefined;
  while (link.replayDuelStep());
  link.endDuelReplay();
  return link.isBattleOver() ? link.winner() : undefined;
}

/** Whether either device has recorded a winner, or a draw, that the battle did not have. */
export function hasWrongWinner(pair: Pair): boolean {
  const replayed = pair.flatMap((player) => (player.isDuelling ? [] : (replayedWinner(player) ?? [])));
  return pair.some((player, side) => {
    const claims: Record<string, number> = { Won: side, WonByTimeOut: side, Lost: 1 - side, Drawn: NOBODY };
    const claimed = claims[player.result(1)?.outcome ?? ""];
    return claimed !== undefined && (replayed.length === 0 || replayed.some((winner) => winner !== claimed));
  });
}
