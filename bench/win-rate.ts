// One player against another, with each pair of teams played from both sides.
import type { Engine } from "../host/ts/engine/engine.ts";
import { editionOf, newEngine } from "../host/ts/library/setup.ts";
import { type Random, seeded } from "../host/ts/seeded.ts";
import { randomTeam, startTeams } from "./teams.ts";

export type Player = (engine: Engine, side: number, random: Random) => number;

export const simple: Player = (engine, side) => engine.exports.pickAction(side);
export const clever: Player = (engine, side, random) => engine.exports.searchAction(side, random.below(2 ** 32));

/** A few battles cannot end. Those that reach this turn count against the player, as draws do. */
const LAST_TURN = 300;

/** For each pair of teams, the share of its two battles that the player won. */
function playPairs(player: Player, opponent: Player, pairs: number, seed: string, generation: number): number[] {
  const [engine, random] = [newEngine(editionOf(generation)), seeded(seed)];
  engine.exports.recordEvents(false);
  return Array.from({ length: pairs }, () => {
    const teams = [randomTeam(random, generation), randomTeam(random, generation)];
    const won = [0, 1].filter((own) => {
      startTeams(engine, teams, random.below(2 ** 32), { turnLimit: LAST_TURN });
      const choose = (side: number): number => (side === own ? player : opponent)(engine, side, random);
      while (engine.exports.legalActions(0)) engine.play(choose(0), choose(1));
      const { winner, endReason } = engine.state();
      return winner === own && endReason === "faint";
    });
    return won.length / 2;
  });
}

/** The percentage of battles won, and the ends of its 95% interval. */
export function winRate(
  player: Player,
  opponent: Player,
  pairs: number,
  seed: string,
  generation = 1,
): { percent: number; low: number; high: number } {
  const shares = playPairs(player, opponent, pairs, seed, generation);
  const mean = shares.reduce((sum, share) => sum + share) / pairs;
  // The two battles of a pair are not independent, so the interval is over pairs.
  const variance = shares.reduce((sum, share) => sum + (share - mean) ** 2, 0) / (pairs - 1);
  const margin = 1.96 * Math.sqrt(variance / pairs);
  const [percent, low, high] = [mean, mean - margin, mean + margin].map((share) => Math.round(share * 1000) / 10);
  return { percent, low, high };
}
