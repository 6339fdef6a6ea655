// The open save, and its draft: what the game changes, held in memory until it is committed.
import { sameBytes } from "../core/bytes";
import { LONGEST_PATH, PATH_HEADER, Path } from "../core/path";
import { Language } from "../generated/letters";
import { DIGEST_BYTES } from "./card";
import { format } from "./format";
import { PROGRESS_BYTES } from "./progress-file";

export const NO_BOX: u32 = 0xff;

@unmanaged
export class OpenSave {
  language: Language;
  isOpen: bool;
  /** The draft holds the file, even if that was refused. */
  isReadable: bool;
  /** A starter party that is not on the card yet. */
  isNew: bool;
  /** The player has gone on after a failed commit, be it only of progress. */
  isUnsaved: bool;
  /** What `discard` goes back to differs from the cartridge's file. */
  isAheadOfFile: bool;
  /** False while `language` is only a default, which the player should be asked about. */
  knowsLanguage: bool;
  /** The player has declined to have blank trainer names mended. */
  leavesNamesBlank: bool;
  /** The progress file was damaged, so progress starts afresh. */
  lostProgress: bool;
  /** When it was opened, it had never been committed at this path. */
  hasArrived: bool;
  /** When it was opened, its path and its contents were those of the last commit. */
  isAsLeft: bool;
  /** A commit failed after its journal was written, so it may yet be completed. */
  awaitsJournal: bool;
  /** Which box the draft holds, or `NO_BOX`. */
  loadedBox: u8;
  boxChanged: bool;
}

export const save: OpenSave = changetype<OpenSave>(memory.data(offsetof<OpenSave>(), 4));
export const savePath: Path = changetype<Path>(memory.data(PATH_HEADER + LONGEST_PATH, 2));
/** Of the file as it was last read or written. */
export const FINGERPRINT: usize = memory.data(DIGEST_BYTES, 8);

/** Our own record of this trainer, zero at first, which the league lays out. A second copy follows it. */
export const PROGRESS: usize = memory.data(2 * PROGRESS_BYTES, 8);

/** Counts the times that the draft has been settled, for what is worked out from it and kept. */
export let draftVersion: u32 = 0;

/** Forgets the open save and starts an empty draft. */
export function closeSave(): void {
  memory.fill(changetype<usize>(save), 0, offsetof<OpenSave>());
  memory.fill(format.draft, 0, 2 * format.draftBytes);
  memory.fill(PROGRESS, 0, 2 * PROGRESS_BYTES);
  save.loadedBox = <u8>NO_BOX;
  format.clear();
}

/** Makes the draft what `discard` goes back to. */
export function settleDraft(): void {
  draftVersion++;
  memory.copy(format.draft + format.draftBytes, format.draft, format.draftBytes);
  memory.copy(PROGRESS + PROGRESS_BYTES, PROGRESS, PROGRESS_BYTES);
  save.boxChanged = false;
}

/** Undoes everything since the last commit. It needs no card. */
export function discard(): void {
  memory.copy(format.draft, format.draft + format.draftBytes, format.draftBytes);
  memory.copy(PROGRESS, PROGRESS + PROGRESS_BYTES, PROGRESS_BYTES);
  format.afterDiscard();
  save.loadedBox = <u8>NO_BOX;
  if (!save.boxChanged) return;
  save.boxChanged = false;
  // Were that commit completed, its box and this party could hold the same creature twice, or not at all.
  save.awaitsJournal = false;
}

/** Whether a draft that could not be committed can be kept in memory. A changed box cannot: it has no second copy. */
export function canPlayOnUnsaved(): bool {
  return !save.boxChanged;
}

/** Keeps the draft safe from `discard` without writing it. The next commit that succeeds includes it. */
export function playOnUnsaved(): void {
  save.isUnsaved = true;
  save.isAheadOfFile = changesCartridge();
  settleDraft();
}

/** Whether the draft differs from the cartridge's file, and not only in our own progress. */
export function changesCartridge(): bool {
  if (save.isNew || save.isAheadOfFile || save.boxChanged) return true;
  return !sameBytes(format.draft, format.draft + format.draftBytes, format.draftBytes);
}
