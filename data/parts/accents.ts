// Each of Latin-1's last 64 glyphs as a letter and an accent, for assembly/core/accents.ts.

import { FIRST_ACCENT, FIRST_LETTER, PartsRecord } from "../../host/ts/generated/tallgrass.ts";
import { recordBytes } from "../boundary.ts";
import { constant, type Output } from "../output.ts";

const NO_ACCENT = 0xff;

function parts(code: number): number[] {
  const [letter, accent] = String.fromCharCode(code).normalize("NFD");
  if (!accent) return recordBytes(PartsRecord, { letter: "?".charCodeAt(0), accent: NO_ACCENT });
  return recordBytes(PartsRecord, { letter: letter.charCodeAt(0), accent: accent.charCodeAt(0) - FIRST_ACCENT });
}

export function generate(output: Output): void {
  const letters = Array.from({ length: 64 }, (_, index) => parts(FIRST_LETTER + index));
  output.source("accents", constant("ACCENTED_LETTERS", output.pack(letters.flat())));
}
