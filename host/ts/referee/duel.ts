import { illegal, isSame } from "../library/actions.ts";
import { Battle } from "../library/battle.ts";
import type { AnyView } from "../library/either.ts";
import { Refusal } from "../library/refusal.ts";
import type { Action, BattleOptions, Side, Viewer } from "../library/types.ts";
import type { BattleRules, Choice, DuelSetup, Scene } from "./battle-rules.ts";
import type { RefereeAction } from "./career-types.ts";

/** Two players. Their choices reach the battle only together, so no view can show one that is pending. */
export class Duel implements BattleRules {
  readonly generation: number;
  private readonly battle: Battle<number>;

  constructor(
    { generation = 1, teams, turnLimit, clauses }: DuelSetup,
    readonly names: [string, string],
  ) {
    this.generation = generation;
    this.battle = new Battle({ generation, teams, turnLimit, clauses } as BattleOptions);
  }

  get isOver(): boolean {
    return this.battle.result !== null;
  }

  get publicView(): AnyView {
    return this.battle.view(null);
  }

  scene(viewer: Viewer): Scene {
    return { view: this.battle.view(viewer), events: this.battle.events(viewer) };
  }

  mustChoose(side: Side): boolean {
    return this.battle.awaiting.includes(side);
  }

  check(side: Side, action: RefereeAction): void {
    const chosen = battleAction(action);
    if (!this.battle.legalActions(side).some((legal) => isSame(legal, chosen, this.generation)))
      throw illegal(chosen, this.generation);
  }

  play(choices: Choice[], seed: number): void {
    this.battle.reseed(seed);
    for (const side of this.battle.awaiting) {
      const choice = choices[side];
      if (choice === null || this.isOver) continue;
      if (choice === "timeout") this.battle.timeOut(side);
      else this.battle.choose(side, battleAction(choice));
    }
  }
}

export function battleAction(action: RefereeAction): Action {
  if (action.kind !== "learn" && action.kind !== "evolve") return action;
  throw new Refusal("illegal-action", action.kind, "That question has not been asked.");
}
