// For code that serves both generations.
import type { Gen2BattleEvent, Gen2Member, Gen2MemberView, Gen2View, Generation } from "./gen2-types.ts";
import { Refusal } from "./refusal.ts";
import type { Action, BattleEvent, MemberView, Stats, View } from "./types.ts";

export type AnyMember = Omit<Gen2Member, "stats"> & { stats?: Stats | Gen2Member["stats"] };
export type AnyTeam = AnyMember[] | string | Uint8Array;
export type AnyView<Choice = Action> = View<Choice> | Gen2View<Choice>;
export type AnyMemberView = MemberView | Gen2MemberView;
export type AnyEvent = BattleEvent | Gen2BattleEvent;

export const GENERATIONS: Generation[] = [1, 2];

export function checkedGeneration(generation: number = 1): Generation {
  if (generation === 1 || generation === 2) return generation;
  const factor = `Generation ${generation}`;
  throw new Refusal("unknown-generation", factor, `${factor} is not modelled: only 1 and 2 are.`);
}

/** Makes each generation's value when it is first asked for. */
export function perGeneration<Value>(make: (generation: Generation) => Value): (generation: number) => Value {
  const made: Value[] = [];
  return (generation) => {
    made[generation] ??= make(checkedGeneration(generation));
    return made[generation];
  };
}
