// The open save, and the draft: the parts of it that the game changes, held in memory until they are committed.

import { sameBytes } from "../../core/blocks";
import { LONGEST_PATH, PATH_HEADER, Path } from "../../core/path";
import { Language } from "../../generated/letters";
import { DIGEST_BYTES } from "../../store/card";
import { PROGRESS_BYTES } from "../../store/progress-file";
import { BOX_BYTES, BOXES_INITIALISED, HEAD_BYTES, Layout, MAIN, PARTY_BYTES } from "./layout";
import { Roster } from "./roster";

export const NO_BOX: u32 = 0xff;

@unmanaged
export class OpenSave {
  layout: Layout;
  language: Language;
  isOpen: bool;
  /** A starter party that is not on the card yet. */
  isNew: bool;
  /** The player has gone on after a failed commit, be it only of progress. */
  isUnsaved: bool;
  /** What `discard` goes back to differs from the cartridge's file. */
  isAheadOfFile: bool;
  isYellow: bool;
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
  /** The Pokédex number of the player's first creature, or 0. */
  starter: u8;
  /** What the cartridge's story has yet to do: see story.ts. */
  pending: u8;
  /** The number of the current box, under `BOXES_INITIALISED`. */
  boxChoice: u8;
  /** Which box `box` holds, or `NO_BOX`. */
  loadedBox: u8;
  boxChanged: bool;

  get currentBox(): u32 {
    return this.boxChoice & ~BOXES_INITIALISED;
  }

  get boxesInitialised(): bool {
    return (this.boxChoice & BOXES_INITIALISED) !== 0;
  }
}

export const save: OpenSave = changetype<OpenSave>(memory.data(offsetof<OpenSave>(), 4));
export const savePath: Path = changetype<Path>(memory.data(PATH_HEADER + LONGEST_PATH, 2));
/** Of the file as it was last read or written. */
export const FINGERPRINT: usize = memory.data(DIGEST_BYTES, 8);

const CARTRIDGE_BYTES: u32 = HEAD_BYTES + PARTY_BYTES + 4;
const DRAFT_BYTES: u32 = CARTRIDGE_BYTES + PROGRESS_BYTES;
const DRAFT: usize = memory.data(DRAFT_BYTES, 8);
const COMMITTED: usize = memory.data(DRAFT_BYTES, 8);

/** From the player's name to the trainer id. */
export const HEAD: usize = DRAFT;
export const PARTY: usize = HEAD + HEAD_BYTES;
export const FRIENDSHIP: usize = PARTY + PARTY_BYTES;
/** Our own record of this trainer, zero at first. The league lays out its first 224 bytes. */
export const PROGRESS: usize = DRAFT + CARTRIDGE_BYTES;
export const BOX: usize = memory.data(BOX_BYTES, 8);

/** The members that play. Those that sit out are passed over, and keep their bytes. */
export const party: Roster = changetype<Roster>(memory.data(offsetof<Roster>(), 4));
/** The same bytes, with every member in the slot that the cartridge shows. */
export const wholeParty: Roster = changetype<Roster>(memory.data(offsetof<Roster>(), 4));
/** The box that `openBox` last opened. */
export const box: Roster = changetype<Roster>(memory.data(offsetof<Roster>(), 4));

/** Where the draft holds the byte at this offset of the file. */
export function inHead(offset: u32): usize {
  return HEAD + offset - MAIN;
}

/** Forgets the open save and starts an empty draft. */
export function clearDraft(layout: Layout): void {
  memory.fill(changetype<usize>(save), 0, offsetof<OpenSave>());
  memory.fill(DRAFT, 0, DRAFT_BYTES);
  save.layout = layout;
  save.loadedBox = <u8>NO_BOX;
  party.asParty(PARTY, layout);
  wholeParty.asParty(PARTY, layout);
  box.asBox(BOX, layout).resize(0);
}

/** Makes the draft what `discard` goes back to. */
export function settleDraft(): void {
  memory.copy(COMMITTED, DRAFT, DRAFT_BYTES);
  save.boxChanged = false;
}

/** Undoes everything since the last commit. It needs no card. */
export function discard(): void {
  memory.copy(DRAFT, COMMITTED, DRAFT_BYTES);
  if (party.sittingOut !== 0) party.passOverFlawed();
  if (save.boxChanged) {
    save.loadedBox = <u8>NO_BOX;
    box.resize(0);
    // Were that commit completed, its box and this party could hold the same creature twice, or not at all.
    save.awaitsJournal = false;
  }
  settleDraft();
}

/** Whether a draft that could not be committed can be kept in memory. A changed box cannot: it has no second copy. */
export function canPlayOnUnsaved(): bool {
  return !save.boxChanged;
}

/** Keeps the draft safe from `discard` without writing it. The next commit that succeeds includes it. */
export function playOnUnsaved(): void {
  save.isUnsaved = true;
  save.isAheadOfFile = changesCartridge();
  memory.copy(COMMITTED, DRAFT, DRAFT_BYTES);
}

/** Whether the draft differs from the cartridge's file, and not only in our own progress. */
export function changesCartridge(): bool {
  return save.isNew || save.isAheadOfFile || save.boxChanged || !sameBytes(DRAFT, COMMITTED, CARTRIDGE_BYTES);
}
