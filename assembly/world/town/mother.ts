// The player's mother: her bank, what she buys, and the day of the week and summer time that she asks about.

import { Word } from "../../generated/wording";
import { MOST_MONEY } from "../../rules/save";
import { Rom, RomScript, RomText, Routine } from "../addresses";
import {
  addOption,
  addOptions,
  askAmount,
  askOption,
  beginOptions,
  carryOn,
  confirm,
  reply,
  request,
  speak,
  Topic,
} from "../ask";
import { Contact } from "../facts";
import { Saved } from "../fields";
import { hasPhoneService } from "../flags";
import { credit, moneyIn, pcPocket } from "../pack";
import { romByte } from "../rom";
import { saved, savedBit, savedWide, setSaved, setSavedBit, setSavedWide } from "../saved";
import { onRoutine, onSpecial } from "../script/machine";
import { Special } from "../script/specials";
import { Purse, stage } from "../stage";
import { world } from "../state";
import { insertion, showWeekday } from "../text/dialogue";
import { DAYS_IN_WEEK, HOUR, hourOfDay, minuteOfHour, setWorldSeconds, worldSeconds } from "../time";
import { randomUnder } from "../witness";
import { awardDecoration } from "./decorations";
import { prepareCall } from "./phone";

/** Where a row of the things that she buys holds what. Sums are three bytes, big-endian. */
const enum Purchase {
  Balance = 0,
  Price = 3,
  Kind = 6,
  Item,
  Bytes,
}

const IS_ITEM: u32 = 1;
const PLANNED_COUNT: u32 = 10;
const CASUAL_COUNT: u32 = 5;
/** She buys something small whenever her balance is just a multiple of this. */
export const CASUAL_BALANCE: u32 = 2300;
/** Bits of `Saved.MotherSaves`, and of `Saved.SummerTime`. */
const SAVES_SOME: u32 = 0x01;
const HAS_ASKED: u32 = 0x80;
const SUMMER_BIT: u32 = 7;

let isDeposit: bool = false;
let chosenDay: u32 = 0;

function sumAt(place: u32): u32 {
  return (romByte(place) << 16) | (romByte(place + 1) << 8) | romByte(place + 2);
}

function purchase(): u32 {
  const casual = saved(Saved.MothersItemSet);
  if (casual !== 0) return Rom.CasualPurchases + (casual - 1) * Purchase.Bytes;
  return Rom.PlannedPurchases + (saved(Saved.MothersNextItem) % PLANNED_COUNT) * Purchase.Bytes;
}

function isShoppingDue(): bool {
  const balance = moneyIn(Saved.MothersMoney);
  setSaved(Saved.MothersItemSet, 0);
  if (saved(Saved.MothersNextItem) < PLANNED_COUNT && balance >= sumAt(purchase() + Purchase.Balance)) return true;
  const next = savedWide(Saved.MothersNextBalance, 3);
  if (next > balance) return false;
  setSavedWide(Saved.MothersNextBalance, next + ((balance - next) / CASUAL_BALANCE + 1) * CASUAL_BALANCE, 3);
  if ((balance - next) % CASUAL_BALANCE !== 0) return false;
  setSaved(Saved.MothersItemSet, randomUnder(CASUAL_COUNT) + 1);
  return true;
}

/** After a trainer is beaten. She calls once the player is free. */
export function letMotherShop(): void {
  if (world.queuedScript !== 0 || !hasPhoneService() || !isShoppingDue()) return;
  const item = romByte(purchase() + Purchase.Item);
  if (romByte(purchase() + Purchase.Kind) !== IS_ITEM) awardDecoration(item);
  else if (!pcPocket().add(item, 1)) return;
  world.queuedScript = RomScript.MotherCalls;
}

onRoutine(Routine.MomTriesToBuySomethingASMFunction, (): void => {
  credit(Saved.MothersMoney, -sumAt(purchase() + Purchase.Price));
  prepareCall(
    Contact.Mother,
    romByte(purchase() + Purchase.Kind) === IS_ITEM ? RomScript.BoughtItem : RomScript.BoughtDoll,
  );
  if (saved(Saved.MothersItemSet) === 0) setSaved(Saved.MothersNextItem, saved(Saved.MothersNextItem) + 1);
});

function takeLeave(): void {
  speak(RomText.MomJustDoWhatYouCan);
}

