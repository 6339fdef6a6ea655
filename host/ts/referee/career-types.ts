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
  /** By `moves`. */
  pp: number[];
  maxPp: number[];
  /** `null` at the top level. */
  nextLevelExp: number | null;
  /** These four are Generation 2's. */
  item?: string | null;
  happiness?: number;
  gender?: Gender | null;
  shiny?: boolean;
}

/** `null` is an egg. */
export type BoxLine = { species: string; name: string; level: number } | null;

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
  /** The items of the bag that `use` takes, and whether each is for a member or for one of its moves. */
  usable: Record<string, "member" | "move">;
  boxCount: number;
  /** Where a catch goes when the party is full. */
  currentBox: number;
  /** Whether healing, or a change in the boxes, would end a run through the Elite Four. */
  inLeague: boolean;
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

/** Asked between a solo battle's last turn and its rewards, or before an item is used up. */
export type Question =
  { kind: "learn"; index: number; move: string; known: string[] } | { kind: "evolve"; index: number; species: string };

/** `forget` is a move slot, or `null` to go without the new move. */
export type Answer = { kind: "learn"; forget: number | null } | { kind: "evolve"; accept: boolean };

export type RefereeAction = Action | Answer;
