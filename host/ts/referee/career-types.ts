// A trainer's solo game, as the referee reports it. `index` is a place in the party.
import type { Gender, Generation } from "../library/gen2-types.ts";
import type { Action, Status } from "../library/types.ts";

export interface PartyLine {
  species: string;
  name: string;
  level: number;
  exp: number;
  hp: number;
  maxHp: number;
  status: Status | null;
  moves: string[];
  /** These four are Generation 2's. */
  item?: string | null;
  happiness?: number;
  gender?: Gender | null;
  shiny?: boolean;
}

export interface Profile {
  generation: Generation;
  /** The members that play. */
  party: PartyLine[];
  sittingOut: { species: string; name: string; reason: string }[];
  /** Why no new species can be caught or evolved yet. */
  heldBack: string | null;
  money: number;
  badges: string[];
  /** Amounts by item. */
  bag: Record<string, number>;
  /** What is open to `explore`, `challenge` and `buy`; the shop gives prices by item. */
  areas: string[];
  gyms: string[];
  shop: Record<string, number>;
}

export interface Rewards {
  money: number;
  points: number;
  experience: { index: number; gained: number }[];
  levelUps: { index: number; level: number }[];
  newMoves: { index: number; move: string }[];
  evolutions: { index: number; species: string }[];
  /** Only if a member's EXP or evolution has to wait for the cartridge. */
  heldBack?: { index: number; reason: string }[];
  catch: { species: string; place: "party" | "box" } | null;
  badge: string | null;
  pokedex: { seen: string[]; owned: string[] };
}

/** Asked between a solo battle's last turn and its rewards. */
export type Question =
  { kind: "learn"; index: number; move: string; known: string[] } | { kind: "evolve"; index: number; species: string };

/** `forget` is a move slot, or `null` to go without the new move. */
export type Answer = { kind: "learn"; forget: number | null } | { kind: "evolve"; accept: boolean };

export type RefereeAction = Action | Answer;