function transfer(): void {
  const from = isDeposit ? Saved.Money : Saved.MothersMoney;
  const to = isDeposit ? Saved.MothersMoney : Saved.Money;
  if (reply > moneyIn(from))
    speak(isDeposit ? RomText.MomInsufficientFundsInWallet : RomText.MomHaventSavedThatMuch, askSum);
  else if (reply + moneyIn(to) > MOST_MONEY)
    speak(isDeposit ? RomText.MomNotEnoughRoomInBank : RomText.MomNotEnoughRoomInWallet, askSum);
  else {
    credit(from, -reply);
    credit(to, reply);
    speak(isDeposit ? RomText.MomStoredMoney : RomText.MomTakenMoney);
  }
}

function askSum(): void {
  stage.purse = <u8>(Purse.Money | Purse.MothersMoney);
  speak(isDeposit ? RomText.MomStoreMoney : RomText.MomTakeMoney, (): void =>
    askAmount(Topic.Money, moneyIn(isDeposit ? Saved.Money : Saved.MothersMoney), 0, transfer, takeLeave),
  );
}

function startSaving(text: u32, next: () => void): void {
  setSaved(Saved.MotherSaves, HAS_ASKED | SAVES_SOME);
  speak(text, next);
}

function stopSaving(): void {
  setSaved(Saved.MotherSaves, HAS_ASKED);
  takeLeave();
}

function runErrand(): void {
  isDeposit = reply === 2;
  if (reply <= 2) askSum();
  else if (reply === 3)
    confirm(RomText.MomSaveMoney, (): void => startSaving(RomText.MomStartSavingMoney, carryOn), stopSaving);
  else takeLeave();
}

function openBank(): void {
  speak(RomText.MomBankWhatDoYouWantToDo, (): void => {
    beginOptions();
    addOptions(Word.BankErrands, 4);
    askOption(runErrand, takeLeave);
  });
}

function isSummer(): bool {
  return savedBit(Saved.SummerTime, SUMMER_BIT);
}

function changeClocks(): void {
  setWorldSeconds(isSummer() ? worldSeconds() - HOUR : worldSeconds() + HOUR);
  setSavedBit(Saved.SummerTime, SUMMER_BIT, !isSummer());
  speak(isSummer() ? RomText.TimesetDST : RomText.TimesetNotDST, takeLeave);
}

/** Not when the change would cross midnight. */
function askAboutSummer(): void {
  if (hourOfDay() === (isSummer() ? 0 : 23))
    confirm(RomText.TimesetAskAdjustDST, (): void => speak(RomText.MomLostGearBooklet, takeLeave), takeLeave);
  else confirm(isSummer() ? RomText.TimesetAskNotDST : RomText.TimesetAskDST, changeClocks, takeLeave);
}

function seeOff(): void {
  speak(RomText.MomLeaving3);
}

onSpecial(Special.BankOfMom, (): void => {
  if (saved(Saved.MotherSaves) & HAS_ASKED) {
    confirm(RomText.MomIsThisAboutYourMoney, openBank, askAboutSummer);
    return;
  }
  setSaved(Saved.MotherSaves, HAS_ASKED);
  confirm(RomText.MomLeaving1, (): void => startSaving(RomText.MomLeaving2, seeOff), seeOff);
});

function confirmWeekday(): void {
  chosenDay = reply - 1;
  showWeekday(chosenDay, insertion.clear());
  confirm(RomText.ConfirmWeekday, (): void => setSaved(Saved.StartDay, chosenDay), askWeekday);
}

function askWeekday(): void {
  speak(RomText.OakTimeWhatDayIsIt, (): void => {
    beginOptions(Topic.Weekday, chosenDay + 1);
    for (let day: u32 = 0; day < DAYS_IN_WEEK; day++) showWeekday(day, addOption().label);
    request.canCancel = false;
    askOption(confirmWeekday);
  });
}

onSpecial(Special.SetDayOfWeek, (): void => {
  chosenDay = 0;
  askWeekday();
});

function showTime(isSummerTime: bool, text: u32): void {
  setSavedBit(Saved.SummerTime, SUMMER_BIT, isSummerTime);
  insertion
    .clear()
    .number(hourOfDay())
    .glyph(0x3a)
    .number(minuteOfHour() / 10)
    .number(minuteOfHour() % 10);
  speak(text);
}

onSpecial(Special.InitialSetDSTFlag, (): void => showTime(true, RomText.TimeInSummer));
onSpecial(Special.InitialClearDSTFlag, (): void => showTime(false, RomText.TimeInWinter));
