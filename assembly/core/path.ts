import { Bytes } from "./arrays";
import { sameBytes } from "./bytes";
import { TEXT_HEADER, Text } from "./text";

/** The bytes before a path's own. A path is declared as `changetype<Path>(memory.data(PATH_HEADER + 64, 2))`. */
export const PATH_HEADER: i32 = 2;
/** As much as a board takes. */
export const LONGEST_PATH: i32 = 255;
export const SLASH: u32 = 0x2f;
export const DOT: u32 = 0x2e;
const LOWER_CASE: u32 = 0x20;
const QUESTION_MARK: u32 = 0x3f;
/** In UTF-8 a combining accent begins with CC or CD. macOS spells "é" with one. */
const COMBINING_LEADS: u32 = 0xcc >> 1;

/** A path on the card, in UTF-8. Unlike a `Text` it is never cut to fit, which could name another file: the caller makes room. */
@unmanaged
export class Path {
  length: u16;

  @inline
  get start(): usize {
    return changetype<usize>(this) + PATH_HEADER;
  }

  @inline
  get bytes(): Bytes {
    return changetype<Bytes>(this.start);
  }

  copy(other: Path): Path {
    memory.copy(changetype<usize>(this), changetype<usize>(other), PATH_HEADER + other.length);
    return this;
  }

  add(character: u32): Path {
    this.bytes[this.length++] = character;
    return this;
  }

  /** Appends a number as so many hexadecimal digits. */
  hex(value: u32, digits: u32): Path {
    while (digits-- > 0) {
      const digit = (value >> (4 * digits)) & 15;
      this.add(digit + (digit < 10 ? 0x30 : 0x57));
    }
    return this;
  }

  /** Appends a `FileName`. */
  word(word: u32): Path {
    fixedPart.clear().word(word);
    memory.copy(this.start + this.length, fixedPart.start, fixedPart.length);
    this.length += fixedPart.length;
    return this;
  }

  clear(): Path {
    this.length = 0;
    return this;
  }

  /** Where the file's own name starts. */
  get nameStart(): u32 {
    let start: u32 = this.length;
    while (start > 0 && this.bytes[start - 1] !== SLASH) start--;
    return start;
  }

  /** Appends the path from a byte on. Combining accents are dropped, and what Latin-1 lacks shows as "?". */
  show(from: u32, into: Text): Text {
    into.mayCut();
    for (let at = from; at < this.length; at++) {
      const byte = this.bytes[at];
      if (byte - 0x20 < 0x5f) into.glyph(byte);
      else if (byte === 0xc3 && at + 1 < this.length) into.glyph(this.bytes[++at] | 0xc0);
      else if (byte >> 6 !== 2 && byte >> 1 !== COMBINING_LEADS) into.glyph(QUESTION_MARK);
    }
    return into;
  }

  /** Whether it ends, in either case, in one of those in a `FileName` such as ".gb/.gbc/". */
  hasExtension(word: u32): bool {
    const known = fixedPart.clear().word(word);
    let at: i32 = -1;
    for (let index: i32 = known.length; index-- > 0; ) {
      const wanted = known.glyphs[index];
      if (wanted === SLASH) at = this.length;
      else if (at <= 0 || (this.bytes[--at] | LOWER_CASE) !== wanted) at = -1;
      else if (wanted === DOT) return true;
    }
    return false;
  }

  equals(other: Path): bool {
    return this.length === other.length && sameBytes(this.start, other.start, this.length);
  }
}

const OWN_PATH_BYTES: i32 = 64;
const fixedPart: Text = Text.over(memory.data(TEXT_HEADER + OWN_PATH_BYTES), OWN_PATH_BYTES);

/** For the names of our own files, one at a time. */
export const ownPath: Path = changetype<Path>(memory.data(PATH_HEADER + OWN_PATH_BYTES, 2));
