import { randomBytes } from "node:crypto";
import type { AnyMember } from "../library/either.ts";
import type { Clause } from "../library/types.ts";
import type { LobbyState } from "./replies.ts";
import { ProtocolError } from "./requests.ts";
import type { Trainers } from "./trainers.ts";

export interface Entrant {
  trainer: number;
  generation: number;
  team: AnyMember[];
  /** Absent if there are none. */
  clauses?: Clause[];
}

const CODE_BYTES = 9;

/** Who is waiting for an opponent. It is not stored: a place lasts only while its trainer has a tab open. */
export class Lobby {
  private readonly places = new Map<number, { state: LobbyState; forget(): void }>();
  private readonly queues = new Map<string, Entrant>();
  private readonly invitations = new Map<string, Entrant>();

  constructor(private readonly trainers: Trainers) {}

  stateOf(trainer: number): LobbyState {
    return this.places.get(trainer)?.state ?? { state: "idle" };
  }

  /** Returns the opponent, if one was waiting in that queue. */
  enqueue(entrant: Entrant, queue: string): Entrant | undefined {
    const waiting = this.queues.get(queue);
    if (waiting && waiting.trainer !== entrant.trainer) return waiting;
    this.place(entrant, { state: "queued" }, this.queues, queue);
    return undefined;
  }

  invite(entrant: Entrant): void {
    const code = randomBytes(CODE_BYTES).toString("hex");
    this.place(entrant, { state: "inviting", code }, this.invitations, code);
  }

  inviter(code: string, guest: number): Entrant {
    const inviter = this.invitations.get(code);
    if (!inviter) throw new ProtocolError("unknown-invitation", "No open invitation has that code.");
    if (inviter.trainer === guest) throw new ProtocolError("unknown-invitation", "That invitation is your own.");
    return inviter;
  }

  leave(trainer: number): void {
    this.places.get(trainer)?.forget();
    if (this.places.delete(trainer)) this.trainers.tell(trainer, { t: "lobby", state: "idle" });
  }

  private place(entrant: Entrant, waiting: LobbyState, list: Map<string, Entrant>, key: string): void {
    const { generation, clauses } = entrant;
    const state = { ...waiting, ...(generation > 1 && { generation }), clauses };
    this.places.get(entrant.trainer)?.forget();
    list.set(key, entrant);
    this.places.set(entrant.trainer, { state, forget: () => list.delete(key) });
    this.trainers.tell(entrant.trainer, { t: "lobby", ...state });
  }
}
