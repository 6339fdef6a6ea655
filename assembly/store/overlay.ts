// A version of a save that is kept as its changed pages, over a whole backup. docs/saves.md has the format.
import { PATH_HEADER, Path } from "../core/path";

/** "TGOV". */
export const OVERLAY_MAGIC: u32 = 0x564f4754;
export const OVERLAY_VERSION: u16 = 1;
export const PAGE_BYTES: u32 = 128;
/** A bit for each page of a save. */
export const PAGE_SET_BYTES: u32 = 32;

@unmanaged
export class PageSet {
  has(page: u32): bool {
    return (
      page < 8 * PAGE_SET_BYTES && ((<u32>load<u8>(changetype<usize>(this) + (page >> 3)) >> (page & 7)) & 1) !== 0
    );
  }

  /** Adds the pages that a run of bytes touches. */
  cover(offset: u32, length: u32): void {
    for (let page = offset / PAGE_BYTES; page * PAGE_BYTES < offset + length; page++) {
      const at = changetype<usize>(this) + (page >> 3);
      store<u8>(at, <u32>load<u8>(at) | (1 << (page & 7)));
    }
  }

  /** Where the pages from an offset on stop being all in the set or all out of it, or else `limit`. */
  endOfRun(offset: u32, limit: u32): u32 {
    let page = offset / PAGE_BYTES;
    const isIn = this.has(page);
    while (page * PAGE_BYTES < limit && this.has(page) === isIn) page++;
    return min(page * PAGE_BYTES, limit);
  }
}

/** Followed by `pages`, and then by each page of that set in rising order. */
@unmanaged
export class OverlayHeader {
  magic: u32;
  version: u16;
  /** The number of the whole backup underneath, or 0 for a file of zeros. */
  base: u16;
  baseStamp: u32;

  get pages(): PageSet {
    return changetype<PageSet>(changetype<usize>(this) + offsetof<OverlayHeader>());
  }

  /** Where the overlay's file holds a byte of a changed page. */
  placeOf(offset: u32): u32 {
    const page = offset / PAGE_BYTES;
    const bits = changetype<usize>(this.pages);
    let before = popcnt(<u32>load<u8>(bits + (page >> 3)) & ((1 << (page & 7)) - 1));
    for (let at: u32 = 0; at < page >> 3; at++) before += popcnt(<u32>load<u8>(bits + at));
    return OVERLAY_HEADER_BYTES + before * PAGE_BYTES + (offset % PAGE_BYTES);
  }
}

export const OVERLAY_HEADER_BYTES: u32 = offsetof<OverlayHeader>() + PAGE_SET_BYTES;
if (OVERLAY_HEADER_BYTES !== 44) ERROR("A format depends on this size");
const BACKUP_PATH_BYTES: i32 = 44;

/** Of the overlay that was last opened or written. */
export const overlay: OverlayHeader = changetype<OverlayHeader>(memory.data(OVERLAY_HEADER_BYTES, 4));
/** The overlay's file. card.ts reads this very path as the whole version, with `underlay` for the other pages. */
export const overlaid: Path = changetype<Path>(memory.data(PATH_HEADER + BACKUP_PATH_BYTES, 2));
export const underlay: Path = changetype<Path>(memory.data(PATH_HEADER + BACKUP_PATH_BYTES, 2));
