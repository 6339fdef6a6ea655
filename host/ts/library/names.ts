import { ITEMS } from "../../../data/gen1/tables/items.ts";
import { identifier } from "../../../data/output.ts";
import type { Names } from "../../../data/parts/names.ts";
import { builtNames } from "../built.ts";
import { Refusal } from "./refusal.ts";

const NAMES: Names = builtNames(1);

/** The cartridge's spellings, where they differ from today's by more than case and spaces. */
const OLD_SPELLINGS = new Map<string, string>([
  ["vicegrip", "visegrip"],
  ["hijumpkick", "highjumpkick"],
  ["parlyzheal", "paralyzeheal"],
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
  ) {
    this.names = new Map([...entries].filter(([, name]) => name !== ""));
    this.ids = new Map([...this.names].map(([id, name]) => [plain(name), id]));
  }

  nameOf(id: number): string {
    return this.names.get(id) ?? `Unknown ${this.kind} ${id}`;
  }

  idOf(name: string): number {
    const id = this.ids.get(plain(name));
    if (id !== undefined) return id;
    throw new Refusal(`unknown-${this.kind}`, name, `Generation 1 has no ${this.kind} called "${name}".`);
  }
}

export const species: Catalogue = new Catalogue("species", NAMES.species.entries());
export const moves: Catalogue = new Catalogue("move", NAMES.moves.entries());
export const items: Catalogue = new Catalogue("item", ITEMS);

export function typeOfMove(move: number): string {
  return NAMES.moveTypes[move];
}
