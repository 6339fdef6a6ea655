import { readFileSync } from "node:fs";
import { itemId } from "../../data/gen1/tables/items.ts";
import { rootPath } from "../support/files.ts";
import { onAir } from "../support/meshtastic.ts";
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

const neighbour = (name) => ({ ...onAir(), "red.sav": midGame({ name }) });

/** The cards of the devices that are within reach of each other. */
export const sampleOutings = () => [
  ...soloCards().map((files) => [files]),
  [
    neighbour("ALEX"),
    neighbour("BLAKE"),
    { ...neighbour("CASEY"), "gym.txt": readFileSync(rootPath("tests/gym/gym.txt")) },
  ],
];
