// Finding a name in a long list with a keyboard.
import { TEXT_HEADER, Text } from "../../core/text";
import { Word } from "../../generated/wording";
import { letterOf } from "../../link/text/spelling";
import { askText, blank, highlight, menuKey, say, typed } from "../kit";
import { SPACE } from "../kit/grid";
import { topScreen } from "../kit/stack";

const LONGEST_NAME: u32 = 12;
const INITIAL: usize = memory.data(TEXT_HEADER + 1);

let firstName: u32 = 0;
let nameCount: u32 = 0;

function beginsWith(name: Text, start: Text): bool {
  for (let at: u32 = 0; at < start.length; at++) {
    if (at >= name.length || letterOf(name.glyphs[at]) !== letterOf(start.glyphs[at])) return false;
  }
  return start.length > 0;
}

/** Moves to the next name that begins so. `start` must outlast any number of `say`s. */
function find(start: Text): void {
  for (let step: u32 = 1; step <= nameCount; step++) {
    const index = (topScreen().cursor + step) % nameCount;
    if (!beginsWith(say(firstName + index), start)) continue;
    highlight(index);
    return;
  }
}

/** A letter jumps to the next name that begins with it. W, A, S and D move instead, so Space asks for a name's start. */
export function listKey(key: u32, firstWord: u32, count: u32): void {
  firstName = firstWord;
  nameCount = count;
  if (key === SPACE) askText(Word.FindName, blank(), LONGEST_NAME, (): void => find(typed()));
  else if (letterOf(key) !== 0) find(Text.over(INITIAL, 1).clear().glyph(key));
  else menuKey(key);
}
