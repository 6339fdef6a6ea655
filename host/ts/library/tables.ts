// What bots may look up. Every number is read from trainer.wasm, so it is the one that battles use.
import { inOrderOf } from "../../../data/boundary.ts";
import { TYPES } from "../../../data/gen1/tables/types.ts";
import { TYPE_LABELS } from "../../../data/gen2/tables/types.ts";
import { builtNames } from "../built.ts";
import { MemoryCard } from "../card.ts";
import { Engine } from "../engine/engine.ts";
import { DamageSpanRecord, type Exports, Force } from "../generated/trainer.ts";
import { recordAt } from "../module.ts";
import { startTrainer } from "../save/module.ts";
import { textAt } from "../save/reader.ts";
import { type AnyMember, perGeneration } from "./either.ts";
import { GEN2_STATS, recordOf } from "./enlist.ts";
import type { ByGeneration, Gen2Stats } from "./gen2-types.ts";
import { STATS } from "./genes.ts";
import { Catalogue, namesOf } from "./names.ts";
import { Refusal } from "./refusal.ts";
import { editionOf } from "./setup.ts";
import type { DamageRange, MoveFacts, Side, SpeciesFacts, Stats } from "./types.ts";

export interface Tables<BaseStats = Stats> {
  /** By name, in the Pokédex's order. */
  species: Record<string, SpeciesFacts<BaseStats>>;
  moves: Record<string, MoveFacts>;
  /** `typeChart.Water.Fire` is 2. */
  typeChart: Record<string, Record<string, number>>;
}

const FORCES = inOrderOf(Force, {
  Power: "power",
  Fixed: "fixed",
  Varying: "varying",
  KnockOut: "knock-out",
  Status: "status",
});

/** An instance with no save. Whoever uses it sets up the state that they need. */
const almanacOf: (generation: number) => { game: Exports; engine: Engine } = perGeneration((generation) => {
  const game = startTrainer(new MemoryCard(), generation) as Exports;
  return { game, engine: new Engine(game, editionOf(generation)) };
});

function byName<Facts>(catalogue: Catalogue, factsOf: (id: number, name: string) => Facts): Record<string, Facts> {
  return Object.fromEntries(
    catalogue.namesWhere(Number.isInteger).map((name) => [name, factsOf(catalogue.idOf(name), name)]),
  );
}

export function movesOf(generation: number): Tables["moves"] {
  const { game } = almanacOf(generation);
  return byName(namesOf(generation).moves, (id, name) => ({
    id,
    name,
    type: builtNames(generation).moveTypes[id],
    power: game.forceOfMove(id) === Force.Power ? game.powerOfMove(id) : null,
    force: FORCES[game.forceOfMove(id)],
    accuracy: game.accuracyOfMove(id),
    pp: game.maxPp(id, 0),
  }));
}

/** The generation's species, moves and type chart as plain JSON, in a copy of the caller's own. */
export function tablesOf<const Generation extends number = 1>(
  generation: Generation = 1 as Generation,
): Tables<ByGeneration<Generation, Stats, Gen2Stats>> {
  const { game } = almanacOf(generation);
  const { species, moves } = namesOf(generation);
  const [labels, stats] = generation === 1 ? [TYPES, STATS] : [TYPE_LABELS, GEN2_STATS];
  const { moveTypes } = builtNames(generation);
  const types = new Catalogue(
    "type",
    [...labels.entries()].filter(([, type]) => moveTypes.includes(type)),
  );
  return {
    species: byName(species, (id, name) => ({
      id,
      name,
      types: [...new Set([game.firstTypeOf(id), game.secondTypeOf(id)])].map((type) => labels[type]),
      baseStats: Object.fromEntries(stats.map((stat, index) => [stat, game.baseStatOf(id, index)])) as never,
      learnable: moves.namesWhere((move) => game.canLearn(id, move)),
    })),
    moves: movesOf(generation),
    typeChart: byName(types, (attack) => byName(types, (defender) => game.matchupOf(attack, defender) / 2)),
  };
}

export function damageRangeIn(generation: number, state: Uint8Array, side: Side, move: number): DamageRange {
  const { game, engine } = almanacOf(generation);
  engine.restore(state);
  const [plain, critical] = [false, true].map((isCritical) => {
    const { least, most } = recordAt(DamageSpanRecord, game.memory, game.damageSpan(side, move, isCritical));
    return most > 0 ? { min: least, max: most } : null;
  });
  return { ...(plain ?? critical ?? { min: 0, max: 0 }), critical };
}

/** Refuses what a duel between handhelds would. */
export function checkLearnsets(team: AnyMember[], generation: number): void {
  const { game, engine } = almanacOf(generation);
  for (const member of team) {
    const { species, moves } = recordOf(engine, member);
    const packed = moves.reduceRight((later, move) => (later << 8) | move, 0);
    const move = game.impossibleMove(species, packed);
    if (move === 0) continue;
    const [who, what] = [textAt(game, game.saveSpeciesName(species)), namesOf(generation).moves.nameOf(move)];
    const message = game.canLearn(species, move) ? `${who} knows ${what} twice.` : `${who} cannot learn ${what}.`;
    throw new Refusal("cannot-learn", what, message);
  }
}
