import { inOrderOf } from "../../../data/boundary.ts";
import type { Language } from "../../../data/tables/letters.ts";
import { StoreError } from "../generated/trainer.ts";

export type { Language };

export interface SavedStats {
  hp: number;
  atk: number;
  def: number;
  spe: number;
  /** Among the `stats` of Generation 2, this repeats `spa`. */
  spc: number;
  /** Only among the `stats` of Generation 2. */
  spa?: number;
  spd?: number;
}

export interface SavedName {
  text: string;
  /** As the handheld shows it, with kana in Latin letters. */
  shown: string;
  /** The whole field, with whatever follows the terminator. */
  hex: string;
  /** Only in Generation 2, on a name with a byte that is no letter. */
  isGarbled?: true;
}

export type ItemAmounts = [item: number, amount: number][];

/** What a creature has from Generation 2 on. */
export interface LaterTraits {
  /** `dex` is then the species that will hatch, and `happiness` counts the cycles until it does. */
  egg: boolean;
  /** What it holds, or 0. */
  item: number;
  happiness: number;
  /** The strain in the high four bits, and the days left in the low four. */
  pokerus: number;
  /** Crystal's two bytes about when and where it was met, or 0. */
  caught: number;
  shiny: boolean;
  unownLetter: string | null;
}

export interface Mail {
  messageHex: string;
  authorHex: string;
  authorId: number;
  dex: number;
  item: number;
}

/** What a save has from Generation 2 on. */
export interface LaterContents {
  generation: 2;
  layout: "gs" | "crystal" | "gs-ja" | "crystal-ja";
  /** The one that the cartridge would load. */
  copy: "primary" | "backup";
  /** Null in Gold and Silver. */
  trainerGender: "male" | "female" | null;
  /** From Boulder in bit 0. */
  kantoBadges: number;
  mothersMoney: number;
  coins: number;
  balls: ItemAmounts;
  keyItems: number[];
  /** By number, not by item id: 1 to 50 are TMs, and 51 to 57 HMs. */
  machines: ItemAmounts;
  pcItems: ItemAmounts;
  playTime: [hours: number, minutes: number];
  map: [group: number, number: number];
  position: { x: number; y: number };
  /** The days, hours, minutes and seconds that the cartridge adds to its clock. */
  clockOffset: number[];
  hallOfFameCount: number;
  mailboxCount: number;
  /** The letters in the order of their catching. */
  unownDex: string;
  /** 1 for A, or 0. */
  firstUnownSeen: number;
  dayCare: BoxedCreature[];
  dayCareEggWaiting: boolean;
  /** As last committed, even for a garbled box. */
  boxCounts: number[];
}

export interface BoxedCreature extends Partial<LaterTraits> {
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
  /** A box of Generation 2 keeps neither HP nor status, so both are 0 there. */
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
  /** Only in Generation 2. */
  mail?: Mail | null;
}

export interface SaveContents extends Partial<LaterContents> {
  trainerName: SavedName;
  trainerId: number;
  /** Null where the file does not tell and nobody has said: names are then read as English. */
  language: Language | null;
  /** Pikachu's friendship; null unless the game is Yellow. */
  friendship: number | null;
  money: number;
  /** From Boulder in bit 0, or in Generation 2 from Zephyr. */
  badges: number;
  /** In Generation 2, the pocket of items. */
  bag: ItemAmounts;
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
  Trading: "unfinished_trade",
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
  /** Present for every whole save, even one whose party is refused. A garbled box is null. */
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
