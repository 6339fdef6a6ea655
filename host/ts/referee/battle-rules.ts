import type { AnyEvent, AnyMember, AnyView } from "../library/either.ts";
import type { Clause, Side, Viewer } from "../library/types.ts";
import type { Files } from "./career.ts";
import type { Growth, Question, RefereeAction, Rewards } from "./career-types.ts";
import type { Display } from "./replies.ts";

/** One stored without a `generation` is of the first. */
export type DuelSetup = {
  kind: "duel";
  generation?: number;
  teams: [AnyMember[], AnyMember[]];
  turnLimit: number;
  clauses?: Clause[];
};

/** `luck` decides who appears. */
export type SoloSetup = { luck: string; time?: "morning" | "day" | "night" } & (
  | { kind: "wild"; area: string; display: Display }
  | { kind: "gym"; gym: string }
  | { kind: "route"; route: number }
  | { kind: "gift"; gift: number }
);

/** With the stored turns, all that is needed to play a battle again. `trainers` are their ids, by side. */
export type BattleSetup = { trainers: number[] } & (DuelSetup | SoloSetup);

/** `null` where a side had nothing to choose, or the other forfeited first. */
export type Choice = RefereeAction | "timeout" | null;

export interface Scene {
  view: AnyView<RefereeAction>;
  events: AnyEvent[];
  question?: Question;
  /** For the player of a solo battle: by member, and whether a wild foe's species was owned as it appeared. */
  growth?: Growth[];
  isFoeOwned?: boolean;
}

/** The rules of one battle, which know nothing of connections, clocks or the disk. */
export interface BattleRules {
  readonly names: [string, string];
  readonly generation: number;
  readonly isOver: boolean;
  /** A spectator's. */
  readonly publicView: AnyView<unknown>;
  scene(viewer: Viewer): Scene;
  mustChoose(side: Side): boolean;
  /** Throws a `Refusal` unless the action is legal. */
  check(side: Side, action: RefereeAction): void;
  play(choices: Choice[], seed: number): void;
  /** Once it is over: what side 0 earned, and its card with that written in. */
  settle?(): { rewards: Rewards | null; files: Files };
}
