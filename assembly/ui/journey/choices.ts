// The world's questions, in a box at the right of the panel.

import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { Key } from "../../platform";
import { optionAt, optionCount, request, Topic } from "../../world/ask";
import { dialogue } from "../../world/text/dialogue";
import { chosen, close, detail, entry, highlight, isOnTop, list, menuKey, open, say } from "../kit";
import { drawBox } from "../kit/dialog";
import { columns, rows } from "../kit/grid";
import { drawScreenBelow, region } from "../kit/menu";
import { topScreen } from "../kit/stack";
import { giveAnswer } from "./answering";
import { drawDescription, lookUpItem } from "./descriptions";
import { TEXT_BOX_ROWS } from "./text-box";
import { chooseOnTownMap, isPlaceChosen, ringedPlace } from "./town-map";

/** The frame, the cursor and a margin on each side. */
const BOX_MARGINS: i32 = 5;

/** Draws the screen below, and a box that ends above `bottom` for the menu's rows that follow. */
export function boxedMenu(widest: i32, count: i32, bottom: i32): void {
  const width = min(widest + BOX_MARGINS, columns);
  const height = min(count + 2, bottom);
  drawScreenBelow();
  drawBox(columns - width, bottom - height, width, height);
  region(columns - width + 2, bottom - height + 1, width - 3, height - 2);
}

/** As `boxedMenu`, just above the text box. */
export function menuOverText(widest: i32, count: i32): void {
  boxedMenu(widest, count, rows - TEXT_BOX_ROWS);
}

export function openYesNo(): void {
  open(drawYesNo, menuKey);
}

function answerAsChosen(): void {
  giveAnswer(chosen());
}

function drawYesNo(): void {
  menuOverText(say(Word.Yes).length, 2);
  entry(say(Word.Yes), answerAsChosen, 1);
  entry(say(Word.No), answerAsChosen, 0);
}

export function openOptions(): void {
  if (request.topic === Topic.Flight && optionCount > 0) {
    chooseOnTownMap((index: u32): u32 => optionAt(index).subject, optionCount, request.initial - 1, takeFlight);
    return;
  }
  open(drawOptions, optionKey);
  highlight(max<u32>(min(request.initial, optionCount), 1) - 1);
  lookUpWare();
}

function takeFlight(): void {
  giveAnswer(isPlaceChosen ? ringedPlace + 1 : 0);
}

function lookUpWare(): void {
  if (request.topic === Topic.Wares) lookUpItem(optionCount > 0 ? optionAt(topScreen().cursor).subject : 0);
}

function drawOption(index: u32): void {
  entry(optionAt(index).label, answerAsChosen, index + 1);
  detail(optionAt(index).detail);
}

function drawOptions(): void {
  let widest: i32 = optionCount === 0 ? say(Word.NothingThere).length : 0;
  for (let index: u32 = 0; index < optionCount; index++) {
    const note: i32 = optionAt(index).detail.length;
    widest = max(widest, optionAt(index).label.length + (note > 0 ? note + 2 : 0));
  }
  menuOverText(widest, max<i32>(optionCount, 1));
  if (optionCount === 0) entry(say(Word.NothingThere), close, 0, Colour.Slate);
  list(optionCount, drawOption);
  if (request.topic === Topic.Wares && optionCount > 0 && !dialogue.isOpen)
    drawDescription(optionAt(chosen() - 1).subject);
}

function optionKey(key: u32): void {
  if (key !== Key.Back || request.canCancel) menuKey(key);
  if (isOnTop(drawOptions)) lookUpWare();
}
