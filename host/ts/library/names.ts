import * as gen1 from "../../../data/gen1/tables/items.ts";
import * as gen2 from "../../../data/gen2/tables/items.ts";
import { identifier } from "../../../data/output.ts";
import { builtNames } from "../built.ts";
import { perGeneration } from "./either.ts";
import { Refusal } from "./refusal.ts";

/** The cartridge's spellings, where they differ from today's by more than case and spaces. */
const OLD_SPELLINGS = new Map<string, string>([
  ["vicegrip", "visegrip"],
  ["hijumpkick", "highjumpkick"],
  ["parlyzheal", "paralyzeheal"],
  ["faintattack", "feintattack"],
  ["elixer", "elixir"],
  ["maxelixer", "maxelixir"],
]);

/** A name without its case, accents, spaces and punctuation. */
export function plain(name: string): string {
  const letters = identifier(name).toLowerCase();
  return OLD_SPELLINGS.get(letters) ?? letters;
}

export class Catalogue {
  private readonly names: Map<number, string>;
  private readonly ids: Map<string, number>;

  constructor(
    private readonly kind: string,
    entries: Iterable<[id: number, name: string]>,
    private readonly generation: number = 1,
  ) {
    this.names = new Map([...entries].filter(([, name]) => name !== ""));
    this.ids = new Map([...this.names].map(([id, name]) => [plain(name), id]));
  }

  /** The names of the ids that pass a test. */
  namesWhere(passes: (id: number) => unknown): string[] {
    return [...this.names].filter(([id]) => passes(id)).map(([, name]) => name);
  }

  has(id: number): boolean {
    return this.names.has(id);
  }

  hasName(name: string): boolean {
    return this.ids.has(plain(name));
  }

  nameOf(id: number): string {
    return this.names.get(id) ?? `Unknown ${this.kind} ${id}`;
  }

  idOf(name: string): number {
    const id = this.ids.get(plain(name));
    if (id !== undefined) return id;
    throw new Refusal(
      `unknown-${this.kind}`,
      name,
      `Generation ${this.generation} has no ${this.kind} called "${name}".`,
    );
  }
}

export interface Catalogues {
  species: Catalogue;
  moves: Catalogue;
  items: Catalogue;
}

export const namesOf: (generation: number) => Catalogues = perGeneration((generation) => ({
  species: new Catalogue("species", builtNames(generation).species.entries(), generation),
  moves: new Catalogue("move", builtNames(generation).moves.entries(), generation),
  items: new Catalogue("item", (generation === 1 ? gen1 : gen2).ITEMS, generation),
}));

export const { species, moves, items }: Catalogues = namesOf(1);
