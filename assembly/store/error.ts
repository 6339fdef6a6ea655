import { Text } from "../core/text";
import { Word } from "../generated/wording";

/** Why a save cannot be opened or written. */
export const enum StoreError {
  None,
  // Each `FileError`, negated.
  NotFound,
  NoCard,
  Full,
  Failed,
  Locked,
  /** The file is no longer the one that was opened. */
  Changed,
  PathTooLong,
  NewerProgress,
  NewerJournal,
  DamagedBackup,
  /** A member is promised in a trade. */
  Trading,
  // What a file is, if not a save that can be played.
  Blank,
  TooShort,
  TooLarge,
  BadChecksum,
  /** It is for the other edition, which has the verdict on it. */
  OtherGeneration,
  Korean,
  UnknownLayout,
  Generation3,
  SaveState,
  Compressed,
  Wrapped,
  NotASave,
  EmptyParty,
  DamagedLists,
  // These name a member of the party.
  GlitchSpecies,
  MismatchedSpecies,
  // With these a member only sits out, unless all do.
  GlitchMove,
  NoMove,
  GlitchLevel,
  GlitchStats,
  Egg,
}

/** Whether the verdict says that the save is for the other edition. */
export function isOtherGeneration(error: StoreError): bool {
  return error === StoreError.OtherGeneration;
}

let culprit: u32 = 0;

/** Notes which slot of the party the next error is about. */
export function blame(slot: u32): void {
  culprit = slot;
}

export function blamedSlot(): u32 {
  return culprit;
}

/** Appends why a member with this error sits out. One with none is promised in a trade. */
export function explainSittingOut(error: StoreError, into: Text): Text {
  if (error === StoreError.None) return into.word(Word.TradeSitsOut);
  if (error === StoreError.Egg) return into.word(Word.EggSitsOut);
  return into.say(Word.SitsOutBecause, Word.SitOutCauses + error - StoreError.GlitchMove);
}

/** Appends a sentence or two, of up to 160 glyphs, about the error that was last returned. */
export function explainError(error: StoreError, into: Text): Text {
  return into.say(Word.StoreErrors + error, culprit + 1);
}
