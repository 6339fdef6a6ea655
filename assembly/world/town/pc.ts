// The PCs of the Pokémon Centers and of the bedroom.

import { Word } from "../../generated/wording";
import { wholeParty } from "../../rules/save";
import { RomText } from "../addresses";
import {
  Ask,
  addOption,
  addOptions,
  askAmount,
  askEither,
  askFor,
  askOption,
  beginOptions,
  carryOn,
  chosenSubject,
  confirm,
  hideDialogue,
  reply,
  speak,
  Topic,
} from "../ask";
import { StatusBit } from "../facts";
import { Saved } from "../fields";
import { hasStatus } from "../flags";
import { canPartWith, carried, pcPocket, receiveItem, surrenderItem } from "../pack";
import { saved } from "../saved";
import { prepareSave } from "../saving";
import { onSpecial, setTruth } from "../script/machine";
import { Special } from "../script/specials";
import { world } from "../state";
import { showString } from "../text/letters";
import { nameItem } from "../text/names";
import { decorate } from "./decorations";
import { rateDex } from "./fame";
import { openMailbox } from "./mailbox";
import { MOST_IN_DEAL, nameAmount } from "./mart";

/** In the order of `Word.PcAccounts`. */
const enum Account {
  Boxes,
  Own,
  Oak,
  Fame,
}

/** In the order of `Word.PcErrands`. */
const enum Errand {
  Withdraw,
  Deposit,
  Toss,
  Mailbox,
  Decorate,
}

let isAtHome: bool = false;
let errand: Errand = Errand.Withdraw;
let amount: u32 = 0;
let cursor: u32 = 1;

function withdrawItems(): void {
  const fits = receiveItem(world.item, amount);
  if (fits) pcPocket().remove(world.item, amount);
  speak(fits ? RomText.PlayersPCWithdrewItems : RomText.PlayersPCNoRoomWithdraw, chooseItem);
}

function depositItems(): void {
  const fits = pcPocket().add(world.item, amount);
  if (fits) surrenderItem(world.item, amount);
  speak(fits ? RomText.PlayersPCDepositItems : RomText.PlayersPCNoRoomDeposit, chooseItem);
}

function tossItems(): void {
  pcPocket().remove(world.item, amount);
  speak(RomText.ItemsDiscarded, chooseItem);
}

function moveItems(count: u32): void {
  amount = count;
  nameAmount(count);
  if (errand === Errand.Withdraw) withdrawItems();
  else if (errand === Errand.Deposit) depositItems();
  else confirm(RomText.ItemsThrowAway, tossItems, chooseItem);
}

function available(): u32 {
  return min(errand === Errand.Deposit ? carried(world.item) : pcPocket().amountOf(world.item), MOST_IN_DEAL);
}

function askHowMany(): void {
  askAmount(Topic.Items, available(), 0, (): void => moveItems(reply), chooseItem);
}

function handleItem(item: u32): void {
  world.item = <u8>item;
  nameAmount(1);
  if (available() === 0) chooseItem();
  else if (errand === Errand.Toss)
    speak(
      canPartWith(item) ? RomText.ItemsTossOutHowMany : RomText.ItemsTooImportant,
      canPartWith(item) ? askHowMany : chooseItem,
    );
  else if (!canPartWith(item)) moveItems(1);
  else
    speak(errand === Errand.Deposit ? RomText.PlayersPCHowManyDeposit : RomText.PlayersPCHowManyWithdraw, askHowMany);
}

function takeStoredItem(): void {
  cursor = reply;
  handleItem(chosenSubject());
}

function chooseItem(): void {
  if (errand === Errand.Deposit) {
    askEither(Ask.Item, (): void => handleItem(reply), openOwnPc);
    return;
  }
  beginOptions(Topic.Wares, cursor);
  for (let slot: u32 = 0; slot < pcPocket().count; slot++) {
    const option = addOption(pcPocket().item(slot));
    showString(nameItem(option.subject), option.label);
    option.detail.say(Word.AmountKept, pcPocket().amount(slot));
  }
  hideDialogue((): void => askOption(takeStoredItem, openOwnPc));
}

function logOff(): void {
  if (!isAtHome) chooseAccount();
}

function runErrand(): void {
  errand = chosenSubject();
  cursor = 1;
  if (errand <= Errand.Toss) chooseItem();
  else if (errand === Errand.Mailbox) openMailbox(openOwnPc);
  else if (errand === Errand.Decorate) decorate(openOwnPc);
  else logOff();
}

function chooseErrand(): void {
  beginOptions();
  addOptions(Word.PcErrands, Errand.Decorate + u32(isAtHome));
  addOption(Errand.Decorate + 1).label.word(Word.PcTurnOff);
  askOption(runErrand, logOff);
}

function openOwnPc(): void {
  speak(RomText.PlayersPCAskWhatDo, chooseErrand);
}

function openBoxes(): void {
  prepareSave();
  askFor(Ask.Boxes, chooseAccount);
}

function leaveOak(): void {
  speak(RomText.OakPC4, chooseAccount);
}

function openAccount(): void {
  const account: Account = chosenSubject();
  if (account === Account.Boxes) speak(RomText.PokecenterBillsPC, openBoxes);
  else if (account === Account.Own) speak(RomText.PokecenterPlayersPC, openOwnPc);
  else if (account === Account.Fame) askFor(Ask.Fame, chooseAccount);
  else if (account === Account.Oak)
    speak(RomText.PokecenterOaksPC, (): void =>
      confirm(RomText.OakPC1, (): void => speak(RomText.OakPC2, (): void => rateDex(leaveOak)), leaveOak),
    );
  else speak(RomText.PokecenterPCOaksClosed);
}

function chooseAccount(): void {
  speak(RomText.PokecenterPCWhose, (): void => {
    const isChampion = saved(Saved.TimesChampion) !== 0;
    beginOptions();
    addOptions(Word.PcAccounts, hasStatus(StatusBit.Pokedex) ? Account.Fame + u32(isChampion) : Account.Oak);
    addOption(Account.Fame + 1).label.word(Word.PcTurnOff);
    askOption(openAccount, carryOn);
  });
}

onSpecial(Special.PokemonCenterPC, (): void => {
  isAtHome = false;
  if (wholeParty.count === 0) speak(RomText.PokecenterPCCantUse);
  else speak(RomText.PokecenterPCTurnOn, chooseAccount);
});

/** The script's value comes to say whether the room has been changed. */
onSpecial(Special.PlayersHousePC, (): void => {
  isAtHome = true;
  setTruth(false);
  speak(RomText.PlayersPCTurnOn, openOwnPc);
});
