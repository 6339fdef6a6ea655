// The creatures that trainers speak of on the phone.

import { hasSeen } from "../../rules/save";
import { Ram, RomText } from "../addresses";
import { speak } from "../ask";
import { Saved } from "../fields";
import { MapField, mapField, romMap } from "../map";
import { romByte } from "../rom";
import { saved } from "../saved";
import { onSpecial, setTruth } from "../script/machine";
import { Special } from "../script/specials";
import { fillBuffer, nameLandmark, nameSpecies } from "../text/names";
import { period } from "../time";
import { GRASS_LIST_BYTES, GRASS_LIST_START, grassEntryOf } from "../wild/encounters";
import { speciesInRoster } from "../wild/opponents";
import { Chance, randomByte, randomWithin } from "../witness";
import { ContactField, contactField } from "./phone";

const COMMON_COUNT: u32 = 4;

function callersField(field: ContactField): u32 {
  return contactField(saved(Saved.Caller), field);
}

function callersMap(): u32 {
  return romMap(callersField(ContactField.Map));
}

function speciesNearCaller(list: u32, index: u32): u32 {
  return romByte(grassEntryOf(callersMap()) + GRASS_LIST_START + list * GRASS_LIST_BYTES + 2 * index + 1);
}

onSpecial(Special.RandomPhoneWildMon, (): void =>
  fillBuffer(Ram.Buffer4, nameSpecies(speciesNearCaller(period(), randomByte(Chance.RandomPhoneWildMon) & 3))),
);

onSpecial(Special.RandomPhoneMon, (): void => {
  const species = speciesInRoster(
    romByte(callersField(ContactField.Class)),
    romByte(callersField(ContactField.Id)),
    (count: u32): u32 => randomWithin(Chance.RandomPhoneMon, 7, 0, count - 1),
  );
  fillBuffer(Ram.Buffer4, nameSpecies(species));
});

/** Quirk: a rare one of this time of day is held against the morning's common ones. */
onSpecial(Special.RandomUnseenWildMon, (): void => {
  setTruth(true);
  if (grassEntryOf(callersMap()) === 0) return;
  const rare = speciesNearCaller(period(), COMMON_COUNT - 1 + randomWithin(Chance.RandomUnseenWildMon, 3, 1, 3));
  for (let index: u32 = 0; index < COMMON_COUNT; index++) if (speciesNearCaller(0, index) === rare) return;
  if (hasSeen(rare)) return;
  fillBuffer(Ram.Buffer2, nameLandmark(mapField(callersMap(), MapField.Landmark)));
  nameSpecies(rare);
  setTruth(false);
  speak(RomText.JustSawSomeRareMon);
});
