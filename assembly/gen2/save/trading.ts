// What this generation adds to a trade: items, mail, happiness and the Time Capsule.

import { FIRST_HAPPINESS } from "../../battle/member";
import { Bytes } from "../../core/arrays";
import { ItemId } from "../../generated/rules";
import { Word } from "../../generated/wording";
import { isLetter } from "../../save/names";
import { PARCEL_BYTES, Parcel, refuseAsImpossible, refuseTrade } from "../../save/parcel";
import { LETTER_TEXT_BYTES, NEXT_LINE, Roster } from "../../save/roster";
import { wholeParty } from "../../save/rosters";
import { END_OF_NAME } from "../../store/outline";
import { EvolutionMethod, Learnset } from "../tables/learnsets";
import { isMail } from "../tables/mail";
import { isSpecies } from "../tables/species";
import { cartridge } from "./draft";
import { canBeHeld } from "./held-items";
import { isJapanese, PARTY_RECORD_BYTES, SAVE_GENERATION } from "./layout";
import { Record } from "./record";
import { canGoBack, readOldRecord, writeOldRecord } from "./time-capsule";

const QUESTION_MARK: u32 = 0xe6;
/** The author's id, a species and the kind of mail. */
const LETTER_END_BYTES: u32 = 4;
/** Crystal's places of a catch end here, but for an event's and a gift's. The Poké Seer would read past their names. */
const LAST_LANDMARK: u32 = 0x5f;
const EVENT_LANDMARK: u32 = 0x7e;

export function packRecord(place: u32, into: Parcel): bool {
  const record = wholeParty.record(place);
  if (into.generation !== SAVE_GENERATION) {
    if (!canGoBack(record, wholeParty.isEgg(place))) return false;
    writeOldRecord(record, into.record);
    return true;
  }
  memory.copy(into.record, changetype<usize>(record), PARTY_RECORD_BYTES);
  if (isMail(record.item)) {
    memory.copy(into.letter, wholeParty.letter(place), wholeParty.letterBytes);
    into.length = <u8>(PARCEL_BYTES - 1);
  }
  return true;
}

/** The cartridge would obey any code in it, and a second break would lead off the screen. */
function disarm(text: Bytes, length: u32, mayBreak: bool): void {
  for (let at: u32 = 0; at < length && text[at] !== END_OF_NAME; at++) {
    if (text[at] === NEXT_LINE && mayBreak) mayBreak = false;
    else if (!isLetter(text[at])) text[at] = QUESTION_MARK;
  }
}

/** A Western letter names its own alphabet, by which every Western cartridge shows it, so its bytes stay as they are. */
function unpackLetter(parcel: Parcel, guest: Roster): bool {
  const record = guest.record(0);
  const letter = changetype<Bytes>(guest.letter(0));
  const end = guest.letterBytes;
  if (!parcel.hasLetter) return refuseAsImpossible(record.species, Word.FlawItem);
  if (<bool>parcel.isJapanese !== isJapanese(cartridge.layout))
    return refuseTrade(Word.TradeForeignMail, record.species);
  memory.copy(guest.letter(0), parcel.letter, end);
  disarm(letter, LETTER_TEXT_BYTES, true);
  disarm(changetype<Bytes>(guest.letter(0) + LETTER_TEXT_BYTES), end - LETTER_TEXT_BYTES - LETTER_END_BYTES, false);
  // Portrait Mail draws this species.
  if (!isSpecies(letter[end - 2])) letter[end - 2] = record.species;
  letter[end - 1] = record.item;
  return true;
}

export function unpackRecord(parcel: Parcel, guest: Roster): bool {
  const record = guest.record(0);
  if (parcel.generation === SAVE_GENERATION) memory.copy(changetype<usize>(record), parcel.record, PARTY_RECORD_BYTES);
  else if (!readOldRecord(parcel.record, record)) return false;
  // An egg counts the cycles until it hatches there.
  if (!parcel.isEgg) record.happiness = FIRST_HAPPINESS;
  return !isMail(record.item) || unpackLetter(parcel, guest);
}

/** Of the fields that the other generation lacks. */
export function hasPossibleExtras(record: Record, species: u32): bool {
  const item = record.item;
  const landmark = record.caught & 0x7f;
  if (item !== 0 && !canBeHeld(item) && !isMail(item)) return refuseAsImpossible(species, Word.FlawItem);
  return landmark <= LAST_LANDMARK || landmark >= EVENT_LANDMARK || refuseAsImpossible(species, Word.FlawOrigin);
}

export function takesOffence(_place: u32): bool {
  return false;
}

export function seeOff(_place: u32): void {}

/** What a newcomer becomes, or 0. An item that this needs is used up, but not in the Time Capsule, where none works. */
export function spendOnTradeEvolution(record: Record, generation: u32): u32 {
  const learnset = Learnset.of(record.species);
  for (let index: u32 = 0; index < learnset.evolutionCount && record.item !== ItemId.Everstone; index++) {
    const evolution = learnset.evolution(index);
    if (evolution.method !== <u8>EvolutionMethod.Trade) continue;
    if (evolution.needs === 0) return evolution.into;
    if (evolution.needs !== record.item || generation !== SAVE_GENERATION) continue;
    record.item = 0;
    return evolution.into;
  }
  return 0;
}
