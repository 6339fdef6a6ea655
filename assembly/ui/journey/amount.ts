// Choosing a number. Up and Down change it by one. Left and Right change it by ten or, for money, change that step.

import { Colour, Glyph } from "../../generated/display";
import { Word } from "../../generated/wording";
import { Key } from "../../platform";
import { blank, close, cycle, detail, entry, menuKey, open, say } from "../kit";
import { giveAnswer } from "./answering";
import { menuOverText } from "./choices";

const WIDEST: i32 = 18;

let onChosen: (amount: u32) => void = giveAnswer;
let amount: u32 = 0;
let most: u32 = 0;
let price: u32 = 0;
/** 0 unless it is money. */
let step: u32 = 0;

export function openAmount(highest: u32, each: u32, isMoney: bool, done: (amount: u32) => void): void {
  most = highest;
  price = each;
  step = isMoney ? 100 : 0;
  amount = min(u32(!isMoney), most);
  onChosen = done;
  open(draw, key);
}

function draw(): void {
  menuOverText(WIDEST, 1);
  entry(say(step !== 0 ? Word.Money : Word.Times, amount), finish);
  if (step !== 0) detail(say(Word.AmountStep, step));
  else if (price !== 0) detail(say(Word.Money, amount * price));
  detail(blank().glyph(Glyph.Up).glyph(Glyph.Down), Colour.Forest);
}

function finish(): void {
  close();
  onChosen(amount);
}

function change(by: i32): void {
  amount = min<i32>(max<i32>(amount + by, i32(step === 0)), most);
}

function key(key: u32): void {
  if (key === Key.Up || key === Key.Down) {
    if (step === 0) amount = cycle(amount - 1, key === Key.Up ? 1 : -1, max<u32>(most, 1)) + 1;
    else change(key === Key.Up ? step : -step);
  } else if (key !== Key.Left && key !== Key.Right) menuKey(key);
  else if (step === 0) change(key === Key.Right ? 10 : -10);
  else if (key === Key.Right) step = max<u32>(step / 10, 1);
  else if (step * 10 <= most) step *= 10;
}
