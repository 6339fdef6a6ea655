// The Pokégear's radio and phone.

import { Bytes } from "../../core/arrays";
import { TEXT_HEADER, Text } from "../../core/text";
import { Word } from "../../generated/wording";
import { addOption, beginOptions, optionAt, optionCount } from "../../world/ask";
import { GearBit } from "../../world/facts";
import { Saved } from "../../world/fields";
import { chooseContact } from "../../world/menu";
import { savedBit } from "../../world/saved";
import { hourOfDay, minuteOfHour, weekday } from "../../world/time";
import { canForgetContact, contactIn, forgetContact, PHONE_SLOTS, showContact } from "../../world/town/phone";
import { DIAL_STOPS, frequencyAt, listenTo, programmeAt, Station } from "../../world/town/stations";
import { askDefaultNo, chosen, close, detail, entry, menuKey, open, say, tell, title, titleNote } from "../kit";
import { rows, SPACE } from "../kit/grid";
import { takeAnswer } from "./answering";
import { boxedMenu } from "./choices";
import { openClock, showClock } from "./clock";
import { openTownMap } from "./town-map";

const LONGEST_PROGRAMME: i32 = 100;
const WIDEST_ERRAND: i32 = 6;
const heard: Text = Text.over(memory.data(TEXT_HEADER + LONGEST_PROGRAMME), LONGEST_PROGRAMME);
const programmes: Bytes = changetype<Bytes>(memory.data(DIAL_STOPS));

let contact: u32 = 0;

export function openGear(): void {
  open(draw, menuKey);
}

function draw(): void {
  title(say(Word.GearMenu));
  titleNote(showClock(hourOfDay(), minuteOfHour(), say(Word.Weekdays + weekday()).glyph(SPACE)));
  if (savedBit(Saved.GearFlags, GearBit.Map)) entry(say(Word.GearCards + GearBit.Map), (): void => openTownMap(null));
  if (savedBit(Saved.GearFlags, GearBit.Phone)) entry(say(Word.GearCards + GearBit.Phone), openPhone);
  if (savedBit(Saved.GearFlags, GearBit.Radio)) entry(say(Word.GearCards + GearBit.Radio), openTuner);
  entry(say(Word.ClockSet), openClock);
}

function openTuner(): void {
  for (let stop: u32 = 0; stop < DIAL_STOPS; stop++) programmes[stop] = programmeAt(stop);
  open(drawTuner, menuKey);
}

function drawTuner(): void {
  title(say(Word.GearCards + GearBit.Radio));
  for (let stop: u32 = 0; stop < DIAL_STOPS; stop++) {
    if (programmes[stop] === Station.Silence) continue;
    entry(say(Word.StationNames + programmes[stop]), (): void => tuneIn(programmes[chosen()]), stop);
    detail(say(Word.Frequency, frequencyAt(stop) >> 1, 5 * (frequencyAt(stop) & 1)));
  }
  entry(say(Word.RadioOff), (): void => tuneIn(Station.Silence));
}

export function tuneIn(programme: Station): void {
  tell(listenTo(programme, heard.clear()));
}

/** The world's options hold the names, since it is asking for none. */
function listContacts(): void {
  beginOptions();
  for (let slot: u32 = 0; slot < PHONE_SLOTS; slot++)
    if (contactIn(slot) !== 0) showContact(contactIn(slot), addOption(contactIn(slot)).label);
}

function openPhone(): void {
  listContacts();
  open(drawPhone, menuKey);
}

function drawPhone(): void {
  title(say(Word.GearCards + GearBit.Phone));
  for (let index: u32 = 0; index < optionCount; index++)
    entry(optionAt(index).label, pickContact, optionAt(index).subject);
}

function pickContact(): void {
  contact = chosen();
  if (canForgetContact(contact)) open(drawErrands, menuKey);
  else call();
}

function drawErrands(): void {
  boxedMenu(WIDEST_ERRAND, 2, rows - 1);
  entry(say(Word.CallContact), call);
  entry(say(Word.ForgetContact), (): void => {
    close();
    askDefaultNo(say(Word.ForgetContactQuestion), forget);
  });
}

function call(): void {
  takeAnswer();
  chooseContact(contact);
}

function forget(): void {
  forgetContact(contact);
  listContacts();
}
