// What a script shows over the world: a picture, a purse, a caller and the dialogue.

import { Text } from "../../core/text";
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { Facing } from "../../pictures/sprite";
import { EGG } from "../../rules/journey";
import { isSpecies } from "../../rules/tables";
import { Saved } from "../../world/fields";
import { moneyIn } from "../../world/pack";
import { saved } from "../../world/saved";
import { caller, Purse, Spectacle, stage } from "../../world/stage";
import { creatureColumns, creatureRows, putCreature } from "../creature";
import { say } from "../kit";
import { drawBox } from "../kit/dialog";
import { columns, put, style } from "../kit/grid";
import { drawDialogue } from "./text-box";

/** A line in a box at the top left. */
export function drawCorner(text: Text, row: i32 = 0): void {
  drawBox(0, row, text.length + 4, 3);
  put(2, row + 1, text, style(Colour.Night, Colour.Paper));
}

function drawPurse(): void {
  const purse = stage.purse;
  const row = purse & Purse.Money ? 3 : 0;
  if (purse & Purse.Money) drawCorner(say(Word.Money, moneyIn(Saved.Money)));
  if (purse & Purse.Coins) drawCorner(say(Word.CoinsHeld, moneyIn(Saved.Coins)), row);
  if (purse & Purse.MothersMoney) drawCorner(say(Word.MothersSavings, moneyIn(Saved.MothersMoney)), row);
  if (purse & Purse.Points) drawCorner(say(Word.PointsHeld, saved(Saved.BlueCardBalance)), row);
}

export function drawFramedCreature(species: u32): void {
  const left = (columns - creatureColumns()) >> 1;
  drawBox(left - 1, 1, creatureColumns() + 2, creatureRows() + 2);
  putCreature(0, species, Facing.Front, left, 2);
}

export function drawOverlay(): void {
  if (stage.spectacle === Spectacle.Hatching) drawFramedCreature(EGG);
  else if (isSpecies(stage.picture)) drawFramedCreature(stage.picture);
  if (caller.length > 0) drawCorner(caller);
  if (stage.purse !== 0) drawPurse();
  drawDialogue();
}
