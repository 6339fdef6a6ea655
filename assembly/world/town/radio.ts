// What the radio does to the world.

import { Text } from "../../core/text";
import { Rom } from "../addresses";
import { Saved } from "../fields";
import { nearPointer, romByte } from "../rom";
import { saved, savedBit, setSaved, setSavedBit } from "../saved";
import { Tune, world } from "../state";
import { showString } from "../text/letters";
import { nameItem, nameMove, nameSpecies, nthString } from "../text/names";
import { hourOfDay } from "../time";
import { randomUnder } from "../witness";

const enum PasswordKind {
  Species,
  Item,
  Move,
}

const PASSWORD_TOPICS: u32 = 11;
export const PASSWORDS_IN_TOPIC: u32 = 3;
const BUENAS_HOUR: u32 = 18;
const HEARD_PASSWORD: u32 = 15;

/** It plays on until the map's own music does. */
export function leaveRadioOn(tune: Tune): void {
  world.tune = tune;
}

/** One of today's three. A topic has a kind, a width, and then its words or their numbers. */
export function showPassword(index: u32, into: Text): Text {
  const topic = nearPointer(Rom.Passwords + 2 * ((saved(Saved.BuenasPassword) >> 4) % PASSWORD_TOPICS));
  const kind: PasswordKind = romByte(topic);
  const number = romByte(topic + 2 + index);
  if (kind === PasswordKind.Species) return showString(nameSpecies(number), into);
  if (kind === PasswordKind.Item) return showString(nameItem(number), into);
  return showString(kind === PasswordKind.Move ? nameMove(number) : nthString(topic + 2, index), into);
}

export function isBuenaOnAir(): bool {
  return hourOfDay() >= BUENAS_HOUR;
}

/** Tuning in settles the day's password, which this appends. */
export function hearPassword(into: Text): Text {
  if (!savedBit(Saved.DailyFlags1, HEARD_PASSWORD))
    setSaved(Saved.BuenasPassword, (randomUnder(PASSWORD_TOPICS) << 4) | randomUnder(PASSWORDS_IN_TOPIC));
  setSavedBit(Saved.DailyFlags1, HEARD_PASSWORD, true);
  return showPassword(saved(Saved.BuenasPassword) & 3, into);
}
