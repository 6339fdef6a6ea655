// The pack, a pocket at a time, and what can be done with an item in it.

import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { refusalToUse } from "../../league/bag";
import { LeagueRefusal } from "../../league/refusal";
import { Key } from "../../platform";
import { party } from "../../rules/save";
import { Ask, request } from "../../world/ask";
import { isFieldItem } from "../../world/field/items";
import { Saved } from "../../world/fields";
import { chooseFieldItem } from "../../world/menu";
import {
  Compartment,
  canPartWith,
  canRegister,
  carried,
  packedAt,
  registerItem,
  surrenderItem,
} from "../../world/pack";
import { saved } from "../../world/saved";
import { tellLeagueTheTime } from "../../world/wild/fight";
import {
  askDefaultNo,
  chosen,
  close,
  cycle,
  detail,
  entry,
  highlight,
  isOnTop,
  line,
  list,
  menuKey,
  open,
  padded,
  say,
  tell,
  title,
  titleNote,
} from "../kit";
import { columns, rows } from "../kit/grid";
import { region } from "../kit/menu";
import { topScreen } from "../kit/stack";
import { useFromBag } from "../league/bag";
import { handOver } from "../league/held-items";
import { pickMember } from "../party";
import { openAmount } from "./amount";
import { giveAnswer, takeAnswer } from "./answering";
import { menuOverText } from "./choices";
import { drawDescription, lookUpItem } from "./descriptions";
import { drawTextBox, TEXT_BOX_ROWS } from "./text-box";

const COMPARTMENT_COUNT: u32 = 4;
const WIDEST_DEED: i32 = 8;

let compartment: Compartment = Compartment.Items;
let item: u32 = 0;
let tossed: u32 = 0;
let isRegistrable: bool = false;
let isSpare: bool = false;

/** From the start menu, or for `Ask.Item`. */
export function openPack(): void {
  open(draw, key);
  lookUpChosen();
}

function lookUpChosen(): void {
  lookUpItem(packedAt(compartment, topScreen().cursor) & 0xff);
}

function drawItem(index: u32): void {
  const id = packedAt(compartment, index) & 0xff;
  entry(say(Word.ItemNames + id), pickItem, id);
  if (compartment !== Compartment.KeyItems) detail(padded(say(Word.Times, packedAt(compartment, index) >> 8), 3));
  else if (id === saved(Saved.RegisteredItem)) detail(say(Word.RegisteredMark), Colour.Forest);
}

function draw(): void {
  let count: u32 = 0;
  while (packedAt(compartment, count) !== 0) count++;
  title(say(Word.PackMenu));
  titleNote(say(Word.Compartments + compartment - Compartment.Items));
  region(1, 2, columns - 2, rows - TEXT_BOX_ROWS - 2);
  list(count, drawItem);
  if (count > 0) drawDescription(chosen());
  else {
    line(say(Word.PocketIsEmpty), Colour.Slate);
    drawTextBox(say(Word.PackHint));
  }
}

function key(key: u32): void {
  if (key === Key.Left || key === Key.Right) {
    compartment =
      Compartment.Items + cycle(compartment - Compartment.Items, key === Key.Left ? -1 : 1, COMPARTMENT_COUNT);
    highlight(0);
  } else menuKey(key);
  if (isOnTop(draw)) lookUpChosen();
}

function pickItem(): void {
  item = chosen();
  isRegistrable = compartment === Compartment.KeyItems && canRegister(item);
  isSpare = canPartWith(item);
  if (request.kind === Ask.Item) giveAnswer(item);
  else open(drawDeeds, menuKey);
}

function drawDeeds(): void {
  const canBeGiven = isSpare && party.count > 0;
  menuOverText(WIDEST_DEED, 1 + i32(canBeGiven) + i32(isSpare) + i32(isRegistrable));
  entry(say(Word.UseItem), use);
  if (canBeGiven) entry(say(Word.GiveToHold), give);
  if (isSpare) entry(say(Word.TossItem), askHowMany);
  if (isRegistrable) entry(say(Word.RegisterItem), register);
}

function use(): void {
  close();
  tellLeagueTheTime();
  if (isFieldItem(item)) {
    takeAnswer();
    chooseFieldItem(item);
  } else if (party.count > 0 && refusalToUse(item) === LeagueRefusal.None) useFromBag(item);
  else tell(say(Word.NoUseHere));
}

function give(): void {
  close();
  pickMember(Word.WhoHolds, (): void => handOver(item, close));
}

function askHowMany(): void {
  close();
  openAmount(carried(item), 0, false, (amount: u32): void => {
    tossed = amount;
    if (amount > 0) askDefaultNo(say(Word.TossQuestion, item, amount), toss);
  });
}

function toss(): void {
  surrenderItem(item, tossed);
  lookUpChosen();
}

function register(): void {
  close();
  registerItem(item);
  tell(say(Word.ItemRegistered, item));
}
