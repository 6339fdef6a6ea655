// The seer, who tells where and when a creature was met.

import { wholeParty } from "../../rules/save";
import { Ram, Rom, RomText } from "../addresses";
import { askMember, speak } from "../ask";
import { Landmark } from "../facts";
import { Saved } from "../fields";
import { isEggChosen, memberInHand } from "../members";
import { nearPointer, romByte } from "../rom";
import { saved } from "../saved";
import { onSpecial } from "../script/machine";
import { Special } from "../script/specials";
import { world } from "../state";
import { NAME_BYTES } from "../text/letters";
import { copyString, nameLandmark, nameMember, nthString, spellNumber } from "../text/names";
import { inMemory, workAt } from "../work";
import { MET_AS_EGG } from "./hatching";

const HATCHING_LEVEL: u32 = 5;
const ADVICE_BYTES: u32 = 3;
const ADVICE_COUNT: u32 = 6;

function metLevel(): u32 {
  const level = (memberInHand().caught >> 8) & 0x3f;
  return level === MET_AS_EGG ? HATCHING_LEVEL : level;
}

function advise(): void {
  const gained = (memberInHand().level - metLevel()) & 0xff;
  let index: u32 = 0;
  while (index + 1 < ADVICE_COUNT && gained > romByte(Rom.SeersAdvice + index * ADVICE_BYTES)) index++;
  speak(nearPointer(Rom.SeersAdvice + index * ADVICE_BYTES + 1));
}

function fillVision(landmark: u32, time: u32): void {
  copyString(nameMember(world.slot), workAt(Ram.SeersNickname), NAME_BYTES - 1);
  copyString(inMemory(wholeParty.trainerName(world.slot)), workAt(Ram.SeersTrainer), NAME_BYTES - 1);
  copyString(
    time === 0 ? Rom.SeersUnknown : nthString(Rom.SeersTimes, time - 1),
    workAt(Ram.SeersTime),
    NAME_BYTES - 1,
  );
  const isKnown = landmark !== 0 && landmark < <u32>Landmark.Gift;
  copyString(isKnown ? nameLandmark(landmark) : Rom.SeersUnknown, workAt(Ram.SeersPlace), 16);
  if (metLevel() === 0) copyString(Rom.SeersUnknownLevel, workAt(Ram.SeersLevel), 3);
  else spellNumber(metLevel(), workAt(Ram.SeersLevel));
}

/** Quirk: only the high byte of the id tells the player's own from a traded one. */
function see(): void {
  const caught = memberInHand().caught;
  const landmark: Landmark = caught & 0x7f;
  const isOwn = memberInHand().trainerId >> 8 === saved(Saved.PlayerId);
  fillVision(landmark, caught >> 14);
  if (isEggChosen()) speak(RomText.SeerEgg);
  else if (caught === 0 || landmark === Landmark.Gift) speak(RomText.SeerCantTellAThing);
  else if (landmark === Landmark.Event) speak(RomText.SeerNoLocation, advise);
  else speak(isOwn ? RomText.SeerNameLocation : RomText.SeerTrade, (): void => speak(RomText.SeerTimeLevel, advise));
}

onSpecial(Special.PokeSeer, (): void =>
  speak(RomText.SeerSeeAll, (): void => askMember(see, (): void => speak(RomText.SeerDoNothing))),
);
