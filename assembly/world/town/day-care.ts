// The day-care's man and lady, who each look after one creature.

import { withMove } from "../../battle/member";
import { lessonsBetween, moveOfLesson } from "../../rules/growth";
import { BOX_RECORD_BYTES } from "../../rules/journey";
import { expForLevel, levelForExp, Record, wholeParty } from "../../rules/save";
import { Ram, RomText } from "../addresses";
import { askMember, confirm, speak } from "../ask";
import { Saved } from "../fields";
import {
  appendSlot,
  firstStanding,
  holdsMail,
  isEggChosen,
  memberInHand,
  NO_SLOT,
  refusesGlitch,
  removeChosen,
  restoreMember,
  setPackedMoves,
} from "../members";
import { credit, moneyIn } from "../pack";
import { savedAt, savedBit, setSavedBit } from "../saved";
import { onSpecial, setTruth } from "../script/machine";
import { Special } from "../script/specials";
import { world } from "../state";
import { NAME_BYTES } from "../text/letters";
import { fillBuffer, nameMember } from "../text/names";
import { inMemory, setWideWork, setWork } from "../work";
import { beginBreeding, boarderIn, CareBit, Fondness, fondness, isBoarding, keeperOf } from "./breeding";

const FEE: u32 = 100;

/** The field of the one that is being spoken of. */
let boarder: u32 = Saved.MansBoarder;

function grownLevel(): u32 {
  const record = boarderIn(boarder);
  return max(levelForExp(record.speciesIndex, record.exp), record.level);
}

function growth(): u32 {
  return grownLevel() - boarderIn(boarder).level;
}

function fee(): u32 {
  return FEE * (growth() + 1);
}

function partWith(text: u32): void {
  speak(text, (): void => speak(RomText.DayCareComeAgain));
}

function decline(): void {
  partWith(RomText.OhFineThen);
}

function board(): void {
  nameMember(world.slot);
  memory.copy(savedAt(boarder), wholeParty.nickname(world.slot), NAME_BYTES);
  memory.copy(savedAt(boarder + NAME_BYTES), wholeParty.trainerName(world.slot), NAME_BYTES);
  memory.copy(changetype<usize>(boarderIn(boarder)), changetype<usize>(memberInHand()), BOX_RECORD_BYTES);
  removeChosen();
  setSavedBit(keeperOf(boarder), CareBit.HasBoarder, true);
  speak(RomText.IllRaiseYourMon, (): void => speak(RomText.ComeBackLater, beginBreeding));
}

function judgeNewcomer(): void {
  if (isEggChosen()) partWith(RomText.CantAcceptEgg);
  else if (firstStanding(world.slot) === NO_SLOT) partWith(RomText.LastHealthyMon);
  else if (holdsMail(world.slot)) partWith(RomText.RemoveMail);
  else if (!refusesGlitch(memberInHand())) board();
}

function askForNewcomer(): void {
  if (wholeParty.count < 2) partWith(RomText.OnlyOneMon);
  else speak(RomText.WhatShouldIRaise, (): void => askMember(judgeNewcomer, decline));
}

/** Puts a boarder or the egg last in the party, which has room. */
function collect(field: u32): Record {
  const record = appendSlot();
  memory.copy(wholeParty.nickname(world.slot), savedAt(field), NAME_BYTES);
  memory.copy(wholeParty.trainerName(world.slot), savedAt(field + NAME_BYTES), NAME_BYTES);
  memory.copy(changetype<usize>(record), changetype<usize>(boarderIn(field)), BOX_RECORD_BYTES);
  wholeParty.relist(world.slot);
  return record;
}

/** Quirk: it loses the EXP that it had towards its next level. */
function handBack(): void {
  credit(Saved.Money, -fee());
  const record = collect(boarder);
  const species = record.speciesIndex;
  for (let lessons = lessonsBetween(species, record.level + 1, grownLevel()); lessons !== 0; lessons &= lessons - 1)
    setPackedMoves(record, withMove(record.packedMoves, moveOfLesson(species, ctz(lessons))));
  record.level = grownLevel();
  record.exp = expForLevel(species, record.level);
  record.recomputeStats();
  restoreMember(record);
  setSavedBit(keeperOf(boarder), CareBit.HasBoarder, false);
  setSavedBit(Saved.DayCareMan, CareBit.MayBreed, false);
  speak(RomText.PerfectHeresYourMon, (): void => partWith(RomText.GotBackMon));
}

