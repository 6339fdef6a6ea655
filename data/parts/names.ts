// The names that programs see, by id. They are the ones in the pack, without a module to ask.

import { CORRECTIONS } from "../gen1/tables/moves.ts";
import type { Output } from "../output.ts";
import { moves, species, speciesName } from "../showdown.ts";

export interface Names {
  species: string[];
  moves: string[];
  moveTypes: string[];
}

export function generate(output: Output): void {
  const names: Names = {
    species: ["", ...species.map(speciesName)],
    moves: ["", ...moves.map(({ name }) => name)],
    moveTypes: ["", ...moves.map(({ id, type }) => (output.generation === 1 && CORRECTIONS[id]?.type) || type)],
  };
  output.file("names.json", JSON.stringify(names));
}
