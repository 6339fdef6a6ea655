// Kurt takes apricorns. His script makes the balls.

import { Word } from "../../generated/wording";
import { Rom, RomText } from "../addresses";
import { addOption, askAmount, askOption, beginOptions, chosenSubject, optionCount, reply, speak, Topic } from "../ask";
import { Saved } from "../fields";
import { carried, surrenderItem } from "../pack";
import { romByte } from "../rom";
import { setSaved } from "../saved";
import { onSpecial, setValue } from "../script/machine";
import { Special } from "../script/specials";
import { script } from "../state";
import { showString } from "../text/letters";
import { nameItem } from "../text/names";
import { MOST_IN_DEAL } from "./mart";

const APRICORN_KINDS: u32 = 7;

function handOver(): void {
  setSaved(Saved.KurtsApricorns, reply);
  surrenderItem(script.value, reply);
}

function askHowMany(): void {
  setValue(chosenSubject());
  speak(RomText.HowManyShouldIMake, (): void =>
    askAmount(Topic.Items, min(carried(script.value), MOST_IN_DEAL), 0, handOver, askWhich),
  );
}

function askWhich(): void {
  setValue(0);
  setSaved(Saved.KurtsApricorns, 0);
  speak(RomText.WhichApricorn, (): void => {
    beginOptions(Topic.Wares);
    for (let kind: u32 = 0; kind < APRICORN_KINDS; kind++) {
      const item = romByte(Rom.Apricorns + 2 * kind);
      if (carried(item) === 0) continue;
      const option = addOption(item);
      showString(nameItem(item), option.label);
      option.detail.say(Word.AmountKept, carried(item));
    }
    if (optionCount > 0) askOption(askHowMany);
  });
}

onSpecial(Special.SelectApricornForKurt, askWhich);
