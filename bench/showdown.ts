// The workload on Pokémon Showdown's simulator, with `Battle` called directly and its log on.
import { Battle, Dex, type PokemonSet, type Side, toID } from "@pkmn/sim";
import { WORTH_HOLDING } from "../data/gen2/tables/prices.ts";
import type { Random } from "../host/ts/seeded.ts";

const LAST_TURN = 1000;

const STRUGGLE = 165;

function poolsOf(generation: number): { species: string[]; moves: string[]; items: readonly string[] } {
  const dex = Dex.forGen(generation);
  const isOurs = ({ num, gen }: { num: number; gen: number }): boolean => num >= 1 && gen >= 1 && gen <= generation;
  return {
    species: dex.species.all().flatMap((each) => (isOurs(each) && !each.forme ? each.name : [])),
    moves: [...new Set(dex.moves.all().flatMap((each) => (isOurs(each) && each.num !== STRUGGLE ? each.id : [])))],
    items: generation === 1 ? [] : WORTH_HOLDING,
  };
}

function randomMember(random: Random, pools: ReturnType<typeof poolsOf>): PokemonSet {
  const moves = new Set<string>();
  while (moves.size < 4) moves.add(random.pick(pools.moves));
  // Showdown holds a DV doubled.
  const [hp, atk, def, spe, spa] = Array.from({ length: 5 }, () => 2 * random.below(16));
  const ivs = { hp, atk, def, spe, spa, spd: spa };
  const evs = { hp: 255, atk: 255, def: 255, spe: 255, spa: 255, spd: 255 };
  const blanks = {
    name: "",
    item: pools.items.length > 0 ? random.pick([...pools.items]) : "",
    ability: "",
    nature: "",
    gender: "",
  };
  return { ...blanks, species: random.pick(pools.species), moves: [...moves], level: 100, ivs, evs };
}

function legalChoices({ activeRequest: request, pokemon }: Side): string[] {
  if (!request || request.wait || request.teamPreview) return [""];
  const switches = pokemon.flatMap(({ hp, isActive }, slot) => (hp > 0 && !isActive ? [`switch ${slot + 1}`] : []));
  if (request.forceSwitch) return switches;
  const [{ moves, trapped }] = request.active;
  const usable = moves.flatMap(({ disabled }, slot) => (disabled ? [] : [`move ${slot + 1}`]));
  return [...(usable.length > 0 ? usable : ["move 1"]), ...(trapped ? [] : switches)];
}

/** Returns the number of turns. */
export function playShowdown(random: Random, battles: number, generation: number): number {
  const pools = poolsOf(generation);
  let turns = 0;
  for (let played = 0; played < battles; played++) {
    const [p1, p2] = [0, 1].map(() => ({ team: Array.from({ length: 6 }, () => randomMember(random, pools)) }));
    const seed = `gen5,${random.bytes(8).toString("hex")}` as const;
    const battle = new Battle({ formatid: toID(`gen${generation}customgame`), seed, p1, p2 });
    while (!battle.ended && battle.turn < LAST_TURN)
      battle.makeChoices(...battle.sides.map((side) => random.pick(legalChoices(side))));
    turns += battle.turn;
  }
  return turns;
}
