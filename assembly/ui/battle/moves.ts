import { Action } from "../../battle/action";
import { MOVE_SLOTS, PP_MASK } from "../../battle/member";
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { battleView, ownViewOf } from "../../rules/view";
import { moveDetails } from "../creature";
import { chosen, close, closeFrom, entry, highlight, menuKey, open, roomy, say, tell } from "../kit";
import { columns, dropPicturesFrom, fill, put, rows, style } from "../kit/grid";
import { highlightInYellow, region } from "../kit/menu";
import { columnHeads, moveColumns, moveFigures } from "../move-figures";
import { drawBanner } from "./banner";
import { answer, mayTake } from "./choice";
import { drawField, drawFootnote, drawHealthBar } from "./field";
import { battleOptions } from "./scene";

const FIGURES_COLUMNS: i32 = 20;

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

/** The list hides most of the player's corner, so its one remaining row gets the bar and a move's figures. */
function drawNarrowCorner(move: u32, row: i32): void {
  dropPicturesFrom(row);
  fill(0, row, columns, 1, style(Colour.Night, Colour.Paper));
  put(0, row, moveFigures(move), style(Colour.Night, Colour.Paper));
  drawHealthBar(battleOptions.viewer, FIGURES_COLUMNS, row, columns - FIGURES_COLUMNS);
}

function draw(): void {
  const fighter = ownViewOf(battleOptions.viewer);
  const top: i32 = rows - MOVE_SLOTS;
  drawField();
  drawBanner();
  fill(0, top, columns, MOVE_SLOTS, style(Colour.Night, Colour.Paper));
  // It never scrolls, so it needs no margin for the marks.
  region(<i32>roomy, top, columns + 1 - 2 * <i32>roomy, MOVE_SLOTS);
  highlightInYellow();
  for (let slot: u32 = 0; slot < MOVE_SLOTS; slot++) {
    const move = fighter.currentMoves[slot];
    if (move === 0) continue;
    entry(say(Word.MoveNames + move), use, slot, mayTake(1 << (Action.Move + slot)) ? Colour.Night : Colour.Mist);
    if (roomy) moveColumns(move, fighter.currentPp[slot]);
    else moveDetails(move, fighter.currentPp[slot]);
  }
  if (roomy) drawFootnote(columnHeads());
  else drawNarrowCorner(fighter.currentMoves[chosen()], top - 1);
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
