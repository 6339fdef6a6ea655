import { Action } from "../../battle/action";
import { MOVE_SLOTS, PP_MASK } from "../../battle/member";
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { appendName } from "../../rules/narration";
import { battleView, ownViewOf, viewOf } from "../../rules/view";
import { moveDetails } from "../creature";
import { blank, chosen, close, closeFrom, entry, highlight, menuKey, open, roomy, say, tell } from "../kit";
import { columns, dropPicturesFrom, fill, put, rows, style } from "../kit/grid";
import { region } from "../kit/menu";
import { drawBanner } from "./banner";
import { answer, mayTake } from "./choice";
import { drawField, drawHealthBar } from "./field";
import { battleOptions } from "./scene";

const NAME_COLUMNS: i32 = 12;

/** The cursor returns to the move last used, while the same fighter is out. */
let lastMove: u32 = 0;
let lastMember: u32 = 0;

export function openMoves(): void {
  const fighter = ownViewOf(battleOptions.viewer);
  open(draw, menuKey);
  if (fighter.activeSlot === lastMember && battleView.turn > 0) highlight(lastMove);
}

export function closeMoves(): void {
  closeFrom(draw);
}

/** The list hides most of the player's corner, so its one remaining row gets the bar. */
function drawNarrowCorner(side: u32, row: i32): void {
  dropPicturesFrom(row);
  fill(0, row, columns, 1, style(Colour.Night, Colour.Paper));
  put(0, row, appendName(side, viewOf(side).activeSlot, blank()), style(Colour.Night, Colour.Paper), NAME_COLUMNS - 1);
  drawHealthBar(side, NAME_COLUMNS, row, columns - NAME_COLUMNS);
}

function draw(): void {
  const fighter = ownViewOf(battleOptions.viewer);
  const top: i32 = rows - MOVE_SLOTS;
  drawField();
  drawBanner();
  if (!roomy) drawNarrowCorner(battleOptions.viewer, top - 1);
  fill(0, top, columns, MOVE_SLOTS, style(Colour.Night, Colour.Paper));
  region(<i32>roomy, top, columns - 2 * <i32>roomy, MOVE_SLOTS);
  for (let slot: u32 = 0; slot < MOVE_SLOTS; slot++) {
    const move = fighter.currentMoves[slot];
    if (move === 0) continue;
    entry(say(Word.MoveNames + move), use, slot, mayTake(1 << (Action.Move + slot)) ? Colour.Night : Colour.Mist);
    moveDetails(move, fighter.currentPp[slot]);
  }
}

function use(): void {
  const fighter = ownViewOf(battleOptions.viewer);
  const slot = chosen();
  if (!mayTake(1 << (Action.Move + slot))) {
    tell(say(fighter.currentPp[slot] & PP_MASK ? Word.MoveIsSealed : Word.MoveIsSpent, fighter.currentMoves[slot]));
    return;
  }
  lastMove = slot;
  lastMember = fighter.activeSlot;
  close();
  answer(Action.Move + slot);
}
