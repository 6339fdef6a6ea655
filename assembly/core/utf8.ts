// Glyphs to and from UTF-8, for text that is exchanged with other programs.
import { Glyph } from "../generated/display";
import { addAccent, isAccent } from "./accents";
import { Text } from "./text";
import { Writer } from "./wire";

const SPACE: u32 = 0x20;
const QUESTION_MARK: u32 = 0x3f;
const NO_BREAK_SPACE: u32 = 0xa0;
const FEMALE: u32 = 0x2640;
const MALE: u32 = 0x2642;
const BROKEN: u32 = 0xfffd;

/** Joiners, marks of direction, variation selectors and skin tones, which only modify what is beside them. */
function isInvisible(code: u32): bool {
  return code - 0x200b < 5 || code - 0xfe00 < 16 || code - 0x1f3fb < 5;
}

function glyphFor(code: u32): u32 {
  if (code - 9 < 5 || code === NO_BREAK_SPACE) return SPACE;
  if (code - SPACE < 0x5f || code - NO_BREAK_SPACE < 0x60) return code;
  // The dashes and curly quotes that phones put in.
  if (code - 0x2010 < 6) return 0x2d;
  if (code - 0x2018 < 8) return code < 0x201c ? 0x27 : 0x22;
  if (code === 0x2026) return Glyph.Ellipsis;
  if (code === FEMALE) return Glyph.Female;
  return code === MALE ? Glyph.Male : Glyph.EmptyBall;
}

/** Appends what fits, on one line. A character that the font lacks, a control code or a broken one becomes a mark. */
export function appendUtf8(into: Text, at: usize, length: u32): Text {
  const end = at + length;
  while (at < end) {
    let code: u32 = load<u8>(at++);
    if (code >= 0x80) {
      let owed: i32 = clz(~code << 24) - 1;
      code &= 0x3f >> owed;
      for (; at < end && load<u8>(at) >> 6 === 2; owed--) code = (code << 6) | (load<u8>(at++) & 0x3f);
      if (owed !== 0 || code < 0x80) code = BROKEN;
    }
    if (isAccent(code)) addAccent(into, code);
    else if (!isInvisible(code)) into.mayCut().glyph(glyphFor(code));
  }
  return into;
}

/** Writes whole characters while they fit. */
export function writeUtf8(writer: Writer, text: Text): Writer {
  for (let at: u32 = 0; at < text.length && !writer.failed; at++) {
    const glyph = text.glyphs[at];
    const before = writer.length;
    if (glyph >= NO_BREAK_SPACE) writer.byte(0xc0 | (glyph >> 6)).byte(glyph & 0xbf);
    else if (glyph === Glyph.Male || glyph === Glyph.Female)
      writer.short(0xe299).byte(glyph === Glyph.Male ? 0x82 : 0x80);
    else writer.byte(glyph < 0x80 ? glyph : QUESTION_MARK);
    if (writer.failed) writer.length = before;
  }
  return writer;
}
