// Naming the rival, and the Name Rater.

import { sameBytes } from "../../core/bytes";
import { PERSONS_NAME_LETTERS, wholeParty } from "../../rules/save";
import { nameLength } from "../../store/outline";
import { Ram, Rom, RomText } from "../addresses";
import { askMember, askName, confirm, reply, speak } from "../ask";
import { Saved } from "../fields";
import { isEggChosen, memberInHand } from "../members";
import { romBytes } from "../rom";
import { savedAt, savedWide } from "../saved";
import { onSpecial } from "../script/machine";
import { Special } from "../script/specials";
import { world } from "../state";
import { NAME_BYTES } from "../text/letters";
import { nameMember } from "../text/names";
import { workAt } from "../work";

onSpecial(Special.NameRival, (): void => {
  romBytes(Rom.RivalsUsualName, savedAt(Saved.RivalName), NAME_BYTES);
  askName(savedAt(Saved.RivalName), PERSONS_NAME_LETTERS, 0);
});

function decline(): void {
  speak(RomText.NameRaterComeAgain);
}

/** The first buffer still has the name that it had. */
function admire(): void {
  const former = workAt(Ram.Buffer1);
  const isSame = reply === 0 || sameBytes(former, wholeParty.nickname(world.slot), nameLength(former, NAME_BYTES) + 1);
  nameMember(world.slot);
  speak(
    RomText.NameRaterNamed,
    isSame ? (): void => speak(RomText.NameRaterSameName) : (): void => speak(RomText.NameRaterFinished),
  );
}

function rename(): void {
  speak(RomText.NameRaterWhatName, (): void =>
    askName(wholeParty.nickname(world.slot), NAME_BYTES - 1, memberInHand().speciesIndex, admire),
  );
}

function rate(): void {
  const hasOwnName = sameBytes(wholeParty.trainerName(world.slot), savedAt(Saved.PlayerName), NAME_BYTES);
  nameMember(world.slot);
  if (isEggChosen()) speak(RomText.NameRaterEgg);
  else if (!hasOwnName || memberInHand().trainerId !== savedWide(Saved.PlayerId)) speak(RomText.NameRaterPerfectName);
  else confirm(RomText.NameRaterBetterName, rename, decline);
}

onSpecial(Special.NameRater, (): void =>
  confirm(
    RomText.NameRaterHello,
    (): void => speak(RomText.NameRaterWhichMon, (): void => askMember(rate, decline)),
    decline,
  ),
);
