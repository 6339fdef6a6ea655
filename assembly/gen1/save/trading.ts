// What this generation adds to a trade. To it, one through the Time Capsule is like any other.

import { EVOLUTION_LIMIT } from "../../generated/learnsets";
import { Word } from "../../generated/wording";
import { Parcel, refuseAsImpossible } from "../../save/parcel";
import { Roster } from "../../save/roster";
import { party, wholeParty } from "../../save/rosters";
import { Learnset } from "../tables/learnsets";
import { cartridgeType, Species } from "../tables/species";
import { MOOD } from "./draft";
import { PARTY_RECORD_BYTES, RecordField } from "./layout";
import { isStarterPikachu } from "./pikachu";
import { Record } from "./record";
import { friendship, setFriendship } from "./trainer";

export function packRecord(place: u32, into: Parcel): bool {
  memory.copy(into.record, changetype<usize>(wholeParty.record(place)), PARTY_RECORD_BYTES);
  return true;
}

export function unpackRecord(parcel: Parcel, guest: Roster): bool {
  memory.copy(changetype<usize>(guest.record(0)), parcel.record, PARTY_RECORD_BYTES);
  return true;
}

/** Of the fields that the other generation lacks. */
export function hasPossibleExtras(record: Record, species: u32): bool {
  const facts = Species.of(species);
  const types = cartridgeType(facts.type1) | (cartridgeType(facts.type2) << 8);
  return (
    load<u16>(changetype<usize>(record), RecordField.Types) === types || refuseAsImpossible(species, Word.FlawTypes)
  );
}

export function takesOffence(place: u32): bool {
  return !party.sitsOut(place) && isStarterPikachu(party.slotAt(place));
}

/** Yellow keeps its Pikachu's friendship and mood with the save, and both suffer when it is sent away. */
export function seeOff(place: u32): void {
  if (!takesOffence(place)) return;
  setFriendship(max<i32>(friendship() - (friendship() < 200 ? 10 : 20), 0));
  store<u8>(MOOD, 0);
}

/** What a newcomer becomes, or 0. */
export function spendOnTradeEvolution(record: Record, _generation: u32): u32 {
  const learnset = Learnset.of(record.species);
  for (let index: u32 = 0; index < EVOLUTION_LIMIT; index++) {
    const evolution = learnset.evolution(index);
    if (evolution.level === 0 && evolution.stone === 0) return evolution.into;
  }
  return 0;
}
