// The commands and specials that give creatures, and take them back.

import { ItemId, MoveId, SpeciesId } from "../../generated/rules";
import { luck } from "../../league/luck";
import { markOwned } from "../../rules/journey";
import { box, hasOwned, hasSeen, markSeen, Record, wholeParty } from "../../rules/save";
import { isSpecies } from "../../rules/tables";
import { END_OF_NAME } from "../../store/outline";
import { Ram, Rom, RomText } from "../addresses";
import { Ask, askFor, askMember, askName, carryOn, confirm, speak } from "../ask";
import { DailyBit } from "../facts";
import { Saved } from "../fields";
import {
  admitCreature,
  appendSlot,
  chosenSpecies,
  drawDvs,
  firstStanding,
  holdsMail,
  lastSlot,
  memberAt,
  memberInHand,
  NO_SLOT,
  plainBuild,
  removeChosen,
  SpeciesField,
  setPackedMoves,
  speciesByte,
  stampGift,
  stampMeeting,
  welcomeToParty,
} from "../members";
import { surrenderItem } from "../pack";
import { romByte, romBytes, romShort } from "../rom";
import { setSavedBit } from "../saved";
import { script, world } from "../state";
import { NAME_BYTES } from "../text/letters";
import { copyString, fillBuffer, nameSpecies } from "../text/names";
import { Chance, witness } from "../witness";
import { inMemory } from "../work";
import { nextByte, nextNear, onCommand, onSpecial, setTruth, setValue } from "./machine";
import { Opcode } from "./opcodes";
import { Special } from "./specials";

const enum Delivery {
  Party,
  Box,
  NoRoom,
}

const enum LetterVerdict {
  Wrong,
  Right,
  Declined,
  NoMail,
  LastStanding,
}

const enum ShuckleVerdict {
  Wrong,
  Declined,
  Returned,
  Stays,
  LastStanding,
}

/** Where a letter holds what. */
export const enum LetterField {
  SecondLine = 17,
  Author = 33,
  AuthorId = 43,
  Species = 45,
  Item = 46,
  Bytes = 47,
}

const GIVERS_ID: u32 = 1001;
const SHUCKLES_TRAINER_ID: u32 = 518;
const SHUCKLES_LEVEL: u32 = 15;
const HAPPY_TO_STAY: u32 = 150;
const ODD_EGG_COUNT: u32 = 14;

/** Where the nickname of the creature that was just given lies. */
let givenName: usize = 0;
let givenSpecies: u32 = 0;
let afterNaming: () => void = carryOn;
let expectedLetter: u32 = 0;

/** The field holds the species' name, which the first buffer has too. */
export function offerNickname(question: u32, field: usize, species: u32, next: () => void = carryOn): void {
  givenName = field;
  givenSpecies = species;
  afterNaming = next;
  confirm(question, (): void => askName(givenName, NAME_BYTES - 1, givenSpecies, afterNaming), next);
}

function reportDelivery(): void {
  fillBuffer(Ram.Name, inMemory(givenName));
  if (script.value === Delivery.Box) speak(RomText.WasSentToBillsPC);
}

/** The byte after the giver's name says whether that was a girl. */
function signGift(record: Record, nickname: u32, giver: u32, giverField: usize): void {
  romBytes(nickname, givenName, NAME_BYTES);
  const length = <u32>(copyString(giver, giverField, NAME_BYTES - 1) - giverField);
  record.trainerId = script.value === Delivery.Box ? drawDvs(Chance.GivePoke) : GIVERS_ID;
  stampGift(record, (romByte(giver + length + 1) & 1) !== 0);
  reportDelivery();
}

onCommand(Opcode.GivePoke, (): void => {
  const species = nextByte();
  const level = nextByte();
  const item = nextByte();
  const nickname = nextByte() !== 0 ? nextNear() : 0;
  const giver = nickname !== 0 ? nextNear() : 0;
  const roster = wholeParty.isFull ? box : wholeParty;
  // The cartridge draws no DVs for one that goes to a box, and takes whatever lies beyond its trainers' table.
  const dvs = roster === box ? luck() & 0xffff : drawDvs(Chance.GeneratePartyMonStats);
  const record = admitCreature(plainBuild(species, level, dvs));
  setValue(record ? u32(roster === box) : Delivery.NoRoom);
  if (!record) return;
  const slot = roster === box ? 0 : lastSlot();
  record.item = item;
  givenName = roster.nickname(slot);
  nameSpecies(species);
  stampMeeting(record, level);
  if (giver !== 0) signGift(record, nickname, giver, roster.trainerName(slot));
  else offerNickname(RomText.CaughtAskNickname, givenName, species, reportDelivery);
});

onCommand(Opcode.GiveEgg, (): void => {
  const species = nextByte();
  const level = nextByte();
  setValue(0);
  if (wholeParty.isFull) return;
  const wasOwned = hasOwned(species);
  const wasSeen = hasSeen(species);
  const record = welcomeToParty(species, level);
  setSavedBit(Saved.DexOwned, species - 1, wasOwned);
  setSavedBit(Saved.DexSeen, species - 1, wasSeen);
  record.happiness = speciesByte(species, SpeciesField.EggCycles);
  record.hp = 0;
  wholeParty.listAsEgg(world.slot);
  copyString(Rom.EggName, wholeParty.nickname(world.slot), NAME_BYTES - 1);
});

