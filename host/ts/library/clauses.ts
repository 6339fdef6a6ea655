import { Clause as Bit } from "../generated/battle.ts";
import { Refusal } from "./refusal.ts";
import type { Clause } from "./types.ts";

const BITS: Record<Clause, number> = { sleep: Bit.Sleep, freeze: Bit.Freeze, species: Bit.Species };
export const CLAUSES = Object.keys(BITS) as Clause[];

/** Each once, and always in the same order. */
export function checkedClauses(clauses: readonly string[] = []): Clause[] {
  if (!Array.isArray(clauses)) throw new RangeError("clauses must be a list.");
  for (const name of clauses) {
    if (CLAUSES.includes(name)) continue;
    throw new Refusal("unknown-clause", name, `There is no clause called "${name}", only ${CLAUSES.join(", ")}.`);
  }
  return CLAUSES.filter((name) => clauses.includes(name));
}

export function clauseBits(clauses: Clause[] = []): number {
  return clauses.reduce((bits, name) => bits | BITS[name], 0);
}
