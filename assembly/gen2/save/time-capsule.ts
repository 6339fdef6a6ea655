// Turns a record into Generation 1's and back.

import { MOVE_SLOTS } from "../../battle/member";
import { Bytes } from "../../core/arrays";
import { SpeciesId, Type } from "../../generated/rules";
import { CATCH_RATE_ITEMS, FIRST_MOVE_COUNT, FIRST_SPECIES, FIRST_SPECIES_COUNT } from "../../generated/time-capsule";
import { Word } from "../../generated/wording";
import { packRead } from "../../platform";
import { BigShorts } from "../../save/common-record";
import { refuseAsImpossible, refuseTrade } from "../../save/parcel";
import { computeStat, STAT_COUNT, STAT_EXP_COUNT } from "../battle/stats";
import { isMail } from "../tables/mail";
import { cartridgeType, Species } from "../tables/species";
import { RecordField } from "./layout";
import { Record } from "./record";

/** Where Generation 1's record holds what. */
const enum OldField {
  Species = 0x00,
  Hp = 0x01,
  Status = 0x04,
  Types = 0x05,
  CatchRate = 0x07,
  Level = 0x21,
  Stats = 0x22,
}

/** From the item, or the catch rate, to the PP, both records are laid out alike. */
const SHARED_BYTES: u32 = RecordField.Happiness - RecordField.Item;
const SPECIAL: u32 = STAT_EXP_COUNT - 1;

/** What Generation 1 says of a species. */
@unmanaged
export class OldSpecies {
  index: u8;
  /** Which of the two special stats has kept the base of its Special. */
  special: u8;
}

const looked: usize = memory.data(offsetof<OldSpecies>());

function oldSpecies(species: u32): OldSpecies {
  packRead(FIRST_SPECIES + (species - 1) * offsetof<OldSpecies>(), looked, offsetof<OldSpecies>());
  return changetype<OldSpecies>(looked);
}

function wasPureElectric(species: u32): bool {
  return species === SpeciesId.Magnemite || species === SpeciesId.Magneton;
}

function oldTypes(species: u32): u32 {
  const facts = Species.of(species);
  return cartridgeType(facts.type1) | (cartridgeType(wasPureElectric(species) ? Type.Electric : facts.type2) << 8);
}

function specialStat(record: Record, stat: u32): u32 {
  return computeStat(record.species, record.level, record.dvs, record.statExp[SPECIAL], stat);
}

export function canGoBack(record: Record, isEgg: bool): bool {
  const species = record.species;
  if (isEgg) return refuseTrade(Word.CapsuleEgg);
  if (species > FIRST_SPECIES_COUNT) return refuseTrade(Word.CapsuleSpecies, species);
  for (let slot: u32 = 0; slot < MOVE_SLOTS; slot++) {
    if (record.moves[slot] > FIRST_MOVE_COUNT) return refuseTrade(Word.CapsuleMove, species, record.moves[slot]);
  }
  return !isMail(record.item) || refuseTrade(Word.CapsuleMail, species);
}

/** Over zeros. The held item travels as the catch rate. */
export function writeOldRecord(record: Record, old: usize): void {
  const start = changetype<usize>(record);
  const bytes = changetype<Bytes>(old);
  bytes[OldField.Species] = oldSpecies(record.species).index;
  memory.copy(old + OldField.Hp, start + RecordField.Hp, 2);
  bytes[OldField.Status] = record.status;
  store<u16>(old, oldTypes(record.species), OldField.Types);
  memory.copy(old + OldField.CatchRate, start + RecordField.Item, SHARED_BYTES);
  bytes[OldField.Level] = record.level;
  memory.copy(old + OldField.Stats, start + RecordField.Stats, 2 * SPECIAL);
  changetype<BigShorts>(old + OldField.Stats)[SPECIAL] = specialStat(record, oldSpecies(record.species).special);
}

/** Over zeros. */
export function readOldRecord(old: usize, record: Record): bool {
  const start = changetype<usize>(record);
  const bytes = changetype<Bytes>(old);
  let species = FIRST_SPECIES_COUNT;
  while (species > 0 && oldSpecies(species).index !== bytes[OldField.Species]) species--;
  if (species === 0) return refuseTrade(Word.TradeNoSpecies);
  if (load<u16>(old, OldField.Types) !== oldTypes(species) && !wasPureElectric(species))
    return refuseAsImpossible(species, Word.FlawTypes);
  record.become(species);
  memory.copy(start + RecordField.Hp, old + OldField.Hp, 2);
  record.status = bytes[OldField.Status];
  memory.copy(start + RecordField.Item, old + OldField.CatchRate, SHARED_BYTES);
  packRead(CATCH_RATE_ITEMS + record.item, start + RecordField.Item, 1);
  record.level = bytes[OldField.Level];
  memory.copy(start + RecordField.Stats, old + OldField.Stats, 2 * SPECIAL);
  for (let stat = SPECIAL; stat < STAT_COUNT; stat++) record.stats[stat] = specialStat(record, stat);
  return true;
}
