// The bars above and below a menu.
import { boardHas } from "../../core/board";
import { Text } from "../../core/text";
import { Colour, Glyph } from "../../generated/display";
import { Word } from "../../generated/wording";
import { Feature } from "../../platform";
import { columns, fill, put, putRight, roomy, rows, SPACE, style } from "./grid";
import { say } from "./words";

let titleEnd: i32 = 0;

/** Begins a menu: the title bar, and the usual hint. Without colour it is a rule, to set it off from the cursor's row. */
export function title(text: Text): void {
  const look = style(Colour.Paper, Colour.Forest);
  fill(0, 0, columns, 1, look, boardHas(Feature.Colour) ? SPACE : <u32>Glyph.Horizontal);
  put(1, 0, text, look, columns - 2);
  titleEnd = 1 + text.length;
  hint(say(boardHas(Feature.Keyboard) ? Word.KeyboardHint : Word.JoystickHint));
}

/** Adds to the right of the title bar, if there is room. */
export function titleNote(text: Text): void {
  const end = columns - <i32>roomy;
  if (titleEnd + text.length < end) putRight(end, 0, text, style(Colour.Meadow, Colour.Forest));
}

/** Replaces the bottom line, which the small panel lacks: nothing that a player needs goes here. */
export function hint(text: Text): void {
  if (!roomy) return;
  const look = style(Colour.Sky, Colour.Slate);
  fill(0, rows - 1, columns, 1, look);
  put(1, rows - 1, text, look);
}
