import { randomBytes } from "node:crypto";
import type { AnyMember } from "../library/either.ts";
import type { LobbyState, Terms } from "./replies.ts";
import { ProtocolError } from "./requests.ts";
import type { Trainers } from "./trainers.ts";

export interface Entrant {
  trainer: number;
  team: AnyMember[];
  terms: Terms;
}

interface Place {
  entrant: Entrant;
  state: LobbyState;
  /** Runs while its trainer has no tab open. */
  lapse?: NodeJS.Timeout;
}

const CODE_BYTES = 9;
/** Long enough for a phone whose owner has gone to another app to pass the code on. */
export const ABSENCE_MILLISECONDS: number = 10 * 60_000;

/** Who is waiting for an opponent. It is not stored, and nobody is paired while they are away. */
export class Lobby {
  /** By trainer, from the one that has waited longest. */
  private readonly places = new Map<number, Place>();

  constructor(private readonly trainers: Trainers) {}

  stateOf(trainer: number): LobbyState {
    return this.places.get(trainer)?.state ?? { state: "idle" };
  }

  /** Returns the opponent, if one was waiting for the same terms. */
  enqueue(entrant: Entrant): Entrant | undefined {
    const opponent = this.opponentFor(entrant);
    if (!opponent) this.place(entrant, { state: "queued" });
    return opponent;
  }

  invite(entrant: Entrant): void {
    this.place(entrant, { state: "inviting", code: randomBytes(CODE_BYTES).toString("hex") });
  }

  inviter(code: string, guest: number): Entrant {
    const place = [...this.places.values()].find(({ state }) => state.state === "inviting" && state.code === code);
    if (!place) throw new ProtocolError("unknown-invitation", "No open invitation has that code.");
    if (place.entrant.trainer === guest) throw new ProtocolError("unknown-invitation", "That invitation is your own.");
    if (place.lapse) throw new ProtocolError("unknown-invitation", "Its host is away. Try again when they are back.");
    return place.entrant;
  }

  leave(trainer: number): void {
    if (this.vacate(trainer)) this.trainers.tell(trainer, { t: "lobby", state: "idle" });
  }

  goAway(trainer: number): void {
    const place = this.places.get(trainer);
    if (place) place.lapse ??= setTimeout(() => this.leave(trainer), ABSENCE_MILLISECONDS).unref();
  }

  /** Returns a pair, if an opponent has come to the trainer's queue meanwhile. */
  comeBack(trainer: number): [Entrant, Entrant] | undefined {
    const place = this.places.get(trainer);
    if (!place) return undefined;
    clearTimeout(place.lapse);
    place.lapse = undefined;
    const opponent = place.state.state === "queued" ? this.opponentFor(place.entrant) : undefined;
    return opponent && [place.entrant, opponent];
  }

  private opponentFor({ trainer, terms }: Entrant): Entrant | undefined {
    const wanted = JSON.stringify(terms);
    return [...this.places.values()].find(
      ({ entrant, state, lapse }) =>
        state.state === "queued" && !lapse && entrant.trainer !== trainer && JSON.stringify(entrant.terms) === wanted,
    )?.entrant;
  }

  private vacate(trainer: number): boolean {
    clearTimeout(this.places.get(trainer)?.lapse);
    return this.places.delete(trainer);
  }

  private place(entrant: Entrant, waiting: LobbyState): void {
    const { generation, clauses } = entrant.terms;
    const state = { ...waiting, ...(generation > 1 && { generation }), ...(clauses.length > 0 && { clauses }) };
    this.vacate(entrant.trainer);
    this.places.set(entrant.trainer, { entrant, state });
    this.trainers.tell(entrant.trainer, { t: "lobby", ...state });
  }
}
