// The fishing guru, who measures Magikarp.

import { SpeciesId } from "../../generated/rules";
import { wholeParty } from "../../rules/save";
import { END_OF_NAME } from "../../store/outline";
import { Ram, Rom, RomText } from "../addresses";
import { askMember, speak } from "../ask";
import { Saved } from "../fields";
import { chosenSpecies, memberInHand } from "../members";
import { romByte, romShort } from "../rom";
import { savedAt, savedWide, setSavedWide } from "../saved";
import { onSpecial, setValue } from "../script/machine";
import { Special } from "../script/specials";
import { world } from "../state";
import { NAME_BYTES } from "../text/letters";
import { spellNumber } from "../text/names";
import { workAt } from "../work";

const enum Verdict {
  NoMagikarp,
  Declined,
  TooShort,
  Record,
}

/** Each row of `Rom.MagikarpLengths` has a bound and a divisor. */
const ROW_COUNT: u32 = 14;
const FEET_SIGN: u32 = 0x6e;
const INCHES_SIGN: u32 = 0x6f;

/** Each byte by itself. */
function rotated(pair: u32, by: u8): u32 {
  return ((<u32>rotr<u8>(<u8>(pair >> 8), by)) << 8) | rotr<u8>(<u8>pair, by);
}

/** Quirk: only the high bytes of the seed and a bound are compared, and the bound is then taken from the smaller seed. */
function millimetres(seed: u32): u32 {
  if (seed < 10) return 190 + seed;
  let bound: u32 = 0;
  for (let row: u32 = 0; row < ROW_COUNT; row++) {
    bound = romShort(Rom.MagikarpLengths + 3 * row);
    const divisor = max<u32>(romByte(Rom.MagikarpLengths + 3 * row + 2), 1);
    if (seed >> 8 < bound >> 8) return 100 * (row + 2) + ((((seed - bound) & 0xffff) / divisor) & 0xff);
  }
  return (1600 + seed - bound) & 0xffff;
}

/** Feet above inches. */
export function magikarpLength(trainerId: u32, dvs: u32): u32 {
  const seed = rotated(trainerId, 1) ^ rotated(dvs, 2);
  const inches = (((10 * millimetres(seed)) & 0xffff) / 254) & 0xff;
  return ((inches / 12) << 8) | (inches % 12);
}

function lengthOfChosen(): u32 {
  return magikarpLength(memberInHand().trainerId, memberInHand().dvs);
}

function tellLength(length: u32, text: u32): void {
  const afterFeet = spellNumber(length >> 8, workAt(Ram.Buffer1));
  store<u8>(afterFeet, FEET_SIGN);
  store<u16>(spellNumber(length & 0xff, afterFeet + 1), (END_OF_NAME << 8) | INCHES_SIGN);
  speak(text);
}

function measure(): void {
  setValue(Verdict.NoMagikarp);
  if (chosenSpecies() !== SpeciesId.Magikarp) return;
  const isRecord = lengthOfChosen() > savedWide(Saved.MagikarpFeet);
  setValue(isRecord ? Verdict.Record : Verdict.TooShort);
  if (isRecord) {
    setSavedWide(Saved.MagikarpFeet, lengthOfChosen());
    memory.copy(savedAt(Saved.MagikarpHolder), wholeParty.trainerName(world.slot), NAME_BYTES);
  }
  tellLength(lengthOfChosen(), RomText.MagikarpGuruMeasure);
}

onSpecial(Special.CheckMagikarpLength, (): void => {
  setValue(Verdict.Declined);
  askMember(measure);
});
onSpecial(Special.MagikarpHouseSign, (): void => tellLength(savedWide(Saved.MagikarpFeet), RomText.KarpGuruRecord));
