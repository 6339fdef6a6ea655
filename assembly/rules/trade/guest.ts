// The creature that is offered to us, as it would arrive in the open save.

import { Text } from "../../core/text";
import { cartridge } from "../../gen1/save/draft";
import { HAS_EGGS_AND_MAIL, isJapanese, LONGEST_NAME, PARTY_RECORD_BYTES } from "../../gen1/save/layout";
import { unpackRecord } from "../../gen1/save/trading";
import { EGG_NAMES } from "../../generated/letters";
import { Word } from "../../generated/wording";
import { packRead } from "../../platform";
import { sign, signOwn } from "../../save/members";
import { showName, spellSpecies, TRADE_NAME } from "../../save/names";
import { Parcel, refuseTrade } from "../../save/parcel";
import { trainerId } from "../../save/player";
import { LETTER_TEXT_BYTES, LONGEST_LETTER, NEXT_LINE, Roster } from "../../save/roster";
import { wholeParty } from "../../save/rosters";
import { save } from "../../store/open-save";
import { END_OF_NAME } from "../../store/outline";
import { isPossibleCreature } from "./possible";

const ROSTER_BYTES: u32 = 3 + PARTY_RECORD_BYTES + 2 * LONGEST_NAME;
const GUEST_BYTES: u32 = ROSTER_BYTES + (HAS_EGGS_AND_MAIL ? LONGEST_LETTER : 0);
const GUEST: usize = memory.data(GUEST_BYTES);

/** A party of one. */
export const guest: Roster = changetype<Roster>(memory.data(offsetof<Roster>(), 4));

/** Japanese and Western cartridges share no letters, so it gets the names that any creature could have here. */
function rename(isEgg: bool): void {
  const record = guest.record(0);
  const bytes = guest.nameBytes;
  if (isEgg) packRead(EGG_NAMES + <u32>isJapanese(cartridge.layout) * LONGEST_NAME, guest.nickname(0), bytes);
  else memory.copy(guest.nickname(0), spellSpecies(record.species, save.language), bytes);
  memory.fill(guest.trainerName(0), <u8>END_OF_NAME, bytes);
  if (record.trainerId === trainerId()) sign(guest, 0);
  else store<u8>(guest.trainerName(0), TRADE_NAME);
}

/** Fills `guest`, which may be looked at only if this returns true. */
export function unpackParcel(parcel: Parcel): bool {
  memory.fill(GUEST, 0, GUEST_BYTES);
  guest.asParty(GUEST, cartridge.layout).capacity = 1;
  guest.letters = GUEST + ROSTER_BYTES;
  guest.letterBytes = wholeParty.letterBytes;
  guest.resize(1);
  if (!unpackRecord(parcel, guest)) return false;
  if (guest.record(0).species === 0) return refuseTrade(Word.TradeNoSpecies);
  guest.relist(0);
  if (HAS_EGGS_AND_MAIL && parcel.isEgg) guest.listAsEgg(0);
  memory.copy(guest.trainerName(0), parcel.trainerName, guest.nameBytes);
  memory.copy(guest.nickname(0), parcel.nickname, guest.nameBytes);
  if (<bool>parcel.isJapanese !== isJapanese(cartridge.layout)) rename(guest.isEgg(0));
  signOwn(guest);
  return isPossibleCreature(guest, 0);
}

/** Appends the nickname in a parcel of our own. */
export function showParcelName(parcel: Parcel, into: Text): Text {
  return showName(parcel.nickname, LONGEST_NAME, save.language, into);
}

/** Appends the text of its mail. */
export function showGuestLetter(into: Text): Text {
  for (let at = guest.letter(0), end = at + LETTER_TEXT_BYTES; at < end && load<u8>(at) !== END_OF_NAME; at++) {
    if (load<u8>(at) === NEXT_LINE) into.glyph(0x20);
    else showName(at, 1, save.language, into);
  }
  return into;
}
