// What the item under a cursor is for. It is read from the ROM when the cursor moves, since drawing may not.

import { TEXT_HEADER, Text } from "../../core/text";
import { Word } from "../../generated/wording";
import { moveOfMachine } from "../../rules/machines";
import { typeOfMove } from "../../rules/tables";
import { describeItem } from "../../world/text/entries";
import { blank } from "../kit";
import { moveFigures } from "../move-figures";
import { drawTextBox } from "./text-box";

const LONGEST_DESCRIPTION: i32 = 80;
const description: Text = Text.over(memory.data(TEXT_HEADER + LONGEST_DESCRIPTION), LONGEST_DESCRIPTION);
let described: u32 = 0;

export function lookUpItem(item: u32): void {
  described = item;
  description.clear();
  if (item === 0) return;
  const move = moveOfMachine(item);
  if (move === 0) describeItem(item, description);
  else description.say(Word.MachineTeaches, move, Word.TypeNames + typeOfMove(move)).text(moveFigures(move));
}

export function drawDescription(item: u32): void {
  drawTextBox(item === described ? description : blank());
}
