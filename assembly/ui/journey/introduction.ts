// Who sets out on a new journey, and when.

import { TEXT_HEADER, Text } from "../../core/text";
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { openNewJourney } from "../../rules/journey";
import { beginJourney } from "../../world/beginning";
import { introduceWorld } from "../../world/introduction";
import { PERSONS_NAME_LETTERS } from "../../world/town/namers";
import { askText, detail, entry, gap, menuKey, open, option, paragraph, say, title, typed } from "../kit";
import { chosenHour, chosenMinute, timeRows } from "./clock";
import { walkJourney } from "./requests";

const name: Text = Text.over(memory.data(TEXT_HEADER + PERSONS_NAME_LETTERS), PERSONS_NAME_LETTERS);

let number: u32 = 0;
let isForGirl: bool = false;

/** Takes the number of a journey that is free. */
export function openIntroduction(free: u32): void {
  number = free;
  name.clear();
  open(draw, menuKey);
}

function draw(): void {
  title(say(Word.NewJourney));
  entry(say(Word.YourName), (): void => askText(Word.YourName, name, PERSONS_NAME_LETTERS, takeName));
  detail(name.length > 0 ? name : say(Word.UsualName), Colour.Blue);
  option(say(Word.YouAre), say(Word.BoyOrGirl + u32(isForGirl)), (): void => {
    isForGirl = !isForGirl;
  });
  timeRows();
  entry(say(Word.SetOut), setOut, 0, Colour.Forest);
  gap();
  paragraph(say(Word.ClockHelp), Colour.Slate);
}

function takeName(): void {
  name.clear().text(typed());
}

function setOut(): void {
  openNewJourney(number);
  beginJourney(name, isForGirl, chosenHour, chosenMinute);
  introduceWorld();
  walkJourney();
}
