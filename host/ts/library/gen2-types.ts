// What Generation 2 adds to the types of types.ts, which stay Generation 1's.
import type * as base from "./types.ts";

export type Generation = 1 | 2;
export type Gender = "male" | "female";
export type Weather = "rain" | "sun" | "sandstorm";
export type SideCondition = "spikes" | "safeguard" | "light-screen" | "reflect" | "future-sight";
export type Gen2StagedStat = Exclude<base.StagedStat, "special"> | "specialAttack" | "specialDefense";
export type Gen2DamageSource =
  | base.DamageSource
  | "weather"
  | "spikes"
  | "nightmare"
  | "curse"
  | "perish-song"
  | "destiny-bond"
  | "pain-split"
  | "sacrifice";

export interface Gen2Stats extends Omit<base.Stats, "special"> {
  specialAttack: number;
  specialDefense: number;
}

/** The DVs that are left out are the best that give the gender, shininess and Hidden Power that are asked for. */
export interface Gen2Member extends Omit<base.Member, "stats" | "item"> {
  stats?: Gen2Stats;
  /** What it holds. */
  item?: string;
  /** 0 to 255. Unless given it is 255, or 0 for a member that knows Frustration and not Return. */
  happiness?: number;
  gender?: Gender;
  shiny?: boolean;
}

export type Gen2Team = Gen2Member[] | string | Uint8Array;

export interface Gen2BattleOptions extends Omit<base.BattleOptions, "generation" | "teams"> {
  generation: 2;
  teams: [Gen2Team, Gen2Team];
}

export interface Gen2Snapshot extends Omit<base.Snapshot, "options"> {
  options: Gen2BattleOptions;
}

export interface Gen2MemberView extends Omit<base.MemberView, "stats"> {
  gender: Gender | null;
  shiny: boolean;
  /** `null` for none. Of another player's member, it is absent until the item has acted. */
  item?: string | null;
  /** Only of the viewer's own members. */
  stats?: Gen2Stats;
  happiness?: number;
}

export interface Gen2SideView extends Omit<base.SideView, "party" | "stages"> {
  party: (Gen2MemberView | null)[];
  stages: Record<Gen2StagedStat, number>;
  /** Those in force, with the turns that each has left. Spikes have 1, and stay. */
  conditions: Partial<Record<SideCondition, number>>;
  /** Under Perish Song, the count of the one on the field. */
  perishCount: number | null;
}

export interface Gen2View<Choice = base.Action> extends Omit<base.View<Choice>, "sides"> {
  generation: 2;
  sides: [Gen2SideView, Gen2SideView];
  weather: { kind: Weather; turns: number } | null;
}

type EventOf<Kind> = Extract<base.BattleEvent, { kind: Kind }>;
type Who = { side: base.Side; index: number };

export type Gen2BattleEvent =
  | Exclude<base.BattleEvent, { kind: "use-move" | "damage" | "stat-stage" }>
  | (EventOf<"use-move"> & { type: string })
  | (Omit<EventOf<"damage">, "source"> & { source: Gen2DamageSource })
  | (Omit<EventOf<"stat-stage">, "stat"> & { stat: Gen2StagedStat })
  | (Who & { kind: "held-item"; item: string; change: "shown" | "used-up" | "lost" | "gained" })
  | (Who & { kind: "side-condition"; condition: SideCondition; active: boolean; turns: number })
  | { kind: "weather"; weather: Weather | null; turns: number };

/** `Second` only where the generation is known to be 2. A plain `number`, or `any`, gives Generation 1's type. */
export type ByGeneration<Number, First, Second> = Number extends 2 ? ([Number] extends [1] ? First : Second) : First;
