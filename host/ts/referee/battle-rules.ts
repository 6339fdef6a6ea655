import type { BattleEvent, Member, Side, View, Viewer } from "../library/types.ts";
import type { Files } from "./career.ts";
import type { Question, RefereeAction, Rewards } from "./career-types.ts";
import type { Display } from "./replies.ts";

export type DuelSetup = { kind: "duel"; teams: [Member[], Member[]]; turnLimit: number };

/** `luck` decides who appears. */
export type SoloSetup = { luck: string } & (
  | { kind: "wild"; area: string; display: Display }
  | { kind: "gym"; gym: string }
);

/** With the stored turns, all that is needed to play a battle again. `trainers` are their ids, by side. */
export type BattleSetup = { trainers: number[] } & (DuelSetup | SoloSetup);

/** `null` where a side had nothing to choose, or the other forfeited first. */
export type Choice = RefereeAction | "timeout" | null;

export interface Scene {
  view: View<RefereeAction>;
  events: BattleEvent[];
  question?: Question;
}

/** The rules of one battle, which know nothing of connections, clocks or the disk. */
export interface BattleRules {
  readonly names: [string, string];
  readonly isOver: boolean;
  /** A spectator's. */
  readonly publicView: View<unknown>;
  scene(viewer: Viewer): Scene;
  mustChoose(side: Side): boolean;
  /** Throws a `Refusal` unless the action is legal. */
  check(side: Side, action: RefereeAction): void;
  play(choices: Choice[], seed: number): void;
  /** Once it is over: what side 0 earned, and its card with that written in. */
  settle?(): { rewards: Rewards | null; files: Files };
}
