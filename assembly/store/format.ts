// All that this folder knows of a cartridge's save. An edition's format fills it in as the module starts.
import { Path } from "../core/path";
import { StoreError } from "./error";
import { Glance } from "./glance";
import { ProgressFile } from "./progress-file";

/** The calls that name no path are about the open save. */
@unmanaged
export class SaveFormat {
  /** The regions that the game changes, a box aside. They are followed by room for a second copy. */
  draft: usize;
  draftBytes: u32;

  /** Gives the verdict on a file, and says whose it is. */
  glance: (path: Path, into: Glance) => void;
  /** Whether the open save looks played on from another version, and has lost nothing of it. */
  carriesOnFrom: (earlier: Path) => bool;

  /** Lays out a draft of zeros. */
  clear: () => void;
  /** Gives the verdict. If the file can at least be looked at, it fills the draft and sets `save.isReadable`. */
  load: () => StoreError;
  /** For a save whose progress file does not tell. */
  guessLanguage: () => void;
  /** Once a save is open and its progress is read. */
  afterOpening: () => void;
  /** Fills in the trainer's id and name. */
  identify: (into: ProgressFile) => void;
  /** Gives the journal every region and checksum of the new version, in rising order. */
  patch: () => void;
  /** These two run while `save.boxChanged` still holds. */
  afterCommit: () => void;
  afterDiscard: () => void;
}

export const format: SaveFormat = changetype<SaveFormat>(memory.data(offsetof<SaveFormat>(), 4));
