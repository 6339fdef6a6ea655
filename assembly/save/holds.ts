// Why something was held back for the cartridge's sake. Each generation's story.ts has the rules.

import { Text } from "../core/text";
import { Word } from "../generated/wording";

let reason: Word = Word.None;

export function holdIf(condition: bool, word: Word): bool {
  if (condition) reason = word;
  return condition;
}

/** Appends why the last of the `holds…` functions that returned true did so. */
export function explainHold(into: Text): Text {
  return into.word(reason);
}
