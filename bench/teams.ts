// Random parties as in the workload of docs/performance.md, for hosts that drive battle.wasm.

import { itemId } from "../data/gen2/tables/items.ts";
import { WORTH_HOLDING } from "../data/gen2/tables/prices.ts";
import type { Engine } from "../host/ts/engine/engine.ts";
import type { Build, EngineBattleKind } from "../host/ts/engine/layout.ts";
import * as gen1 from "../host/ts/generated/battle.ts";
import * as gen2 from "../host/ts/generated/gen2/battle.ts";
import type { Random } from "../host/ts/seeded.ts";

const STRUGGLE = 165;
const HELD_ITEMS: number[] = WORTH_HOLDING.map(itemId);

/** Any species, four different moves but Struggle, random DVs, full stat exp, and an item if there are such. */
export function randomBuild(random: Random, level = 100, generation = 1): Build {
  const { MOVE_COUNT, SPECIES_COUNT } = generation === 1 ? gen1 : gen2;
  const moves = new Set<number>();
  while (moves.size < 4) moves.add(1 + random.below(MOVE_COUNT - 1));
  const statExp = Array(5).fill(65535);
  return {
    species: 1 + random.below(SPECIES_COUNT),
    level,
    dvs: random.below(65536),
    statExp,
    moves: [...moves].map((move) => move + Number(move >= STRUGGLE)),
    ppUps: [],
    ...(generation > 1 && { item: HELD_ITEMS[random.below(HELD_ITEMS.length)], happiness: random.below(256) }),
  };
}

export function randomTeam(random: Random, generation = 1): Build[] {
  return Array.from({ length: 6 }, () => randomBuild(random, 100, generation));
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
