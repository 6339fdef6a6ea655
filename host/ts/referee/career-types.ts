// A trainer's solo game, as the referee reports it. `index` is a place in the party.
import type { Gender, Generation } from "../library/gen2-types.ts";
import type { Action, Status } from "../library/types.ts";

/** A member's EXP, between that of its level and that of the next, which is `null` at the top. */
export interface Growth {
  exp: number;
  levelExp: number;
  nextLevelExp: number | null;
}

export interface PartyLine extends Growth {
  species: string;
  name: string;
  level: number;
  hp: number;
  maxHp: number;
  status: Status | null;
  moves: string[];
  /** By `moves`. */
  pp: number[];
  maxPp: number[];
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
  /** The trainer's name in the save, and whether `rename` can change it. */
  savedName: string;
  canRename: boolean;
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
  /** For each TM and HM in the bag, the members whose species can learn its move. */
  pupils: Record<string, number[]>;
  /** What `sell` pays for one of each item in the bag that it takes. */
  sellable: Record<string, number>;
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
  /** By stat, for each member whose stats have changed. */
  statGains: { index: number; gains: Record<string, number> }[];
  newMoves: { index: number; move: string }[];
  evolutions: { index: number; species: string }[];
  /** Only if a member's EXP or evolution has to wait for the cartridge. */
  heldBack?: { index: number; reason: string }[];
  /** `box` is the one that it went to, from 0. */
  catch: { species: string; place: "party" | "box"; box?: number } | null;
  /** One that `waits` is among those of `get-gifts`. */
  gifts: { name: string; waits: boolean }[];
  /** The area whose last trainer fell for the first time. */
  routeBeaten: string | null;
  badge: string | null;
  pokedex: { seen: string[]; owned: string[] };
}

/** Asked between a solo battle's last turn and its rewards, or before an item is used up. */
export type Question =
  { kind: "learn"; index: number; move: string; known: string[] } | { kind: "evolve"; index: number; species: string };

/** `forget` is a move slot, or `null` to go without the new move. */
export type Answer = { kind: "learn"; forget: number | null } | { kind: "evolve"; accept: boolean };

export type RefereeAction = Action | Answer;
