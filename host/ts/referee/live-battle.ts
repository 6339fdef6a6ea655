import type { AnyMemberView } from "../library/either.ts";
import { namesOf } from "../library/names.ts";
import { Refusal } from "../library/refusal.ts";
import { freshSeed } from "../library/setup.ts";
import type { Side, Viewer } from "../library/types.ts";
import type { BattleRules, BattleSetup, Choice } from "./battle-rules.ts";
import type { RefereeAction } from "./career-types.ts";
import type { Client } from "./client.ts";
import type { BattleEnd, Listing, Players, Position, ServerMessage } from "./replies.ts";
import { ProtocolError } from "./requests.ts";
import type { Store } from "./store.ts";
import type { Trainers } from "./trainers.ts";

/** What all battles share. */
export interface Services {
  store: Store;
  trainers: Trainers;
  turnSeconds: number;
  onEnd(battle: LiveBattle, spectated: BattleEnd): void;
  onError(battleId: string, cause: unknown): void;
}

/** Until the turn is played it has only its choices. */
interface StoredTurn {
  choices: string;
  seed: number | null;
  summary: string | null;
}

/** A battle in progress: whose choice is owed, the timer, the audience and the record on disk. */
export class LiveBattle {
  readonly spectators = new Set<Client>();
  private turn = 1;
  private choices: Choice[] = [null, null];
  /** The sides that still owe a choice. */
  private awaited: Side[] = [];
  private timedOut?: Side[];
  private deadline?: number;
  private timer?: NodeJS.Timeout;

  constructor(
    readonly id: string,
    readonly setup: BattleSetup,
    private readonly rules: BattleRules,
    private readonly services: Services,
  ) {}

  get listing(): Listing {
    return { battleId: this.id, ...this.lineUp, turn: this.turn };
  }

  begin(): void {
    this.services.store.write("INSERT INTO battles VALUES (?, ?)", this.id, JSON.stringify(this.setup));
    this.ask();
    this.broadcast((viewer) => this.opening(viewer, false));
  }

  /**
   * Plays the stored turns again, and throws if one comes out otherwise than its players saw it. The timer starts
   * afresh, since nobody could choose while the referee was down.
   */
  recover(): void {
    const query = "SELECT choices, seed, board AS summary FROM turns WHERE battle = ? ORDER BY turn";
    for (const { choices, seed, summary } of this.services.store.rows<StoredTurn>(query, this.id)) {
      this.choices = JSON.parse(choices);
      if (seed === null) break;
      if (this.play(seed) !== summary) throw new Error(`Turn ${this.turn} no longer plays as it did.`);
      this.nextTurn();
    }
    this.goOn();
  }

  sideOf(trainer: number | undefined): Viewer {
    const side = this.setup.trainers.indexOf(trainer as number);
    return side < 0 ? null : (side as Side);
  }

  opening(viewer: Viewer, resumed: boolean): ServerMessage {
    const chosen = viewer === null ? undefined : ((this.choices[viewer] as RefereeAction | null) ?? undefined);
    const opening = { ...this.position(viewer), ...this.lineUp, resumed, chosen };
    if (this.setup.kind === "wild") return { t: "encounter", display: this.setup.display, ...opening };
    if (this.setup.kind === "gift") return { t: "encounter", display: "fullscreen", ...opening };
    return { t: "battle-start", ...opening, clauses: this.setup.kind === "duel" ? this.setup.clauses : undefined };
  }

  choose(side: Viewer, turn: number, action: RefereeAction): void {
    if (side === null) throw new ProtocolError("not-your-turn", "You are only watching this battle.");
    if (turn !== this.turn) throw new ProtocolError("stale-turn", `The battle is at turn ${this.turn}, not ${turn}.`);
    if (!this.awaited.includes(side)) throw new ProtocolError("not-your-turn", "The other side is still choosing.");
    this.check(side, action);

    this.choices[side] = action;
    this.awaited = action.kind === "forfeit" ? [] : this.awaited.filter((other) => other !== side);
    this.record(null, null);
    this.services.trainers.tell(this.setup.trainers[side], { t: "action-accepted", battleId: this.id, turn, action });
    if (this.awaited.length === 0) this.resolve();
  }

  stopTimer(): void {
    clearTimeout(this.timer);
  }

  private get lineUp(): Players {
    return { names: this.rules.names, numbers: this.setup.trainers };
  }

