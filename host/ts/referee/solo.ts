import type { AnyView } from "../library/either.ts";
import type { Side, Viewer } from "../library/types.ts";
import type { BattleRules, Choice, Scene, SoloSetup } from "./battle-rules.ts";
import type { Files } from "./career.ts";
import type { RefereeAction, Rewards } from "./career-types.ts";
import { battleRewardsOf } from "./rewards.ts";
import { SoloBattle } from "./solo-battle.ts";

/** Each costs an instance of trainer.wasm and a card. Any other is played again from its start when it is needed. */
export const MOST_LOADED = 128;

/** From the one that has waited longest. */
const loaded = new Map<Solo, SoloBattle>();

/** A player against the game. Unless it was used lately, it holds no more than the choices made so far. */
export class Solo implements BattleRules {
  readonly names: [string, string];
  private readonly turns: [action: RefereeAction, seed: number][] = [];

  constructor(
    private readonly setup: SoloSetup,
    name: string,
    private readonly readCard: () => Files,
  ) {
    this.names = [name, this.battle.foeName];
  }

  get generation(): number {
    return this.battle.career.generation;
  }

  get isOver(): boolean {
    return this.battle.isOver;
  }

  get publicView(): AnyView<unknown> {
    return this.scene(null).view;
  }

  scene(viewer: Viewer): Scene {
    return this.battle.scene(viewer);
  }

  mustChoose(): boolean {
    return true;
  }

  check(_side: Side, action: RefereeAction): void {
    this.battle.check(action);
  }

  play([choice]: Choice[], seed: number): void {
    this.battle.play(choice as RefereeAction, seed);
    this.turns.push([choice as RefereeAction, seed]);
  }

  settle(): { rewards: Rewards | null; files: Files } {
    const { career, partyBefore } = this.battle;
    loaded.delete(this);
    return { rewards: battleRewardsOf(career, partyBefore), files: career.commit() };
  }

  private get battle(): SoloBattle {
    const battle = loaded.get(this) ?? this.playAgain();
    loaded.delete(this);
    loaded.set(this, battle);
    const [oldest] = loaded.keys();
    if (loaded.size > MOST_LOADED) loaded.delete(oldest);
    return battle;
  }

  private playAgain(): SoloBattle {
    const battle = new SoloBattle(this.setup, this.readCard());
    for (const turn of this.turns) battle.play(...turn, turn === this.turns.at(-1));
    return battle;
  }
}
