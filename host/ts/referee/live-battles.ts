import { randomUUID } from "node:crypto";
import type { BattleRules, BattleSetup } from "./battle-rules.ts";
import type { Client } from "./client.ts";
import { Duel } from "./duel.ts";
import { LiveBattle, type Services } from "./live-battle.ts";
import type { BattleEnd, Listing } from "./replies.ts";
import { Solo } from "./solo.ts";
import type { Store } from "./store.ts";
import type { Trainers } from "./trainers.ts";

const MOST_LISTED = 50;
const MOST_RESULTS = 500;

/** The battles in progress, and who plays and watches each. */
export class LiveBattles {
  private readonly byId = new Map<string, LiveBattle>();
  private readonly byTrainer = new Map<number, LiveBattle>();
  private readonly bySpectator = new Map<Client, LiveBattle>();
  /** The latest to end, as spectators saw them. */
  private readonly results = new Map<string, BattleEnd>();
  private readonly services: Services;

  constructor(store: Store, trainers: Trainers, turnSeconds: number) {
    this.services = {
      store,
      trainers,
      turnSeconds,
      onEnd: (battle, spectated) => this.retire(battle, spectated),
      onError: (id, cause) => this.drop(id, cause),
    };
    for (const { id, setup } of store.rows<{ id: string; setup: string }>("SELECT id, setup FROM battles")) {
      try {
        this.create(JSON.parse(setup), id).recover();
      } catch (error) {
        this.drop(id, error);
      }
    }
  }

  get count(): number {
    return this.byId.size;
  }

  find(id: string): LiveBattle | undefined {
    return this.byId.get(id);
  }

  resultOf(id: string): BattleEnd | undefined {
    return this.results.get(id);
  }

  of(trainer: number): LiveBattle | undefined {
    return this.byTrainer.get(trainer);
  }

  /** Throws a `Refusal`, with nothing changed, if the battle cannot be played. */
  create(setup: BattleSetup, id: string = randomUUID()): LiveBattle {
    const battle = new LiveBattle(id, setup, this.rulesFor(setup), this.services);
    this.byId.set(id, battle);
    for (const trainer of setup.trainers) this.byTrainer.set(trainer, battle);
    return battle;
  }

  /** The newest duels. A solo battle can be watched only by someone who was told its id. */
  listings(): Listing[] {
    const duels = [...this.byId.values()].filter(({ setup }) => setup.kind === "duel");
    return duels
      .reverse()
      .slice(0, MOST_LISTED)
      .map(({ listing }) => listing);
  }

  /** A connection watches one battle at most. */
  watch(client: Client, battle: LiveBattle | undefined): void {
    this.bySpectator.get(client)?.spectators.delete(client);
    this.bySpectator.delete(client);
    if (!battle) return;
    battle.spectators.add(client);
    this.bySpectator.set(client, battle);
  }

  stopTimers(): void {
    for (const battle of this.byId.values()) battle.stopTimer();
  }

  private rulesFor(setup: BattleSetup): BattleRules {
    const { trainers } = this.services;
    const [first, second] = setup.trainers.map((trainer) => trainers.record(trainer).name);
    if (setup.kind === "duel") return new Duel(setup, [first, second]);
    return new Solo(setup, first, () => trainers.files(setup.trainers[0]));
  }

  /** For a battle that cannot go on, such as one stored by a release with other rules. It costs its players nothing. */
  private drop(id: string, cause: unknown): void {
    console.error(`Battle ${id} cannot go on, and is dropped: ${cause}`);
    this.services.store.write("DELETE FROM battles WHERE id = ?", id);
    const battle = this.byId.get(id);
    if (battle) this.forget(battle);
  }

  private retire(battle: LiveBattle, spectated: BattleEnd): void {
    this.forget(battle);
    const [oldest] = this.results.set(battle.id, spectated).keys();
    if (this.results.size > MOST_RESULTS) this.results.delete(oldest);
  }

  private forget(battle: LiveBattle): void {
    battle.stopTimer();
    this.byId.delete(battle.id);
    for (const trainer of battle.setup.trainers) this.byTrainer.delete(trainer);
    for (const spectator of battle.spectators) this.bySpectator.delete(spectator);
  }
}
