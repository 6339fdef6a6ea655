// Random parties as in the workload of docs/performance.md, for hosts that drive battle.wasm.

import type { Engine } from "../host/ts/engine/engine.ts";
import type { Build, EngineBattleKind } from "../host/ts/engine/layout.ts";
import { SPECIES_COUNT } from "../host/ts/generated/battle.ts";
import type { Random } from "../host/ts/seeded.ts";

/** Any species, four different moves, random DVs, full stat exp. */
export function randomBuild(random: Random, level = 100): Build {
  const moves = new Set<number>();
  while (moves.size < 4) moves.add(1 + random.below(164));
  const statExp = Array(5).fill(65535);
  return {
    species: 1 + random.below(SPECIES_COUNT),
    level,
    dvs: random.below(65536),
    statExp,
    moves: [...moves],
    ppUps: [],
  };
}

export function randomTeam(random: Random): Build[] {
  return Array.from({ length: 6 }, () => randomBuild(random));
}

export function startTeams(
  engine: Engine,
  teams: Build[][],
  seed: number,
  { kind = "link", turnLimit = 0 }: { kind?: EngineBattleKind; turnLimit?: number } = {},
): void {
  engine.begin(kind, seed, turnLimit);
  for (const [side, team] of teams.entries()) for (const build of team) engine.enlistBuild(side, build);
  engine.start();
}
