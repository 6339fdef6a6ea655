import { randomInt } from "node:crypto";
import { builtModule, builtPack, inEdition } from "../built.ts";
import { Engine } from "../engine/engine.ts";
import { GEN1, type Gen1State } from "../engine/gen1.ts";
import { GEN2 } from "../engine/gen2.ts";
import { BATTLE_KINDS, type Edition, type State } from "../engine/layout.ts";
import { instantiate } from "../module.ts";
import { within } from "../save/draft.ts";
import { checkedClauses, clauseBits } from "./clauses.ts";
import { type AnyMember, type AnyTeam, checkedGeneration } from "./either.ts";
import { recordOf, refusing } from "./enlist.ts";
import { namesOf } from "./names.ts";
import { Refusal } from "./refusal.ts";
import { membersOf } from "./team.ts";
import type { BattleKind, BattleOptions, Clause } from "./types.ts";

/** Options with every default filled in, and every team as a list. */
export interface Setup {
  /** Absent for Generation 1. */
  generation?: 2;
  teams: [AnyMember[], AnyMember[]];
  kind: BattleKind;
  seed: number;
  turnLimit: number;
  /** Absent if there are none. */
  clauses?: Clause[];
  bag: Record<string, number>;
}

export type AnyOptions = Omit<BattleOptions, "teams"> & { teams: [AnyTeam, AnyTeam] };

export const LAST_SEED = 0xffffffff;

export function freshSeed(): number {
  return randomInt(LAST_SEED + 1);
}

export function editionOf(generation: number = 1): Edition {
  return generation === 1 ? GEN1 : GEN2;
}

export function newEngine<Read extends State = Gen1State>(edition?: Edition<Read>): Engine<Read> {
  const generation = edition?.generation ?? 1;
  const module = builtModule(inEdition(generation, "battle"));
  return new Engine(instantiate(module, { pack: builtPack(generation) }), edition);
}

export function setupOf(options: AnyOptions): Setup {
  const {
    teams,
    kind = "link",
    seed = freshSeed(),
    turnLimit = 0,
    bag = {},
    generation = 1,
    weather,
    clauses: named,
    ...others
  } = options;
  const [unknown] = Object.keys(others);
  if (unknown) throw new RangeError(`A battle has no option called ${unknown}.`);
  const { items } = namesOf(checkedGeneration(generation));
  const lack = generation === 1 ? "Generation 1 has no weather" : "Only a move brings weather";
  if (weather) throw new Refusal("weather", weather, `${lack}, so no ${weather}.`);
  if (!BATTLE_KINDS.includes(kind))
    throw new RangeError(`kind must be one of ${BATTLE_KINDS.join(", ")}, not ${kind}.`);
  if (teams?.length !== 2) throw new RangeError("teams must be a list of two.");
  const stock = Object.entries(bag).map(([name, count]) => [
    items.nameOf(items.idOf(name)),
    within(`count of ${name}`, count, 0, 999),
  ]);
  const clauses = checkedClauses(named);
  return {
    ...(generation === 2 && { generation }),
    teams: [membersOf(teams[0], generation), membersOf(teams[1], generation)],
    kind,
    seed: within("seed", seed, 0, LAST_SEED),
    turnLimit: within("turnLimit", turnLimit, 0, 0xffff),
    ...(clauses.length > 0 && { clauses }),
    bag: Object.fromEntries(stock),
  };
}

/** Leaves the engine at the start of the battle. */
export function setUp(engine: Engine, { teams, kind, seed, turnLimit, clauses }: Setup): void {
  const records = teams.map((team) => team.map((member) => recordOf(engine, member)));
  engine.begin(kind, seed, turnLimit, clauseBits(clauses));
  for (const [side, team] of teams.entries()) {
    for (const [slot, { species }] of team.entries()) refusing(species, () => engine.enlist(side, records[side][slot]));
  }
  refusing("team", () => engine.start());
}
