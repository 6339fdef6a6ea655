// The cartridge's sprite format: two bit planes, each run-length coded in columns two pixels wide, and delta coded in rows.
import { Bitmap, LONGEST_SIDE } from "../../core/bitmap";

const enum Mode {
  BothDelta,
  /** The second plane is its difference from the first. */
  Difference,
  /** That difference is delta coded too. */
  DeltaDifference,
}

/** A byte's four pixels, in plane 0. */
const LOW_PLANE: u32 = 0x55;
/** A run of this many bits outlasts any plane. */
const LONGEST_RUN_BITS: u32 = 12;

// Positions in memory, counted in bits.
let position: u32 = 0;
let end: u32 = 0;

class Input {
  /** At least 25 bits, the first on top. */
  @inline
  static peek(at: u32): u32 {
    return bswap<u32>(load<u32>(at >> 3)) << (at & 7);
  }

  static take(count: u32): u32 {
    position += count;
    return Input.peek(position - count) >> (32 - count);
  }
}

/** Packets alternate: pairs of pixels up to a 00, and the length of a run of such pairs. */
function readPlane(into: Bitmap, plane: u32): bool {
  const pixels = into.pixels;
  const height: u32 = into.height;
  const rowBytes: u32 = into.width >> 2;
  const pairs: u32 = 2 * rowBytes * height;
  let inRun = Input.take(1) === 0;
  let at = position;
  let done: u32 = 0;
  while (done < pairs && at < end) {
    const bits = Input.peek(at);
    if (inRun) {
      const size = clz(~bits) + 1;
      if (size > LONGEST_RUN_BITS) return false;
      done += (1 << size) - 1 + ((bits << size) >> (32 - size));
      at += 2 * size;
      inRun = false;
      continue;
    }
    at += 2;
    inRun = bits >> 30 === 0;
    if (inRun) continue;
    const column = done / height;
    const address = pixels + (done++ - column * height) * rowBytes + (column >> 1);
    const pair = ((bits >> 29) & 4) | ((bits >> 30) & 1);
    store<u8>(address, load<u8>(address) | (pair << (column & 1 ? plane : plane + 4)));
  }
  position = at;
  return done >= pairs && at <= end;
}

/** Works on both planes at once, since they share each byte. */
function undoDeltas(into: Bitmap, firstPlane: u32, mode: Mode): void {
  const first = LOW_PLANE << firstPlane;
  const deltaCoded = mode === Mode.Difference ? first : 0xff;
  const subtracted = mode === Mode.BothDelta ? 0 : first;
  let at = into.pixels;
  for (let rows: u32 = into.height; rows > 0; rows--) {
    let sums: u32 = 0;
    for (const rowEnd = at + (into.width >> 2); at < rowEnd; at++) {
      const given: u32 = load<u8>(at);
      const neighbours = given ^ (given >> 2);
      sums = neighbours ^ (neighbours >> 4) ^ ((sums & 3) * LOW_PLANE);
      const planes = (sums & deltaCoded) | (given & ~deltaCoded);
      store<u8>(at, planes ^ (((planes & subtracted) << 1) >> (2 * firstPlane)));
    }
  }
}

/** Takes a clear bitmap. False for input that is cut short, or too large for it. It may read 8 bytes past its input. */
export function decompressSprite(from: usize, length: u32, into: Bitmap): bool {
  position = (<u32>from) << 3;
  end = position + (length << 3);
  const width: u32 = 8 * Input.take(4);
  const height: u32 = 8 * Input.take(4);
  if (width - 1 >= LONGEST_SIDE || height - 1 >= LONGEST_SIDE) return false;
  into.width = <u8>width;
  into.height = <u8>height;
  const firstPlane = Input.take(1);
  if (!readPlane(into, firstPlane)) return false;
  const mode = Input.take(1) ? Mode.Difference + Input.take(1) : Mode.BothDelta;
  if (!readPlane(into, 1 - firstPlane)) return false;
  undoDeltas(into, firstPlane, mode);
  return true;
}
