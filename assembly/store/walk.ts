// Walks the card's folders, one name at a time.

import { Shorts } from "../core/arrays";
import { DOT, LONGEST_PATH, ownPath, PATH_HEADER, Path, SLASH } from "../core/path";
import { FileName } from "../generated/wording";
import { FileError, fileList } from "../platform";

export const enum Reached {
  File,
  /** The walk has gone into it. */
  Folder,
  /** A name that makes the path too long, or a folder that lies too deep. The path holds what fits. */
  OutOfReach,
  /** A hidden name, such as the "._" twins that macOS leaves, a system's folder, or the end of a folder. */
  Nothing,
  Finished,
}

const DEEPEST: i32 = 16;
export const WALK_BYTES: i32 = <i32>offsetof<Walk>() + 2 * DEEPEST + PATH_HEADER + LONGEST_PATH;

const ZERO: u32 = 0x30;

/** In either case, and with any digit for a "0". */
function isNamedLike(name: usize, pattern: Path): bool {
  for (let at: u32 = 0; at < pattern.length; at++) {
    let code: u32 = load<u8>(name + at);
    if (code - 0x41 < 26) code += 0x20;
    if ((code - ZERO < 10 ? ZERO : code) !== pattern.bytes[at]) return false;
  }
  return true;
}

/** Whether a folder holds what an operating system has deleted, salvaged or noted. */
function isSystemFolder(name: usize): bool {
  for (let word: u32 = FileName.SystemFolders; ownPath.clear().word(word).length > 0; word++) {
    if (isNamedLike(name, ownPath)) return true;
  }
  return false;
}

/** Declared over `memory.data(WALK_BYTES, 4)`. */
@unmanaged
export class Walk {
  /** 0 in the root, and -1 once the walk is over. */
  depth: i32;
  /** The `FileError` that cut the root short, or 0. */
  error: i32;
  /** How much of the path names the present folder, with its closing "/", which the root lacks. */
  folderLength: u32;

  /** Of the name that was last reached. */
  get path(): Path {
    return changetype<Path>(changetype<usize>(this.positions) + 2 * DEEPEST);
  }

  begin(): void {
    this.depth = this.error = this.folderLength = 0;
    this.positions[0] = 0;
  }

  /** Skips the rest of the present folder. */
  leave(): void {
    this.path.length = <u16>max<i32>(this.folderLength - 1, 0);
    this.folderLength = this.path.nameStart;
    this.depth--;
  }

  step(): Reached {
    if (this.depth < 0) return Reached.Finished;
    const path = this.path;
    const start = this.folderLength;
    const position = this.positions[this.depth];
    const room = LONGEST_PATH - <i32>start;
    const length = fileList(path.start, start - <u32>(start > 0), position, path.start + start, room);
    // FAT holds fewer names in a folder than a position can count.
    if (length <= 0 || position === u16.MAX_VALUE) {
      if (this.depth === 0 && length < FileError.NotFound) this.error = length;
      this.leave();
      return Reached.Nothing;
    }
    this.positions[this.depth] = position + 1;
    path.length = <u16>(start + min(length, room));
    if (room > 0 && path.bytes[start] === DOT) return Reached.Nothing;
    if (length > room) return Reached.OutOfReach;
    return path.bytes[path.length - 1] === SLASH ? this.enter() : Reached.File;
  }

  private enter(): Reached {
    if (isSystemFolder(this.path.start + this.folderLength)) return Reached.Nothing;
    if (this.depth + 1 === DEEPEST) return Reached.OutOfReach;
    this.positions[++this.depth] = 0;
    this.folderLength = this.path.length;
    return Reached.Folder;
  }

  /** The number of the next name in each folder on the way. */
  private get positions(): Shorts {
    return changetype<Shorts>(changetype<usize>(this) + offsetof<Walk>());
  }
}
