// Our own file about a save, kept apart from the cartridge's story flags. docs/formats.md has the format.
import { isFilledWith } from "../core/bytes";
import { LONGEST_PATH, ownPath, PATH_HEADER, Path, SLASH } from "../core/path";
import { FileName } from "../generated/wording";
import {
  chunk,
  DIGEST_BYTES,
  finishHash,
  hashBytes,
  hashPath,
  listEntry,
  read,
  sameDigest,
  sizeOf,
  takeReadFailure,
} from "./card";
import { BLOCK_SET_BYTES, BlockSet } from "./overlay";

/** "TGPR". */
export const PROGRESS_MAGIC: u32 = 0x52504754;
export const PROGRESS_VERSION: u8 = 2;
export const PROGRESS_BYTES: u32 = 256;
export const HEADER_BYTES: u32 = 24;
const DASH: u32 = 0x2d;
const LONGEST_FILE_NAME: u32 = 42;

export const enum ProgressState {
  Absent,
  Sound,
  Damaged,
  Newer,
}

/** What tells a save from its trainer's other saves, and where its backups are. Followed by `changed`. */
@unmanaged
export class History {
  /** Which of the trainer's progress files this is. */
  copy: u16;
  /** Of the histories that have the same home, the latest to arrive has the highest. */
  claim: u16;
  /** The hash of the path where the save was last committed, or 0. */
  home: u32;
  /** The stamp of the version that it then had. */
  seen: u32;
  /** Its folder of backups, and the one that they had while they went by path. */
  folder: u32;
  earlierFolder: u32;
  /** The whole backup that our last version lies on, and the number of that version. */
  baseStamp: u32;
  base: u16;
  ours: u16;

  /** The blocks in which our last version may differ from that backup. */
  get changed(): BlockSet {
    return changetype<BlockSet>(changetype<usize>(this) + offsetof<History>());
  }
}

export const HISTORY_BYTES: u32 = offsetof<History>() + BLOCK_SET_BYTES;
if (HISTORY_BYTES !== 60) ERROR("A format depends on this size");
/** The path of the save's home follows these. */
export const PROGRESS_FILE_BYTES: u32 = HEADER_BYTES + DIGEST_BYTES + PROGRESS_BYTES + HISTORY_BYTES + DIGEST_BYTES;
if (PROGRESS_FILE_BYTES !== 372) ERROR("A format depends on this size");

/** A trainer is known by what the paths of their progress files begin with. */
export function nameTrainer(into: Path, id: u32, name: usize, length: u32): Path {
  into.clear().word(FileName.ProgressFolder).hex(id, 4).add(DASH);
  for (let at: u32 = 0; at < length; at++) into.hex(load<u8>(name + at), 2);
  return into;
}

export function progressPath(trainer: Path, copy: u32): Path {
  ownPath.copy(trainer);
  if (copy > 0) ownPath.add(DASH).hex(copy, 4);
  return ownPath.word(FileName.ProgressExtension);
}

@unmanaged
export class ProgressFile {
  magic: u32;
  version: u8;
  language: u8;
  leavesNamesBlank: bool;
  nameLength: u8;
  trainerId: u16;
  // Then the name, and padding up to byte 24; `written`; `body`; `history`; `seal`.

  get name(): usize {
    return changetype<usize>(this) + offsetof<ProgressFile>();
  }

  /** The fingerprint of the last version of the save that we wrote. */
  get written(): usize {
    return changetype<usize>(this) + HEADER_BYTES;
  }

  get body(): usize {
    return this.written + DIGEST_BYTES;
  }

  get hasHistory(): bool {
    return this.version > 1;
  }

  get history(): History {
    return changetype<History>(this.body + PROGRESS_BYTES);
  }

  get bytes(): u32 {
    return this.hasHistory ? PROGRESS_FILE_BYTES : PROGRESS_FILE_BYTES - HISTORY_BYTES;
  }

  /** The digest of all before it. */
  get seal(): usize {
    return changetype<usize>(this) + this.bytes - DIGEST_BYTES;
  }

  get path(): Path {
    return progressPath(this.trainer(ownPath), this.hasHistory ? this.history.copy : 0);
  }

  get state(): ProgressState {
    if (isFilledWith(0, changetype<usize>(this), PROGRESS_FILE_BYTES)) return ProgressState.Absent;
    if (this.magic !== PROGRESS_MAGIC) return ProgressState.Damaged;
    if (this.version > PROGRESS_VERSION) return ProgressState.Newer;
    const sound = this.name + this.nameLength <= this.written && sameDigest(this.digest(), this.seal);
    return sound ? ProgressState.Sound : ProgressState.Damaged;
  }

  trainer(into: Path): Path {
    return nameTrainer(into, this.trainerId, this.name, this.nameLength);
  }

  close(): void {
    memory.copy(this.seal, this.digest(), DIGEST_BYTES);
  }

  private digest(): usize {
    hashBytes(changetype<usize>(this), this.bytes - DIGEST_BYTES);
    return finishHash();
  }
}
if (offsetof<ProgressFile>() !== 10) ERROR("A format depends on this size");

/** Two files fit in `chunk`: the one that we mean to keep, and the one that the card holds. */
export const wanted: ProgressFile = changetype<ProgressFile>(chunk);
export const stored: ProgressFile = changetype<ProgressFile>(chunk + PROGRESS_FILE_BYTES);
/** The save that a journal or a progress file speaks of. */
export const subject: Path = changetype<Path>(memory.data(PATH_HEADER + LONGEST_PATH, 2));

/** Reads a file into `stored`. One of version 1 gets a history of zeros. */
export function readProgress(path: Path): ProgressState {
  if (sizeOf(path) < 0) return ProgressState.Absent;
  read(path, 0, changetype<usize>(stored), PROGRESS_FILE_BYTES);
  const state = stored.state;
  if (!stored.hasHistory) memory.fill(changetype<usize>(stored.history), 0, HISTORY_BYTES);
  return state;
}

/** Reads the card's file for the save of `wanted` into `stored`. */
export function readStored(): ProgressState {
  return readProgress(wanted.path);
}

/** Reads the home of `stored` into `subject`, if its file tells it. */
export function readHome(): bool {
  read(stored.path, PROGRESS_FILE_BYTES, changetype<usize>(subject), PATH_HEADER + LONGEST_PATH);
  return subject.length > 0 && <i32>subject.length <= LONGEST_PATH && hashPath(subject) === stored.history.home;
}

function listProgress(index: u32): u32 {
  ownPath.clear().word(FileName.ProgressFolder).length--;
  return listEntry(ownPath, index, LONGEST_FILE_NAME);
}

/** Steps through the card's histories, in `stored`. It starts from 0 and returns where to go on, or 0 at the end. */
export function nextHistory(index: u32): u32 {
  for (let length = listProgress(index); length > 0; length = listProgress(++index)) {
    if (length > LONGEST_FILE_NAME) continue;
    ownPath.add(SLASH);
    for (let at: u32 = 0; at < length; at++) ownPath.add(load<u8>(chunk + at));
    if (!ownPath.hasExtension(FileName.ProgressExtensions)) continue;
    const state = readProgress(ownPath);
    if (!takeReadFailure() && state === ProgressState.Sound && stored.hasHistory) return index + 1;
  }
  return 0;
}
