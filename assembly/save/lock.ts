// Finds the member that is promised in a trade. It sits out, which keeps it from battles, items and the boxes.

import { PARTY_LIMIT } from "../battle/member";
import { RecordField } from "../gen1/save/layout";
import { finishHash, hashBytes } from "../store/card";
import { tradeLock } from "../store/trade-lock";
import { party, wholeParty } from "./rosters";

export const NO_PLACE: u32 = PARTY_LIMIT;

/** Without `isExact`, it stays the same through growth, healing and a stay in a box. */
export function sealOfMember(place: u32, isExact: bool): u32 {
  const record = changetype<usize>(wholeParty.record(place));
  hashBytes(record, isExact ? wholeParty.recordBytes : 1);
  hashBytes(record + RecordField.TrainerId, 2);
  hashBytes(record + RecordField.Dvs, 2);
  hashBytes(wholeParty.nickname(place), wholeParty.nameBytes);
  return load<u32>(finishHash());
}

/** A loose seal that fits two members finds neither. */
export function placeOfSeal(seal: u32, isExact: bool): u32 {
  let found = NO_PLACE;
  for (let place: u32 = 0; place < wholeParty.count; place++) {
    if (sealOfMember(place, isExact) !== seal) continue;
    if (found !== NO_PLACE) return isExact ? found : NO_PLACE;
    found = place;
  }
  return found;
}

/** The save may have been played on the cartridge since the promise. */
export function lockedPlace(): u32 {
  const exact = placeOfSeal(tradeLock.exactSeal, true);
  return exact !== NO_PLACE ? exact : placeOfSeal(tradeLock.looseSeal, false);
}

let isAlone: bool = false;

/** Works out afresh who sits out. */
export function passOverLocked(): void {
  party.passOverUnsound();
  const place = tradeLock.isSet ? lockedPlace() : NO_PLACE;
  const plays = place !== NO_PLACE && !party.sitsOut(place);
  isAlone = plays && party.count === 1;
  if (plays && !isAlone) party.sittingOut |= 1 << place;
}

/** The promised member is the only one that could play, so it cannot sit out and the whole party must wait. */
export function isPartyLocked(): bool {
  return tradeLock.isSet && isAlone;
}
