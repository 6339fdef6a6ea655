// Buena's quiz and her prizes.

import { Word } from "../../generated/wording";
import { Rom, RomText } from "../addresses";
import { addOption, addOptions, askOption, beginOptions, confirm, reply, request, speak, Topic } from "../ask";
import { Saved } from "../fields";
import { receiveItem } from "../pack";
import { romByte } from "../rom";
import { saved, setSaved } from "../saved";
import { onSpecial, setTruth } from "../script/machine";
import { Special } from "../script/specials";
import { Purse, stage } from "../stage";
import { showString } from "../text/letters";
import { nameItem } from "../text/names";
import { PASSWORDS_IN_TOPIC, showPassword } from "./radio";

const PRIZE_COUNT: u32 = 9;

/** Its row, which has an item and a price. */
let prize: u32 = 0;

onSpecial(Special.AskRememberPassword, (): void => {
  setTruth(false);
  beginOptions();
  addOptions(Word.RemembersPassword, 2);
  askOption((): void => setTruth(reply === 1));
});

onSpecial(Special.BuenasPassword, (): void => {
  beginOptions();
  for (let index: u32 = 0; index < PASSWORDS_IN_TOPIC; index++) showPassword(index, addOption().label);
  request.canCancel = false;
  askOption((): void => setTruth(reply - 1 === (saved(Saved.BuenasPassword) & 3)));
});

function redeem(): void {
  const balance = saved(Saved.BlueCardBalance);
  if (balance < romByte(prize + 1)) speak(RomText.BuenaNotEnoughPoints, offerPrizes);
  else if (!receiveItem(romByte(prize))) speak(RomText.BuenaNoRoom, offerPrizes);
  else {
    setSaved(Saved.BlueCardBalance, balance - romByte(prize + 1));
    speak(RomText.BuenaHereYouGo, offerPrizes);
  }
}

function confirmPrize(): void {
  prize = Rom.BuenasPrizes + 2 * (reply - 1);
  nameItem(romByte(prize));
  confirm(RomText.BuenaIsThatRight, redeem, offerPrizes);
}

function offerPrizes(): void {
  stage.purse = <u8>Purse.Points;
  speak(RomText.BuenaAskWhichPrize, (): void => {
    beginOptions(Topic.Wares);
    for (let row: u32 = Rom.BuenasPrizes; row < <u32>Rom.BuenasPrizes + 2 * PRIZE_COUNT; row += 2) {
      const option = addOption(romByte(row));
      showString(nameItem(option.subject), option.label);
      option.detail.number(romByte(row + 1));
    }
    askOption(confirmPrize, (): void => speak(RomText.BuenaComeAgain));
  });
}

onSpecial(Special.BuenaPrize, offerPrizes);
