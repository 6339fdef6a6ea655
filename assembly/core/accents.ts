// Latin-1's accented letters, taken apart and put together.
import { ACCENTED_LETTERS } from "../generated/accents";
import { packRead } from "../platform";
import { Text } from "./text";

const FIRST_LETTER: u32 = 0xc0;
const FIRST_ACCENT: u32 = 0x300;
const ACCENT_COUNT: u32 = 0x70;
const QUESTION_MARK: u32 = 0x3f;

@unmanaged
class Parts {
  letter: u8;
  /** Counted from the first combining accent. */
  accent: u8;

  static of(glyph: u32): Parts {
    packRead(ACCENTED_LETTERS + (glyph - FIRST_LETTER) * offsetof<Parts>(), PARTS, offsetof<Parts>());
    return changetype<Parts>(PARTS);
  }
}

const PARTS: usize = memory.data(offsetof<Parts>());

/** Of a glyph outside ASCII. */
export function withoutAccent(glyph: u32): u32 {
  return glyph < FIRST_LETTER ? QUESTION_MARK : Parts.of(glyph).letter;
}

/** The next glyph that is the same letter with an accent, and after the last the plain letter. */
export function nextAccented(glyph: u32): u32 {
  const letter = glyph < FIRST_LETTER ? glyph : withoutAccent(glyph);
  for (let next = max(glyph + 1, FIRST_LETTER); next <= 0xff && letter !== QUESTION_MARK; next++) {
    if (withoutAccent(next) === letter) return next;
  }
  return letter;
}

/** Whether a code point is a combining accent, with which macOS may spell "é". */
export function isAccent(code: u32): bool {
  return code - FIRST_ACCENT < ACCENT_COUNT;
}

/** Puts it on the last letter, if Latin-1 has the result. */
export function addAccent(text: Text, code: u32): void {
  for (let glyph = FIRST_LETTER; glyph <= 0xff && text.length > 0; glyph++) {
    const parts = Parts.of(glyph);
    const isMatch = parts.accent === code - FIRST_ACCENT && parts.letter === text.glyphs[text.length - 1];
    if (isMatch) text.glyphs[text.length - 1] = glyph;
  }
}
