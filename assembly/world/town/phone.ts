// The Pokégear's phone: its numbers, and calls in and out.

import { Text } from "../../core/text";
import { hero } from "../actor";
import { Ram, Rom, RomScript, RomText, Routine } from "../addresses";
import { Ask, askFor, linger, reply, speak, stageSpectacle } from "../ask";
import { Contact } from "../facts";
import { Saved } from "../fields";
import { hasPhoneService } from "../flags";
import { isEntrance } from "../ground";
import { isOutdoors, map, romMap } from "../map";
import { farPointer, nearPointer, romByte } from "../rom";
import { saved, setSaved, setSavedWide } from "../saved";
import {
  followMenuWith,
  nextByte,
  nextNear,
  nextWide,
  onCommand,
  onRoutine,
  setPlaceInWork,
  setTruth,
  setValue,
  startScript,
} from "../script/machine";
import { Opcode } from "../script/opcodes";
import { caller, Spectacle } from "../stage";
import { world } from "../state";
import { showString } from "../text/letters";
import { nthString, trainerEntry } from "../text/names";
import { MINUTE, period, secondsSince, worldSeconds } from "../time";
import { Chance, randomByte } from "../witness";

/** Where a row of `Rom.Contacts` holds what. Times are a bit for each `Period`. */
export const enum ContactField {
  Class,
  Id,
  Map,
  AnsweringTimes = 4,
  AnsweringScript,
  CallingTimes = 8,
  CallingScript,
  Bytes = 12,
}

const enum Offer {
  Taken,
  NoRoom,
  Declined,
}

export const PHONE_SLOTS: u32 = 10;
/** A condition, a contact and a script. */
const SPECIAL_CALL_BYTES: u32 = 6;
const SPECIAL_CALL_COUNT: u32 = 8;
/** The minutes until somebody may call, by how often nobody has. */
const CALL_MINUTES: StaticArray<u8> = [20, 10, 5, 3];
const RINGING_TICKS: u32 = 30;
const SILENCE_TICKS: u32 = 15;
const SILENCES: u32 = 3;

let offered: u32 = 0;
let silences: u32 = 0;

export function contactField(contact: u32, field: ContactField): u32 {
  return Rom.Contacts + contact * ContactField.Bytes + field;
}

/** 0 for an empty slot. */
export function contactIn(slot: u32): u32 {
  return saved(Saved.PhoneList + slot);
}

/** `PHONE_SLOTS` if it is in none. */
function slotOf(contact: u32): u32 {
  let slot: u32 = 0;
  while (slot < PHONE_SLOTS && contactIn(slot) !== contact) slot++;
  return slot;
}

function isListed(contact: u32): bool {
  return slotOf(contact) < PHONE_SLOTS;
}

/** Slots are kept for the player's mother and for Elm. */
function addContact(contact: u32): bool {
  const kept =
    u32(contact !== Contact.Mother && !isListed(Contact.Mother)) +
    u32(contact !== Contact.Elm && !isListed(Contact.Elm));
  if (isListed(contact) || slotOf(0) >= PHONE_SLOTS - kept) return false;
  setSaved(Saved.PhoneList + slotOf(0), contact);
  return true;
}

export function canForgetContact(contact: u32): bool {
  return contact !== Contact.Mother && contact !== Contact.Elm;
}

export function forgetContact(contact: u32): bool {
  const wasListed = isListed(contact);
  if (wasListed) setSaved(Saved.PhoneList + slotOf(contact), 0);
  return wasListed;
}

export function showContact(contact: u32, into: Text): Text {
  const trainerClass = romByte(contactField(contact, ContactField.Class));
  const id = romByte(contactField(contact, ContactField.Id));
  if (trainerClass === 0) {
    // These end with a colon, for the cartridge's second line.
    showString(nearPointer(Rom.CallerNames + 2 * id), into);
    if (into.length > 0 && into.glyphs[into.length - 1] === 0x3a) into.length--;
    return into;
  }
  showString(trainerEntry(trainerClass, id), into).glyph(0x3a).glyph(0x20);
  return showString(nthString(Rom.ClassNames, trainerClass - 1), into);
}

function isAwake(contact: u32, times: ContactField): bool {
  return ((romByte(contactField(contact, times)) >> period()) & 1) !== 0;
}

function isHere(contact: u32): bool {
  return romMap(contactField(contact, ContactField.Map)) === map.id;
}