function settleUp(): void {
  if (moneyIn(Saved.Money) < fee()) partWith(RomText.DayCareNotEnoughMoney);
  else if (wholeParty.isFull) partWith(RomText.HaveNoRoom);
  else handBack();
}

/** A blank record, where only the keeper's bit was set, is handed over as on the cartridge. It then sits out. */
function refusesToHandOver(field: u32): bool {
  const record = boarderIn(field);
  return (record.speciesIndex | record.packedMoves | record.level) !== 0 && refusesGlitch(record);
}

function offerBack(): void {
  if (refusesToHandOver(boarder)) return;
  fillBuffer(Ram.Buffer1, inMemory(savedAt(boarder)));
  setWork(Ram.Buffer2 + 1, growth());
  setWideWork(Ram.Buffer2 + 2, fee(), 3);
  if (growth() === 0) confirm(RomText.BackAlready, settleUp, decline);
  else confirm(RomText.AreWeGeniuses, (): void => confirm(RomText.YourMonHasGrown, settleUp, decline), decline);
}

/** Quirk: only the lady ever tells of eggs. */
function attend(field: u32): void {
  boarder = field;
  if (isBoarding(field)) {
    offerBack();
    return;
  }
  const ladysGreeting = savedBit(Saved.DayCareLady, CareBit.HasMet)
    ? RomText.DayCareLadyIntro
    : RomText.DayCareLadyIntroEgg;
  setSavedBit(keeperOf(field), CareBit.HasMet, true);
  const greeting = field === <u32>Saved.MansBoarder ? RomText.DayCareManIntro : ladysGreeting;
  confirm(greeting, askForNewcomer, (): void => speak(RomText.DayCareComeAgain));
}

onSpecial(Special.DayCareMan, (): void => attend(Saved.MansBoarder));
onSpecial(Special.DayCareLady, (): void => attend(Saved.LadysBoarder));

function handOverEgg(): void {
  setTruth(wholeParty.isFull);
  if (wholeParty.isFull) {
    speak(RomText.NoRoomForEgg);
    return;
  }
  if (refusesToHandOver(Saved.Egg)) return;
  const record = collect(Saved.Egg);
  wholeParty.listAsEgg(world.slot);
  record.recomputeStats();
  record.hp = record.status = 0;
  setSavedBit(Saved.DayCareMan, CareBit.HasEgg, false);
  beginBreeding();
  speak(RomText.ReceivedEgg, (): void => speak(RomText.TakeGoodCareOfEgg));
}

function keepEgg(): void {
  setTruth(false);
  speak(RomText.IllKeepItThanks);
}

onSpecial(Special.DayCareManOutside, (): void => {
  if (savedBit(Saved.DayCareMan, CareBit.HasEgg)) confirm(RomText.FoundAnEgg, handOverEgg, keepEgg);
  else speak(RomText.NotYet);
});

function tellOfFondness(): void {
  const other = Saved.MansBoarder + Saved.LadysBoarder - boarder;
  if (!isBoarding(other)) return;
  const liking = fondness();
  fillBuffer(Ram.Buffer1, inMemory(savedAt(other)));
  if (liking === Fondness.Related) speak(RomText.BreedBrimmingWithEnergy);
  else if (liking === Fondness.None) speak(RomText.BreedNoInterest);
  else if (liking >= 230) speak(RomText.BreedAppearsToCareFor);
  else speak(liking >= 70 ? RomText.BreedFriendly : RomText.BreedShowsInterest);
}

function lookAt(field: u32, text: u32): void {
  boarder = field;
  speak(text, tellOfFondness);
}

onSpecial(Special.DayCareMon1, (): void => lookAt(Saved.MansBoarder, RomText.LeftWithDayCareMan));
onSpecial(Special.DayCareMon2, (): void => lookAt(Saved.LadysBoarder, RomText.LeftWithDayCareLady));
