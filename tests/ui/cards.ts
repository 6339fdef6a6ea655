import { readFileSync } from "node:fs";
import { itemId } from "../../data/gen1/tables/items.ts";
import { rootPath } from "../support/files.ts";
import { buildGen2Save } from "../support/gen2-saves.ts";
import { named, onAir } from "../support/meshtastic.ts";
import { afterMonsterMesh, buildSave } from "../support/saves.ts";

const BAG = [
  "Poké Ball",
  "Great Ball",
  "Potion",
  "Revive",
  "Ether",
  "X Attack",
  "Thunder Stone",
  "Rare Candy",
  "Bicycle",
];

/** A game in its middle, with something for every screen to show. */
export const midGame = (options = {}) =>
  buildSave({
    party: [
      { species: "charmeleon", level: 35, exp: 40_000, moves: ["ember", "slash", "leer", "cut"] },
      { species: "pikachu", level: 24, nickname: "SPARKSWORD", hp: 20, moves: ["thunderbolt", "thunderwave"] },
      { species: "butterfree", level: 22, status: 8, moves: ["confusion", "sleeppowder", "whirlwind"] },
      { species: "ditto", level: 30, hp: 0, moves: ["transform"] },
      { species: "clefairy", level: 31, statExp: [65535, 900, 0, 12000, 3], moves: ["metronome", "mimic"] },
    ],
    boxes: { 0: [{ species: "magikarp", level: 19, moves: ["splash"] }], 3: [{ species: "snorlax", level: 30 }] },
    bag: BAG.map((name) => [itemId(name), name === "Bicycle" ? 1 : 5]),
    badges: 0b111,
    money: 54_321,
    ...options,
  });

/** The files of cards as players have them. */
const soloCards = () => [
  { "red.sav": midGame() },
  {},
  {
    "saves/Édition Jaune.SAV": Uint8Array.of(...midGame({ language: "French", yellow: true, id: 7 }), 1, 2, 3),
    "green.srm": buildSave({ language: "Japanese", party: [{ species: "mewtwo", level: 100, moves: ["psychic"] }] }),
    "broken.sav": midGame().fill(9, 0x2600, 0x2610),
  },
  { "blue.sav": afterMonsterMesh(midGame()) },
  // One win from Flamethrower, which takes the place of another move.
  { "red.sav": midGame({ party: [{ species: "charmeleon", level: 41, exp: 66_500, moves: [52, 163, 43, 15] }] }) },
];

/** The same for Generation 2, with an egg, mail and a shiny one. */
export const johtoGame = (options = {}) =>
  buildGen2Save({
    party: [
      { species: "quilava", level: 35, exp: 40_000, item: "Charcoal", moves: ["ember", "sunnyday", "roar", "cut"] },
      { species: "togepi", egg: true },
      { species: "eevee", level: 24, dvs: 0x2aaa, happiness: 250, pokerus: 0x10, moves: ["batonpass", "growl"] },
      { species: "gloom", level: 22, status: 8, mail: 0x80, moves: ["acid", "sleeppowder", "moonlight"] },
      { species: "clefairy", level: 31, nickname: "SPARKSWORD", item: "Mystery Berry", moves: ["metronome", "encore"] },
    ],
    boxes: {
      0: [
        { species: "unown", level: 19, item: "Berry", moves: ["hiddenpower"] },
        { species: "pichu", egg: true },
      ],
    },
    bag: ["Potion", "Revive", "Mystery Berry", "X Attack", "Sun Stone", "Leftovers", "Rare Candy"].map((name) => [
      name,
      5,
    ]),
    balls: ["Poké Ball", "Friend Ball", "Level Ball"].map((name) => [name, 5]),
    badges: 0b111,
    money: 54_321,
    ...options,
  });

const johtoCards = () => [
  { "gold.sav": johtoGame() },
  {},
  {
    "saves/Cristal.SAV": Uint8Array.of(...johtoGame({ language: "French", crystal: true, badges: 0xffff }), 1, 2, 3),
    "kin.srm": buildGen2Save({ language: "Japanese", party: [{ species: "lugia", level: 100, moves: ["psychic"] }] }),
    "red.sav": midGame(),
  },
];

/** The cards of the devices that are within reach of each other. */
export function sampleOutings(generation = 1) {
  const [cards, game] = generation === 1 ? [soloCards, midGame] : [johtoCards, johtoGame];
  const neighbour = (name) => ({ ...onAir(), ...named(name), "game.sav": game({ name }) });
  const gym = `${generation === 1 ? "" : "Generation: 2\n"}${readFileSync(rootPath("tests/gym/gym.txt"))}`;
  const trio = [neighbour("ALEX"), neighbour("BLAKE"), { ...neighbour("CASEY"), "gym.txt": Buffer.from(gym) }];
  return [...cards().map((files) => [files]), trio];
}
