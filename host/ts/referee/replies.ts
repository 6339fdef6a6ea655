// What the referee sends.

import type { Clause, MoveFacts, Side } from "../library/types.ts";
import type { Scene } from "./battle-rules.ts";
import type { Answer, BoxLine, Profile, Question, RefereeAction, Rewards } from "./career-types.ts";
import type { ClientMessage } from "./requests.ts";

export type ErrorCode =
  | "bad-message"
  | "too-large"
  | "rate-limited"
  | "unknown-token"
  | "not-signed-in"
  | "already-signed-in"
  | "busy"
  | "unknown-invitation"
  | "unknown-battle"
  | "stale-turn"
  | "not-your-turn"
  | "illegal-action"
  | "internal";

export type Display = "fullscreen" | "panel";

/** Where a battle stands, for one viewer. */
export interface Position extends Scene {
  battleId: string;
  /** What the next `battle-action` must quote. It counts every choice, so a replacement has a number of its own. */
  turn: number;
  /** In Unix milliseconds; absent without a timer. */
  deadline?: number;
  /** The sides for which the timer made the last choice, if any. */
  timedOut?: Side[];
}

export interface Players {
  /** By side. */
  names: [string, string];
  /** Those of the sides that are trainers. Names may be alike, but numbers are not. */
  numbers: number[];
}

export interface Opening extends Position, Players {
  /** Of a duel that has any. */
  clauses?: Clause[];
  /** Whether the battle was under way before this connection came. */
  resumed: boolean;
  /** What the viewer has already chosen for this turn. */
  chosen?: RefereeAction;
}

/** One that release 0.1.0 stored lacks its players. */
export interface BattleEnd extends Scene, Partial<Players>, Pick<Position, "timedOut"> {
  t: "battle-end";
  battleId: string;
  rewards: Rewards | null;
}

/** Something to show, with the message that does it, unless it cannot be done now. */
export interface Offer {
  text: string;
  note: string;
  request: ClientMessage | null;
}

export interface Prospects {
  /** The suggested step. There is none once the Classic ladder is climbed. */
  next: Offer | null;
  routes: Offer[];
  /** `null` for a cartridge's save, which is given none. */
  waitingGifts: number | null;
}

export interface DexLine {
  species: string;
  standing: "unseen" | "seen" | "owned";
}

export interface Trainer extends Profile, Prospects {
  name: string;
  number: number;
  points: number;
  /** Against other players. */
  wins: number;
  losses: number;
}

/** `generation` is that of the duel which is waited for, unless it is the first. */
export type LobbyState = { generation?: number; clauses?: Clause[] } & (
  | { state: "idle" }
  | { state: "queued" }
  | { state: "inviting"; code: string }
);

/** The queue pairs those who ask for the same. */
export interface Terms {
  generation: number;
  clauses: Clause[];
  /** Whether members may know moves that they cannot learn. */
  anyMoves: boolean;
  /** What the one who asks has brought. */
  brings: "party" | "team";
}

export interface Invitation extends Terms {
  code: string;
  host: { name: string; number: number };
  turnLimit: number;
  turnSeconds: number;
}

export interface Listing extends Players {
  battleId: string;
  turn: number;
}

export type ServerMessage =
  | {
      t: "welcome";
      trainer: Trainer;
      token?: string;
      lastBattle: BattleEnd | null;
      doing: "nothing" | "waiting" | "battling";
    }
  /** `rewards` are those of the item or the gift that brought the change. */
  | { t: "trainer"; trainer: Trainer; rewards?: Rewards }
  | ({ t: "lobby" } & LobbyState)
  | ({ t: "encounter"; display: Display } & Opening)
  | ({ t: "battle-start" } & Opening)
  | { t: "action-accepted"; battleId: string; turn: number; action: RefereeAction }
  | ({ t: "battle-update" } & Position)
  | BattleEnd
  | { t: "battles"; battles: Listing[]; total: number }
  | ({ t: "invitation" } & Invitation)
  | { t: "question"; question: Question; answers: Answer[] }
  | { t: "box"; box: number; creatures: BoxLine[] }
  /** Nothing has changed yet. `request` goes ahead, unless the save changes first. */
  | { t: "confirmation"; text: string; request: ClientMessage }
  | { t: "gifts"; gifts: Offer[] }
  | { t: "pokedex"; pokedex: DexLine[] }
  | { t: "species"; species: string; ways: Offer[] }
  | { t: "moves"; generation: number; moves: Record<string, MoveFacts> }
  | { t: "deleted" }
  /** `now` is the referee's clock, by which a `deadline` is set. */
  | { t: "pong"; now: number }
  | { t: "save"; name: string; save: string }
  | { t: "refused"; reason: string; factor: string; message: string }
  /** `battleId` is that of a battle which had to be dropped. */
  | { t: "error"; code: ErrorCode; message: string; battleId?: string };

export type Reply<Name extends ServerMessage["t"]> = Extract<ServerMessage, { t: Name }>;
