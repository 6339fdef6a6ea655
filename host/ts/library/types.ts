// What a battle takes and gives. All of it is plain JSON, and the referee sends it as it is.

export type Side = 0 | 1;
/** `null` is a spectator. */
export type Viewer = Side | null;

/** Against a trainer, side 0 may use items; in the wild it may also throw balls and run. */
export type BattleKind = "link" | "trainer" | "wild";
export type EndReason = "faint" | "run" | "catch" | "forfeit" | "timeout" | "flee" | "turn-limit";
export type Status = "sleep" | "poison" | "burn" | "freeze" | "paralysis";
export type StagedStat = "attack" | "defense" | "speed" | "special" | "accuracy" | "evasion";
export type DamageSource =
  "move" | "status" | "recoil" | "confusion" | "leech-seed" | "trap" | "struggle" | "substitute";

export interface Stats {
  hp: number;
  attack: number;
  defense: number;
  speed: number;
  special: number;
}

export type Action =
  | { kind: "move"; slot: number }
  | { kind: "switch"; index: number }
  /** `id` is the item's name, `target` a place in the party and `moveIndex` one of that member's move slots. */
  | { kind: "item"; id: string; target: number; moveIndex?: number }
  | { kind: "run" }
  | { kind: "forfeit" };

export interface MoveView {
  slot: number;
  name: string;
  type: string;
  /** Only of the viewer's own moves. */
  pp?: number;
  maxPp?: number;
}

export interface MemberView {
  species: string;
  /** The nickname, or else the species. */
  name: string;
  level: number;
  hp: number;
  maxHp: number;
  status: Status | null;
  /** Of another player's member, those that it has shown. */
  moves: MoveView[];
  /** Only of the viewer's own members. */
  stats?: Stats;
}

export interface SideView {
  /** `null` for a member that the viewer has not met yet. */
  party: (MemberView | null)[];
  /** The place in `party` of the one on the field. */
  active: number;
  /** From -6 to 6. */
  stages: Record<StagedStat, number>;
  volatiles: string[];
}

export interface Result {
  /** `null` for a draw, or when somebody got away. */
  winner: Side | null;
  reason: EndReason;
}

export interface View<Choice = Action> {
  kind: BattleKind;
  viewer: Viewer;
  turnsPlayed: number;
  turnLimit: number | null;
  sides: [SideView, SideView];
  /** Empty when nothing is asked of the viewer. */
  legalActions: Choice[];
  /**
   * Set when the viewer cannot pick a move, and the move in slot 0 stands for what happens instead: it struggles, is
   * `held` (asleep, frozen, in Bide, trapping or trapped), or is `locked` into a move or its recharge.
   */
  forced: "struggle" | "held" | "locked" | null;
  result: Result | null;
}

type MemberEvent =
  | { kind: "send-out"; species: string; name: string; level: number; hp: number; maxHp: number }
  | { kind: "withdraw" }
  | { kind: "use-move"; move: string }
  | { kind: "miss" }
  | { kind: "damage"; lost: number; hp: number; effectiveness: number; critical: boolean; source: DamageSource }
  | { kind: "heal"; gained: number; hp: number }
  | { kind: "status"; status: Status | null }
  | { kind: "volatile"; volatile: string; active: boolean }
  | { kind: "stat-stage"; stat: StagedStat; stage: number }
  | { kind: "faint" }
  | { kind: "item"; item: string }
  | { kind: "ball-throw"; ball: string; caught: boolean; shakes: number; chance: number }
  | { kind: "run"; escaped: boolean; attempts: number; chance: number }
  | { kind: "transform"; species: string };

/** `side` and `index` name the member concerned. A chance runs from 0 to 1. */
export type BattleEvent =
  | { kind: "turn"; turn: number }
  | { kind: "text"; text: string }
  | ({ side: Side; index: number } & MemberEvent)
  | ({ kind: "end" } & Result);

export interface MoveSlot {
  name: string;
  /** 0 to 3. */
  ppUps?: number;
  pp?: number;
}

/** What is left out is at its best: level 100, DVs of 15, all stat exp, three PP Ups, full HP and PP. */
export interface Member {
  species: string;
  moves: (string | MoveSlot)[];
  nickname?: string;
  level?: number;
  /** 0 to 15. The HP DV follows from the others. */
  dvs?: Partial<Omit<Stats, "hp">>;
  /** 0 to 65535. */
  statExp?: Partial<Stats>;
  /** Used instead of computed stats. A save's lag behind the formula. */
  stats?: Stats;
  hp?: number;
  status?: Status | null;
  /** Turns of sleep left, 1 to 7, if `status` is "sleep". */
  sleepTurns?: number;
  /** Any held item is refused. */
  item?: string;
}

/** One to six members, the text that Showdown exports, or the bytes of a save. */
export type Team = Member[] | string | Uint8Array;

export type Clause = "sleep" | "freeze" | "species";

export interface Rules {
  /** 1 unless given, or 2, whose types are in gen2-types.ts. */
  generation?: number;
  /** Any weather is refused: a battle begins without. */
  weather?: string;
  /** None unless given. */
  clauses?: Clause[];
}

export interface BattleOptions extends Rules {
  teams: [Team, Team];
  /** "link" unless given. */
  kind?: BattleKind;
  /** 32 bits; random unless given. */
  seed?: number;
  /** After so many turns, the party with the greater share of its HP wins. */
  turnLimit?: number;
  /** Side 0's items, by name, for a "trainer" or "wild" battle. */
  bag?: Record<string, number>;
}

/** "picker" is Simple, which takes the highest expected damage; "search" is Clever, which looks ahead. */
export type Mind = "picker" | "search";

/** How a battle began and all that was chosen since, as JSON. It holds the seed, so keep it from the players. */
export interface Snapshot {
  version: 1;
  options: BattleOptions;
  /** Both sides' actions in the engine's codes, then the new seed if there was one. */
  steps: number[][];
  pending: (number | null)[];
  nextSeed: number | null;
}

export interface SpeciesFacts<BaseStats = Stats> {
  /** The Pokédex number. */
  id: number;
  name: string;
  types: string[];
  baseStats: BaseStats;
  /** The moves that it may bring to a duel. */
  learnable: string[];
}

export interface MoveFacts {
  id: number;
  name: string;
  type: string;
  /** `null` for a move that does no damage, or whose damage or power is worked out in another way. */
  power: number | null;
  /** What decides its damage. A `status` move does none. */
  force: "power" | "fixed" | "varying" | "knock-out" | "status";
  /** In percent. */
  accuracy: number;
  /** Without PP Ups. */
  pp: number;
}

/** In HP, and never more than the target has left. */
export interface DamageRange {
  min: number;
  max: number;
  /** `null` if it cannot be a critical hit. */
  critical: { min: number; max: number } | null;
}
