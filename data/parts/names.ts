// The names that programs see, by id. They are the ones in the pack, without a module to ask.

import { CORRECTIONS } from "../gen1/tables/moves.ts";
import type { Output } from "../output.ts";
import { moves, species, speciesName } from "../showdown.ts";
import { allWording } from "./wording.ts";

export interface Names {
  species: string[];
  moves: string[];
  moveTypes: string[];
  /** By `Word`: the name of the line, or of the list that it is in. */
  words: string[];
}

export async function generate(output: Output): Promise<void> {
  const names: Names = {
    species: ["", ...species.map(speciesName)],
    moves: ["", ...moves.map(({ name }) => name)],
    moveTypes: ["", ...moves.map(({ id, type }) => (output.generation === 1 && CORRECTIONS[id]?.type) || type)],
    words: ["None", ...[...(await allWording())].flatMap(([name, lines]) => [lines].flat().map(() => name))],
  };
  output.file("names.json", JSON.stringify(names));
}
