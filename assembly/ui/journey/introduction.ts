// Who sets out on a new journey, and when.

import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { openNewJourney } from "../../rules/journey";
import { beginJourney } from "../../world/beginning";
import { introduceWorld } from "../../world/introduction";
import { entry, gap, menuKey, open, option, paragraph, say, title } from "../kit";
import { newName, newNameRow } from "../new-name";
import { chosenHour, chosenMinute, timeRows } from "./clock";
import { walkJourney } from "./requests";

let number: u32 = 0;
let isForGirl: bool = false;

/** Takes the number of a journey that is free. */
export function openIntroduction(free: u32): void {
  number = free;
  newName.clear();
  open(draw, menuKey);
}

function draw(): void {
  title(say(Word.NewJourney));
  newNameRow(Word.UsualName);
  option(say(Word.YouAre), say(Word.BoyOrGirl + u32(isForGirl)), (): void => {
    isForGirl = !isForGirl;
  });
  timeRows();
  entry(say(Word.SetOut), setOut, 0, Colour.Forest);
  gap();
  paragraph(say(Word.ClockHelp), Colour.Slate);
}

function setOut(): void {
  openNewJourney(number);
  beginJourney(newName, isForGirl, chosenHour, chosenMinute);
  introduceWorld();
  walkJourney();
}