onSpecial(Special.GiveOddEgg, (): void => {
  const drawn = witness.draw(Chance.GiveOddEgg);
  let index: u32 = 0;
  while (index + 1 < ODD_EGG_COUNT && drawn > romShort(Rom.OddEggChances + 2 * index)) index++;
  const egg = Rom.OddEggs + index * (wholeParty.recordBytes + NAME_BYTES);
  surrenderItem(ItemId.EggTicket);
  if (wholeParty.isFull) return;
  romBytes(egg, changetype<usize>(appendSlot()), wholeParty.recordBytes);
  wholeParty.listAsEgg(world.slot);
  romBytes(Rom.OddEggsTrainer, wholeParty.trainerName(world.slot), NAME_BYTES);
  romBytes(egg + wholeParty.recordBytes, wholeParty.nickname(world.slot), NAME_BYTES);
});

onSpecial(Special.GiveDratini, (): void => {
  let slot = wholeParty.count;
  while (slot > 0 && memberAt(slot - 1).speciesIndex !== SpeciesId.Dratini) slot--;
  if (slot === 0 || script.value > 1) return;
  const record = memberAt(slot - 1);
  const usual = (MoveId.Twister << 8) | MoveId.ThunderWave;
  const moves = script.value === 0 ? (MoveId.ExtremeSpeed << 16) | usual : (usual << 8) | MoveId.Leer;
  setPackedMoves(record, (moves << 8) | MoveId.Wrap);
  record.rest();
});

onSpecial(Special.GameCornerPrizeMonCheckDex, (): void => {
  if (!isSpecies(script.value) || hasOwned(script.value)) return;
  markOwned(script.value);
  askFor(Ask.DexPage, carryOn, script.value);
});
onSpecial(Special.UnusedSetSeenMon, (): void => {
  if (isSpecies(script.value)) markSeen(script.value);
});

onSpecial(Special.GiveShuckle, (): void => {
  setTruth(!wholeParty.isFull);
  if (wholeParty.isFull) return;
  const record = welcomeToParty(SpeciesId.Shuckle, SHUCKLES_LEVEL);
  stampGift(record);
  record.item = ItemId.Berry;
  record.trainerId = SHUCKLES_TRAINER_ID;
  copyString(Rom.ShucklesName, wholeParty.nickname(world.slot), NAME_BYTES - 1);
  copyString(Rom.ShucklesTrainer, wholeParty.trainerName(world.slot), NAME_BYTES - 1);
  setSavedBit(Saved.DailyFlags1, DailyBit.GotShuckle, true);
});

/** Whether memory begins with a string of the ROM. */
function beginsWith(start: usize, place: u32, longest: u32): bool {
  for (let at: u32 = 0; at < longest && romByte(place + at) !== END_OF_NAME; at++)
    if (load<u8>(start + at) !== romByte(place + at)) return false;
  return true;
}

function judgeShuckle(): ShuckleVerdict {
  if (chosenSpecies() !== SpeciesId.Shuckle || memberInHand().trainerId !== SHUCKLES_TRAINER_ID)
    return ShuckleVerdict.Wrong;
  if (!beginsWith(wholeParty.trainerName(world.slot), Rom.ShucklesTrainer, NAME_BYTES)) return ShuckleVerdict.Wrong;
  if (firstStanding(world.slot) === NO_SLOT) return ShuckleVerdict.LastStanding;
  if (memberInHand().happiness >= HAPPY_TO_STAY) return ShuckleVerdict.Stays;
  removeChosen();
  return ShuckleVerdict.Returned;
}

onSpecial(Special.ReturnShuckie, (): void => {
  setValue(ShuckleVerdict.Declined);
  askMember((): void => setValue(judgeShuckle()));
});

onCommand(Opcode.GivePokeMail, (): void => {
  const mail = nextNear();
  const record = memberAt(lastSlot());
  const letter = wholeParty.letter(lastSlot());
  record.item = romByte(mail);
  romBytes(mail + 1, letter, LetterField.Author);
  memory.copy(letter + LetterField.Author, wholeParty.trainerName(lastSlot()), NAME_BYTES - 1);
  store<u16>(letter, bswap<u16>(<u16>record.trainerId), LetterField.AuthorId);
  store<u8>(letter, record.speciesIndex, LetterField.Species);
  store<u8>(letter, record.item, LetterField.Item);
});

function judgeLetter(): LetterVerdict {
  if (!holdsMail(world.slot)) return LetterVerdict.NoMail;
  if (!beginsWith(wholeParty.letter(world.slot), expectedLetter, LetterField.Author - 1)) return LetterVerdict.Wrong;
  if (firstStanding(world.slot) === NO_SLOT) return LetterVerdict.LastStanding;
  removeChosen();
  return LetterVerdict.Right;
}

onCommand(Opcode.CheckPokeMail, (): void => {
  expectedLetter = nextNear();
  setValue(LetterVerdict.Declined);
  askMember((): void => setValue(judgeLetter()));
});
