// A save holds the game twice: a primary copy, and a backup that the cartridge loads when the primary's sum is wrong.

import { Path } from "../../core/path";
import { SCATTERED_COUNT, SCATTERED_PIECES } from "../../generated/save-layouts";
import { read, readNumber, sumFile } from "../../store/card";
import { PRIMARY_MARKER_OFFSET } from "../../store/outline";
import { Layout, OWN_LAYOUT } from "./layout";

export const COPY_START: u32 = PRIMARY_MARKER_OFFSET + 1;

export const enum Copy {
  Primary,
  Backup,
  Neither,
}

/** A run of the primary copy, and where the backup has it. */
@unmanaged
export class Piece {
  start: u16;
  end: u16;
  backup: u16;
}

const whole: Piece = changetype<Piece>(memory.data(offsetof<Piece>(), 2));

export function pieceCount(layout: Layout): u32 {
  return layout === OWN_LAYOUT ? SCATTERED_COUNT : 1;
}

/** In the backup's order. The last lies between the backup's marker and its checksum. */
export function pieceAt(layout: Layout, index: u32): Piece {
  if (layout === OWN_LAYOUT) return changetype<Piece>(SCATTERED_PIECES + index * offsetof<Piece>());
  whole.start = <u16>COPY_START;
  whole.end = layout.copyEnd;
  whole.backup = layout.backupMarker + 1;
  return whole;
}

/** `offset` is the primary's, whichever copy is read. */
export function readCopy(path: Path, layout: Layout, copy: Copy, offset: u32, into: usize, length: u32): void {
  if (copy !== Copy.Backup) {
    read(path, offset, into, length);
    return;
  }
  for (let index: u32 = 0; index < pieceCount(layout); index++) {
    const piece = pieceAt(layout, index);
    const from = max<u32>(offset, piece.start);
    const to = min<u32>(offset + length, piece.end);
    if (from < to) read(path, piece.backup + from - piece.start, into + from - offset, to - from);
  }
}

/** The one that CONTINUE would load. */
export function loadedCopy(path: Path, layout: Layout): Copy {
  if ((sumFile(path, COPY_START, layout.copyEnd) & 0xffff) === readNumber(path, layout.checksum, 2))
    return Copy.Primary;
  let sum: u32 = 0;
  for (let index: u32 = 0; index < pieceCount(layout); index++) {
    const piece = pieceAt(layout, index);
    sum += sumFile(path, piece.backup, <u32>piece.backup + piece.end - piece.start);
  }
  return (sum & 0xffff) === readNumber(path, layout.backupChecksum, 2) ? Copy.Backup : Copy.Neither;
}
