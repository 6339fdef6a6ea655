// A record that is kept whole, in two copies. One is written after the other, so a power cut spoils at most one.

import { shortDigest } from "../core/digest";
import { ownPath } from "../core/path";
import { fileRead, fileSync, fileWrite } from "../platform";

/** The record's first eight bytes. `paths` is the first of two `FileName`s. */
@unmanaged
export class TwinFile {
  /** The start of the SHA-256 of all that follows. */
  check: u32;
  version: u32;

  private checkOver(length: u32): u32 {
    return shortDigest(changetype<usize>(this) + sizeof<u32>(), length - sizeof<u32>());
  }

  private readCopy(pathWord: u32, length: u32): bool {
    const path = ownPath.clear().word(pathWord);
    const read = fileRead(path.start, path.length, 0, changetype<usize>(this), length);
    return <u32>read === length && this.version > 0 && this.check === this.checkOver(length);
  }

  private writeCopy(pathWord: u32, length: u32): bool {
    const path = ownPath.clear().word(pathWord);
    return fileWrite(path.start, path.length, 0, changetype<usize>(this), length) >= 0 && fileSync() >= 0;
  }

  /** With no whole copy, the record is zeroed. A spoilt second copy is mended, or the next cut could spoil both. */
  load(paths: u32, length: u32): void {
    const isSecondWhole = this.readCopy(paths + 1, length);
    if (this.readCopy(paths, length)) {
      if (!isSecondWhole) this.writeCopy(paths + 1, length);
    } else if (!this.readCopy(paths + 1, length)) {
      this.clear(length);
    }
  }

  clear(length: u32): void {
    memory.fill(changetype<usize>(this), 0, length);
  }

  /** False if the card refused. */
  store(paths: u32, length: u32, version: u32): bool {
    this.version = version;
    this.check = this.checkOver(length);
    return this.writeCopy(paths, length) && this.writeCopy(paths + 1, length);
  }
}
if (offsetof<TwinFile>() !== 8) ERROR("A format depends on this size");
