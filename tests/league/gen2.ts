import { Dex } from "@pkmn/dex";
import { Solo } from "./solo.ts";

const dex = Dex.forGen(2);

export const SUMMIT = 17;
export const ALL_BADGES = 0xffff;

export const johto = (save = {}, seed = 1) => new Solo(save, seed, 2);
export const numberOf = (name) => dex.species.get(name).num;
export const moveNumber = (name) => dex.moves.get(name).num;

/** It wins any battle at once, and can also wait or leave its foe standing. */
export const GIANT = {
  species: "mewtwo",
  level: 100,
  moves: ["icebeam", "thunderbolt", "falseswipe", "splash"],
  ppUps: [3, 3, 3, 3],
  stats: [999, 999, 999, 999, 999, 999],
};
