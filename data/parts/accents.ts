// Each of Latin-1's last 64 glyphs as a letter and an accent, for assembly/core/accents.ts.
import { constant, type Output } from "../output.ts";

const NO_ACCENT = 0xff;

function parts(code: number): number[] {
  const [letter, accent] = String.fromCharCode(code).normalize("NFD");
  return accent ? [letter.charCodeAt(0), accent.charCodeAt(0) - 0x300] : ["?".charCodeAt(0), NO_ACCENT];
}

export function generate(output: Output): void {
  const letters = Array.from({ length: 64 }, (_, index) => parts(0xc0 + index));
  output.source("accents", constant("ACCENTED_LETTERS", output.pack(letters.flat())));
}