/** For `RomScript.ReceiveCall`. */
export function prepareCall(
  contact: u32,
  words: u32 = farPointer(contactField(contact, ContactField.CallingScript)),
): void {
  setSaved(Saved.Caller, contact);
  setPlaceInWork(Ram.CallersScript, words);
}

export function placeCall(contact: u32): void {
  if (hasPhoneService()) setSaved(Saved.Caller, contact);
  showContact(contact, caller.clear());
  if (!hasPhoneService() || !isAwake(contact, ContactField.AnsweringTimes)) followMenuWith(RomScript.OutOfArea);
  else if (isHere(contact)) followMenuWith(RomScript.JustTalk);
  else followMenuWith(farPointer(contactField(contact, ContactField.AnsweringScript)));
}

/** A call that the story has left waiting. Returns whether a script has begun. */
export function takeSpecialCall(): bool {
  const index = saved(Saved.SpecialCall) - 1;
  if (index >= SPECIAL_CALL_COUNT) return false;
  const call = Rom.SpecialCalls + index * SPECIAL_CALL_BYTES;
  if (nearPointer(call) === <u32>Rom.OnlyOutdoors && !isOutdoors(map.environment)) return false;
  prepareCall(romByte(call + 2), farPointer(call + 3));
  return startScript(RomScript.SpecialCall);
}

function awaitCall(rounds: u32): void {
  world.callRounds = <u8>min<u32>(rounds, CALL_MINUTES.length - 1);
  world.callMinutes = CALL_MINUTES[world.callRounds];
  world.callClock = worldSeconds() / MINUTE;
}

export function resetCallTimer(): void {
  awaitCall(0);
}

function isCallDue(): bool {
  const minutes = secondsSince(world.callClock * MINUTE) / MINUTE;
  if (minutes < world.callMinutes) return false;
  awaitCall(world.callRounds + 1);
  return true;
}

function mightCall(slot: u32): bool {
  const contact = contactIn(slot);
  return contact !== 0 && isAwake(contact, ContactField.CallingTimes) && !isHere(contact);
}

/** Returns whether a script has begun. */
export function takeRandomCall(): bool {
  if (isEntrance(hero.ground) || !isCallDue() || randomByte(Chance.CheckPhoneCall) >= 0x80 || !hasPhoneService())
    return false;
  let count: u32 = 0;
  for (let slot: u32 = 0; slot < PHONE_SLOTS; slot++) count += u32(mightCall(slot));
  if (count === 0) return false;
  const drawn = randomByte(Chance.ChooseRandomCaller);
  let slot: u32 = 0;
  for (let left = (((drawn >> 4) | (drawn << 4)) & 0x1f) % count; !mightCall(slot) || left-- > 0; ) slot++;
  prepareCall(contactIn(slot));
  return startScript(RomScript.ReceiveCall);
}

function fallSilent(): void {
  if (silences-- > 0) speak(RomText.PhoneEllipse, (): void => linger(SILENCE_TICKS, fallSilent));
}

function hangUp(): void {
  silences = SILENCES;
  speak(RomText.PhoneClick, (): void => linger(SILENCE_TICKS, fallSilent));
}

onRoutine(Routine.RingTwiceStartCall, (): void => {
  showContact(saved(Saved.Caller), caller.clear());
  stageSpectacle(Spectacle.Ringing, RINGING_TICKS);
});
onCommand(Opcode.PhoneCall, (): void => {
  showString(nextNear(), caller.clear());
  stageSpectacle(Spectacle.Ringing, RINGING_TICKS);
});
onRoutine(Routine.HangUp, hangUp);
onCommand(Opcode.HangUp, hangUp);
onRoutine(Routine.InitCallReceiveDelay, resetCallTimer);
onRoutine(Routine.ScriptSpecialBillCallLoadBillScript, (): void => prepareCall(Contact.Bill));

onCommand(Opcode.AddCellNum, (): void => setTruth(!addContact(nextByte())));
onCommand(Opcode.DelCellNum, (): void => setTruth(!forgetContact(nextByte())));
onCommand(Opcode.CheckCellNum, (): void => setTruth(isListed(nextByte())));
onCommand(Opcode.AskForPhoneNumber, (): void => {
  offered = nextByte();
  askFor(Ask.YesNo, (): void =>
    setValue(reply === 0 ? Offer.Declined : addContact(offered) ? Offer.Taken : Offer.NoRoom),
  );
});
onCommand(Opcode.SpecialPhoneCall, (): void => setSavedWide(Saved.SpecialCall, nextWide()));
onCommand(Opcode.CheckPhoneCall, (): void => setTruth(saved(Saved.SpecialCall) !== 0));
