// A cartridge draws its sprites on white, so their white and their background are one colour. This tells the two apart:
// the background is what can be reached from the border without crossing ink. A row is one u64, with its left on top.

import { Bitmap, LONGEST_SIDE } from "../core/bitmap";
import { ROM_CHUNK, ROM_CHUNK_BYTES } from "../store/rom-files";

/** Clear rows above and below the sprite, and clear columns to its left. */
const MARGIN: u32 = 2;
const ROW_BYTES: u32 = sizeof<u64>();
const PLANE_BYTES: u32 = (LONGEST_SIDE + 2 * MARGIN) * ROW_BYTES;
if (PLANE_BYTES > ROM_CHUNK_BYTES >> 1) ERROR("Two planes must fit where the packed sprite lay");

const INK: usize = ROM_CHUNK;
const FIRST_ROW: usize = INK + MARGIN * ROW_BYTES;

class Rows {
  @inline
  static ink(row: usize): u64 {
    return load<u64>(row);
  }

  @inline
  static outside(row: usize): u64 {
    return load<u64>(row, PLANE_BYTES);
  }

  /** The background of a row, and whatever touches the background. */
  @inline
  static touched(row: usize): u64 {
    const own = Rows.outside(row);
    return own | (own << 1) | (own >> 1) | Rows.outside(row - ROW_BYTES) | Rows.outside(row + ROW_BYTES);
  }
}

function traceInk(sprite: Bitmap, end: usize): void {
  const width: u32 = sprite.width;
  let from = sprite.pixels;
  for (let row = FIRST_ROW; row < end; row += ROW_BYTES) {
    let ink: u64 = 0;
    for (const rowEnd = from + (width >> 2); from < rowEnd; from += 2) {
      const pixels: u32 = ((<u32>load<u8>(from)) << 8) | load<u8>(from, 1);
      let bits = (pixels | (pixels >> 1)) & 0x5555;
      bits = (bits | (bits >> 1)) & 0x3333;
      bits = (bits | (bits >> 2)) & 0x0f0f;
      ink = (ink << 8) | ((bits | (bits >> 4)) & 0xff);
    }
    store<u64>(row, ink << (64 - MARGIN - width));
  }
}

/** A back is cut off at its lower edge, so a floor closes it between the outermost ink of its last two rows. */
function layFloor(end: usize): void {
  const ink = Rows.ink(end - ROW_BYTES) | Rows.ink(end - 2 * ROW_BYTES);
  if (ink !== 0) store<u64>(end, (u64.MAX_VALUE >> clz(ink)) & (u64.MAX_VALUE << ctz(ink)));
}

/** Lets the background into a row, and says whether it gained ground. A back's outline has gaps of one pixel. */
function seep(row: usize, isBack: bool): bool {
  let wall = Rows.ink(row);
  if (isBack) wall |= ((wall << 1) & (wall >> 1)) | (Rows.ink(row - ROW_BYTES) & Rows.ink(row + ROW_BYTES));
  const before = Rows.outside(row);
  let reached = (Rows.touched(row) | 1) & ~wall;
  for (let last = before; reached !== last; reached = (reached | (reached << 1) | (reached >> 1)) & ~wall) {
    last = reached;
  }
  store<u64>(row, reached, PLANE_BYTES);
  return reached !== before;
}

/** Gives a cartridge's sprite, whose width is whole tiles, its mask. */
export function maskSilhouette(sprite: Bitmap, isBack: bool): void {
  const width: u32 = sprite.width;
  const end = FIRST_ROW + <u32>sprite.height * ROW_BYTES;
  memory.fill(INK, 0, 2 * PLANE_BYTES);
  traceInk(sprite, end);
  if (isBack) layFloor(end);
  for (let isSpreading = true; isSpreading; ) {
    isSpreading = false;
    for (let row = FIRST_ROW - ROW_BYTES; row <= end; row += ROW_BYTES) if (seep(row, isBack)) isSpreading = true;
    for (let row = end; row >= FIRST_ROW; row -= ROW_BYTES) if (seep(row, isBack)) isSpreading = true;
  }
  let into = sprite.pixels + ((width * sprite.height) >> 2);
  for (let row = FIRST_ROW; row < end; row += ROW_BYTES) {
    let inside = (Rows.ink(row) | ~Rows.touched(row)) << MARGIN;
    for (const rowEnd = into + (width >> 3); into < rowEnd; inside <<= 8) store<u8>(into++, <u8>(inside >> 56));
  }
  sprite.isMasked = true;
}
