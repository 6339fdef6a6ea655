// What every generation's tables of rules are made with.

import { identifier } from "./output.ts";
import { dex } from "./showdown.ts";

/** The place among `effects` of the one that lists the move, and the number that follows the move there. */
export function effectOf(effects: Record<string, string>, id: string): [effect: number, argument: number] {
  for (const [effect, users] of Object.values(effects).entries()) {
    const match = users.match(new RegExp(`\\b${id}\\b(?::(\\d+))?`));
    if (match) return [effect, Number(match[1] ?? 0)];
  }
  return [0, 0];
}

/** For each attacking and defending type, the multiplier in halves under the row's place in `order`, or 0 for no row. */
export function typeChart(types: string[], order: Record<string, string>): number[] {
  const matchup = (attack: string, defender: string): number => {
    const place = (order[attack] ?? "").split(" ").indexOf(defender);
    if (place < 0) return 0;
    const halves = dex.getImmunity(attack, defender) ? 2 * 2 ** dex.getEffectiveness(attack, defender) : 0;
    return ((place + 1) << 4) | halves;
  };
  return types.flatMap((attack) => types.map((defender) => matchup(attack, defender)));
}

export function withBlankFirst(records: number[][]): number[] {
  return [records[0].map(() => 0), ...records].flat();
}

export function counted(names: readonly string[]): [string, number][] {
  return names.map((name, index) => [identifier(name), index]);
}
