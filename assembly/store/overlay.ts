// A version of a save that is kept as its changed blocks, over a whole backup. docs/formats.md has the format.
import { PATH_HEADER, Path } from "../core/path";

/** "TGOV". */
export const OVERLAY_MAGIC: u32 = 0x564f4754;
export const OVERLAY_VERSION: u16 = 1;
export const BLOCK_BYTES: u32 = 128;
/** A bit for each block of a save. */
export const BLOCK_SET_BYTES: u32 = 32;

@unmanaged
export class BlockSet {
  has(block: u32): bool {
    return (
      block < 8 * BLOCK_SET_BYTES && ((<u32>load<u8>(changetype<usize>(this) + (block >> 3)) >> (block & 7)) & 1) !== 0
    );
  }

  /** Adds the blocks that a run of bytes touches. */
  cover(offset: u32, length: u32): void {
    for (let block = offset / BLOCK_BYTES; block * BLOCK_BYTES < offset + length; block++) {
      const at = changetype<usize>(this) + (block >> 3);
      store<u8>(at, <u32>load<u8>(at) | (1 << (block & 7)));
    }
  }

  /** Where the blocks from an offset on stop being all in the set or all out of it, or else `limit`. */
  endOfRun(offset: u32, limit: u32): u32 {
    let block = offset / BLOCK_BYTES;
    const isIn = this.has(block);
    while (block * BLOCK_BYTES < limit && this.has(block) === isIn) block++;
    return min(block * BLOCK_BYTES, limit);
  }
}

/** Followed by `blocks`, and then by each block of that set in rising order. */
@unmanaged
export class OverlayHeader {
  magic: u32;
  version: u16;
  /** The number of the whole backup underneath, or 0 for a file of zeros. */
  base: u16;
  baseStamp: u32;

  get blocks(): BlockSet {
    return changetype<BlockSet>(changetype<usize>(this) + offsetof<OverlayHeader>());
  }

  /** Where the overlay's file holds a byte of a changed block. */
  placeOf(offset: u32): u32 {
    const block = offset / BLOCK_BYTES;
    const bits = changetype<usize>(this.blocks);
    let before = popcnt(<u32>load<u8>(bits + (block >> 3)) & ((1 << (block & 7)) - 1));
    for (let at: u32 = 0; at < block >> 3; at++) before += popcnt(<u32>load<u8>(bits + at));
    return OVERLAY_HEADER_BYTES + before * BLOCK_BYTES + (offset % BLOCK_BYTES);
  }
}

export const OVERLAY_HEADER_BYTES: u32 = offsetof<OverlayHeader>() + BLOCK_SET_BYTES;
if (OVERLAY_HEADER_BYTES !== 44) ERROR("A format depends on this size");
const BACKUP_PATH_BYTES: i32 = 44;

/** Of the overlay that was last opened or written. */
export const overlay: OverlayHeader = changetype<OverlayHeader>(memory.data(OVERLAY_HEADER_BYTES, 4));
/** The overlay's file. card.ts reads this very path as the whole version, with `underlay` for the other blocks. */
export const overlaid: Path = changetype<Path>(memory.data(PATH_HEADER + BACKUP_PATH_BYTES, 2));
export const underlay: Path = changetype<Path>(memory.data(PATH_HEADER + BACKUP_PATH_BYTES, 2));
