// Where a file was last found, which spares a search. docs/formats.md has the format. `file` is a `FileName`.

import { shortDigest } from "../core/digest";
import { LONGEST_PATH, ownPath, PATH_HEADER, Path } from "../core/path";
import { fileRead, fileSync, fileWrite } from "../platform";

const VERSION: u32 = 1;

@unmanaged
class Head {
  check: u32;
  version: u32;
}
if (offsetof<Head>() !== 8) ERROR("A format depends on this size");

const HEAD_BYTES: u32 = offsetof<Head>();
const HEAD: usize = memory.data(HEAD_BYTES, 4);
const head: Head = changetype<Head>(HEAD);

function checkOf(path: Path): u32 {
  return shortDigest(changetype<usize>(path), PATH_HEADER + path.length);
}

/** `into` has room for any path. It holds none if the bookmark is missing or spoilt. */
export function readBookmark(file: u32, into: Path): bool {
  const own = ownPath.clear().word(file);
  if (fileRead(own.start, own.length, 0, HEAD, HEAD_BYTES) === HEAD_BYTES && head.version === VERSION) {
    const read = fileRead(own.start, own.length, HEAD_BYTES, changetype<usize>(into), PATH_HEADER + LONGEST_PATH);
    if (read >= PATH_HEADER + <i32>into.length && head.check === checkOf(into)) return true;
  }
  into.clear();
  return false;
}

/** If the card refuses, the only cost is another search. */
export function writeBookmark(file: u32, path: Path): void {
  const own = ownPath.clear().word(file);
  head.check = checkOf(path);
  head.version = VERSION;
  if (fileWrite(own.start, own.length, 0, HEAD, HEAD_BYTES) >= 0) {
    fileWrite(own.start, own.length, HEAD_BYTES, changetype<usize>(path), PATH_HEADER + path.length);
  }
  fileSync();
}
