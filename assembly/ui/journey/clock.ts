// Setting a journey's time.

import { Text } from "../../core/text";
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { DAYS_IN_WEEK, hourOfDay, minuteOfHour, setWorldTime, weekday } from "../../world/time";
import { close, cycle, entry, gap, menuKey, open, option, paragraph, say, title } from "../kit";

let day: u32 = 0;
export let chosenHour: u32 = 10;
export let chosenMinute: u32 = 0;

export function showClock(hours: u32, minutes: u32, into: Text): Text {
  return into
    .number(hours)
    .glyph(0x3a)
    .number(minutes / 10)
    .number(minutes % 10);
}

export function timeRows(): void {
  option(say(Word.ClockHour), say(Word.TurnableNumber, chosenHour), (step: i32): void => {
    chosenHour = cycle(chosenHour, step, 24);
  });
  option(say(Word.ClockMinute), say(Word.TurnableNumber, chosenMinute), (step: i32): void => {
    chosenMinute = cycle(chosenMinute, step, 60);
  });
}

export function openClock(): void {
  day = weekday();
  chosenHour = hourOfDay();
  chosenMinute = minuteOfHour();
  open(draw, menuKey);
}

function draw(): void {
  title(say(Word.ClockTitle));
  option(say(Word.ClockDay), say(Word.TurnableWord, Word.Weekdays + day), (step: i32): void => {
    day = cycle(day, step, DAYS_IN_WEEK);
  });
  timeRows();
  entry(say(Word.ClockSet), setClock, 0, Colour.Forest);
  gap();
  paragraph(say(Word.ClockHelp), Colour.Slate);
}

function setClock(): void {
  setWorldTime(day, chosenHour, chosenMinute);
  close();
}
