import { randomInt } from "node:crypto";
import { builtModule, builtPack, inEdition } from "../built.ts";
import { Engine } from "../engine/engine.ts";
import type { Gen1State } from "../engine/gen1.ts";
import { BATTLE_KINDS, type Edition, type State } from "../engine/layout.ts";
import { instantiate } from "../module.ts";
import { within } from "../save/draft.ts";
import { recordOf, refusing } from "./enlist.ts";
import { items } from "./names.ts";
import { Refusal } from "./refusal.ts";
import { refuseOtherGenerations } from "./showdown.ts";
import { membersOf } from "./team.ts";
import type { BattleKind, BattleOptions, Member } from "./types.ts";

/** Options with every default filled in, and every team as a list. */
export interface Setup {
  teams: [Member[], Member[]];
  kind: BattleKind;
  seed: number;
  turnLimit: number;
  bag: Record<string, number>;
}

export const LAST_SEED = 0xffffffff;

export function freshSeed(): number {
  return randomInt(LAST_SEED + 1);
}

export function newEngine<Read extends State = Gen1State>(edition?: Edition<Read>): Engine<Read> {
  const generation = edition?.generation ?? 1;
  const module = builtModule(inEdition(generation, "battle"));
  return new Engine(instantiate(module, { pack: builtPack(generation) }), edition);
}

export function setupOf(options: BattleOptions): Setup {
  const {
    teams,
    kind = "link",
    seed = freshSeed(),
    turnLimit = 0,
    bag = {},
    generation = 1,
    weather,
    ...others
  } = options;
  const [unknown] = Object.keys(others);
  if (unknown) throw new RangeError(`A battle has no option called ${unknown}.`);
  refuseOtherGenerations(generation);
  if (weather) throw new Refusal("weather", weather, `Generation 1 has no weather, so no ${weather}.`);
  if (!BATTLE_KINDS.includes(kind))
    throw new RangeError(`kind must be one of ${BATTLE_KINDS.join(", ")}, not ${kind}.`);
  if (teams?.length !== 2) throw new RangeError("teams must be a list of two.");
  const stock = Object.entries(bag).map(([name, count]) => [
    items.nameOf(items.idOf(name)),
    within(`count of ${name}`, count, 0, 999),
  ]);
  return {
    teams: [membersOf(teams[0]), membersOf(teams[1])],
    kind,
    seed: within("seed", seed, 0, LAST_SEED),
    turnLimit: within("turnLimit", turnLimit, 0, 0xffff),
    bag: Object.fromEntries(stock),
  };
}

/** Leaves the engine at the start of the battle. */
export function setUp(engine: Engine, { teams, kind, seed, turnLimit }: Setup): void {
  const records = teams.map((team) => team.map((member) => recordOf(engine, member)));
  engine.begin(kind, seed, turnLimit);
  for (const [side, team] of teams.entries()) {
    for (const [slot, { species }] of team.entries()) refusing(species, () => engine.enlist(side, records[side][slot]));
  }
  refusing("team", () => engine.start());
}
