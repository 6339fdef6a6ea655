import { inOrderOf } from "../../../data/boundary.ts";
import type { Language } from "../../../data/tables/letters.ts";
import { StoreError } from "../generated/trainer.ts";

export type { Language };

export interface SavedStats {
  hp: number;
  atk: number;
  def: number;
  spe: number;
  spc: number;
}

export interface SavedName {
  text: string;
  /** As the handheld shows it, with kana in Latin letters. */
  shown: string;
  /** The whole field, with whatever follows the terminator. */
  hex: string;
}

export interface BoxedCreature {
  /** The Pokédex number, or 0 for a glitch. */
  dex: number;
  /** The cartridge's own number for the species. */
  speciesIndex: number;
  /** In English; "-" for a glitch. */
  speciesName: string;
  nickname: SavedName;
  otName: SavedName;
  otId: number;
  level: number;
  exp: number;
  hp: number;
  /** Bits 0 to 2 are the turns of sleep; then come poison, burn, freeze and paralysis. */
  status: number;
  dvs: SavedStats;
  statExp: SavedStats;
  /** Four ids; 0 is an empty slot. */
  moves: number[];
  moveNames: string[];
  pp: number[];
  ppUps: number[];
}

export interface PartyCreature extends BoxedCreature {
  /** As stored, which in real play lags behind the formula. */
  stats: SavedStats;
  /** Only on a member that takes no part and is never changed: why. */
  sitsOut?: string;
}

export interface SaveContents {
  trainerName: SavedName;
  trainerId: number;
  /** Null where the file does not tell and nobody has said: names are then read as English. */
  language: Language | null;
  /** Pikachu's friendship; null unless the game is Yellow. */
  friendship: number | null;
  money: number;
  /** From Boulder in bit 0. */
  badges: number;
  bag: [item: number, amount: number][];
  dexOwnedCount: number;
  dexSeenCount: number;
  /** From 0. */
  currentBox: number;
  boxesInitialised: boolean;
  party: PartyCreature[];
}

/** A creature to add: the player is its trainer, and it has its species' name. */
export interface Newcomer {
  dex: number;
  level: number;
  /** One to four ids. */
  moves: number[];
  /** A nibble each for Attack (on top), Defense, Speed and Special. */
  dvs?: number;
}

export const REASONS = inOrderOf(StoreError, {
  None: "ok",
  NotFound: "not_found",
  NoCard: "no_card",
  Full: "card_full",
  Failed: "card_failed",
  Locked: "card_locked",
  Changed: "changed",
  PathTooLong: "path_too_long",
  NewerProgress: "newer_progress",
  NewerJournal: "newer_journal",
  DamagedBackup: "damaged_backup",
  Blank: "blank",
  TooShort: "too_short",
  TooLarge: "too_large",
  BadChecksum: "bad_checksum",
  OtherGeneration: "other_generation",
  Korean: "korean",
  UnknownLayout: "unknown_layout",
  Generation3: "generation_3",
  SaveState: "save_state",
  Compressed: "compressed",
  Wrapped: "wrapped",
  NotASave: "not_a_save",
  EmptyParty: "empty_party",
  DamagedLists: "garbled_lists",
  GlitchSpecies: "glitch_party",
  MismatchedSpecies: "glitch_party",
  GlitchMove: "glitch_party",
  NoMove: "glitch_party",
  GlitchLevel: "glitch_party",
  GlitchStats: "glitch_party",
  Egg: "empty_party",
});

export type Reason = (typeof REASONS)[number];

export interface SaveReport {
  verdict: "accept" | "refuse";
  reason: Reason;
  /** The cause of a refusal, in words. */
  message: string;
  /** Present for every whole Generation-1 save, even one whose party is refused. A garbled box is null. */
  save: (SaveContents & { boxes: (BoxedCreature[] | null)[] }) | null;
}

/** A save could not be opened or written, or a change to it was refused. */
export class SaveError extends Error {
  override name = "SaveError";

  constructor(
    readonly reason: Reason | "refused",
    message: string,
  ) {
    super(message);
  }
}
