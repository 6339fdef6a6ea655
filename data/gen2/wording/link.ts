import { GYM_ITEMS } from "../../link-tables.ts";
import type { Wording } from "../../parts/wording.ts";

export const wording: Wording = {
  MonsterMeshLeftOut:
    "{text} runs MonsterMesh, whose duels and gyms cannot carry a Generation 2 party. Play them with a Red, Blue or Yellow save.",
  NoGymsFound: "No gym answered. MonsterMesh's gyms need Generation 1.",
  NoSuchGymItem: '"{text}" is not an item that acts in a battle.',
  SecondItem: "a member holds only one item.",
  GymItemLabel: "Item",
  GymItemNames: ["No item", ...GYM_ITEMS.map(({ name }) => name)],
};