  private get players(): Side[] {
    return this.setup.trainers.map((_, side) => side as Side);
  }

  /** An item that does not exist is refused. Any other action that is not on offer is the client's mistake. */
  private check(side: Side, action: RefereeAction): void {
    if (action.kind === "item") namesOf(this.rules.generation).items.idOf(action.id);
    try {
      this.rules.check(side, action);
    } catch (error) {
      throw error instanceof Refusal ? new ProtocolError("illegal-action", error.message) : error;
    }
  }

  private ask(): void {
    this.awaited = this.players.filter((side) => !this.choices[side] && this.rules.mustChoose(side));
    // Only another person needs protecting from a wait.
    if (this.setup.kind !== "duel") return;
    const milliseconds = Math.round(1000 * this.services.turnSeconds);
    this.deadline = Date.now() + milliseconds;
    this.timer = setTimeout(() => {
      for (const side of this.awaited) this.choices[side] = "timeout";
      this.resolve();
    }, milliseconds);
  }

  /** The seed is drawn only now, so no number of turns watched says anything about the next. */
  private resolve(): void {
    this.stopTimer();
    const seed = freshSeed();
    try {
      this.record(seed, this.play(seed));
      this.nextTurn();
      this.goOn();
    } catch (error) {
      const message = "The referee had to drop this battle.";
      this.broadcast(() => ({ t: "error", code: "internal", message, battleId: this.id }));
      this.services.onError(this.id, error);
    }
  }

  private goOn(): void {
    if (this.rules.isOver) {
      this.end();
    } else {
      this.ask();
      this.broadcast((viewer) => ({ t: "battle-update", ...this.position(viewer) }));
    }
  }

  /** Sums up the state that the turn leaves, in terms that a change to the shape of views does not disturb. */
  private play(seed: number): string {
    this.rules.play(this.choices, seed);
    const late = this.players.filter((side) => this.choices[side] === "timeout");
    this.timedOut = late.length > 0 ? late : undefined;
    const members = this.rules.publicView.sides.flatMap(({ party }): (AnyMemberView | null)[] => party);
    const conditions = members.map((member) => member && [member.species, member.level, member.hp, member.status]);
    return JSON.stringify([this.rules.isOver, ...conditions]);
  }

  private nextTurn(): void {
    this.choices = [null, null];
    this.turn++;
  }

  private record(seed: number | null, summary: string | null): void {
    const query = "INSERT OR REPLACE INTO turns VALUES (?, ?, ?, ?, ?)";
    this.services.store.write(query, this.id, this.turn, JSON.stringify(this.choices), seed, summary);
  }

  /** One transaction grants the rewards and deletes the battle, which is why they are granted exactly once. */
  private end(): void {
    const { store, trainers } = this.services;
    const spectated = this.endMessage(null);
    const ends = this.players.map((side) => this.endMessage(side));
    const settlement = this.rules.settle?.();
    if (settlement) {
      ends[0].rewards = settlement.rewards;
      trainers.keepFiles(this.setup.trainers[0], settlement.files);
    }
    for (const side of this.players) trainers.keepResult(this.setup.trainers[side], ends[side]);
    store.write("DELETE FROM battles WHERE id = ?", this.id);
    this.broadcast((viewer) => (viewer === null ? spectated : ends[viewer]));
    this.services.onEnd(this, spectated);
    for (const trainer of this.setup.trainers) trainers.tellStanding(trainer);
  }

  private endMessage(viewer: Viewer): BattleEnd {
    const { id: battleId, timedOut } = this;
    return { t: "battle-end", battleId, ...this.lineUp, ...this.rules.scene(viewer), timedOut, rewards: null };
  }

  private position(viewer: Viewer): Position {
    const { id: battleId, turn, deadline, timedOut } = this;
    const scene = this.rules.scene(viewer);
    if (viewer !== null && this.choices[viewer]) scene.view.legalActions = [];
    return { battleId, turn, ...scene, deadline, timedOut };
  }

  private broadcast(messageFor: (viewer: Viewer) => ServerMessage): void {
    for (const side of this.players) this.services.trainers.tell(this.setup.trainers[side], messageFor(side));
    if (this.spectators.size === 0) return;
    const message = messageFor(null);
    for (const spectator of this.spectators) spectator.send(message);
  }
}
