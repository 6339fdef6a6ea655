// Base64, in which Meshtastic writes keys and channel URLs. Both alphabets are read.
import { Text } from "../core/text";
import { Reader, Writer } from "../core/wire";

const PADDING: u32 = 0x3d;
const NOT_A_DIGIT: u32 = 64;

function digitOf(code: u32): u32 {
  if (code - 0x41 < 26) return code - 0x41;
  if (code - 0x61 < 26) return code - 0x61 + 26;
  if (code - 0x30 < 10) return code - 0x30 + 52;
  if (code === 0x2b || code === 0x2d) return 62;
  return code === 0x2f || code === 0x5f ? 63 : NOT_A_DIGIT;
}

/** Of two codes for a digit, the lower is the standard alphabet's. */
function codeOf(digit: u32): u32 {
  let code: u32 = 0;
  while (digitOf(code) !== digit) code++;
  return code;
}

/** Decodes up to the first byte that is neither a digit nor padding. `into` may lie over what is being read. */
export function decodeBase64(from: Reader, into: Writer): void {
  let bits: u32 = 0;
  let count: u32 = 0;
  while (from.left > 0 && digitOf(load<u8>(from.at)) !== NOT_A_DIGIT) {
    bits = (bits << 6) | digitOf(from.byte());
    count += 6;
    if (count < 8) continue;
    count -= 8;
    into.byte(bits >> count);
  }
  if (count === 6) from.failed = true;
  while (from.left > 0 && load<u8>(from.at) === PADDING) from.at++;
}

export function encodeBase64(from: Reader, into: Text): Text {
  while (from.left > 0) {
    const digits = min<u32>(from.left, 3) + 1;
    const bits = (from.short() << 8) | from.byte();
    for (let place: u32 = 0; place < 4; place++) {
      into.glyph(place < digits ? codeOf((bits >> (18 - 6 * place)) & 63) : PADDING);
    }
  }
  return into;
}
