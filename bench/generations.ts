export type Figures = Record<string, number>;

/** Generation 1's figures, and Generation 2's under the same names after "gen2.". */
export async function inBothGenerations(measure: (generation: number) => Figures | Promise<Figures>): Promise<Figures> {
  const first = await measure(1);
  const second = Object.entries(await measure(2)).map(([name, value]) => [`gen2.${name}`, value]);
  return { ...first, ...Object.fromEntries(second) };
}
