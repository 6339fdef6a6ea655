// An elevator's doors lead to `Saved.BackupWarp`, so choosing a floor changes only that.

import { Word } from "../../generated/wording";
import { Rom, RomText } from "../addresses";
import { addOption, askOption, beginOptions, chosenSubject, optionCount, speak } from "../ask";
import { Saved } from "../fields";
import { romMap } from "../map";
import { nearPointer, romByte, romBytes } from "../rom";
import { savedAt, savedWide } from "../saved";
import { nextNear, onCommand, setTruth } from "../script/machine";
import { Opcode } from "../script/opcodes";
import { showString } from "../text/letters";
import { Deed, noteDeed } from "../witness";

/** The number of its name, a warp and a map. */
const FLOOR_BYTES: u32 = 4;

function isPresent(floor: u32): bool {
  return romMap(floor + 2) === savedWide(Saved.BackupWarp + 1);
}

function ride(): void {
  setTruth(!isPresent(chosenSubject()));
  if (!isPresent(chosenSubject())) romBytes(chosenSubject() + 1, savedAt(Saved.BackupWarp), FLOOR_BYTES - 1);
}

onCommand(Opcode.Elevator, (): void => {
  noteDeed(Deed.Command, Opcode.Elevator);
  const floors = nextNear();
  let isOnAFloor = false;
  setTruth(false);
  beginOptions();
  for (let index: u32 = 0; index < romByte(floors) && index === optionCount; index++) {
    const option = addOption(floors + 1 + index * FLOOR_BYTES);
    showString(nearPointer(Rom.FloorNames + 2 * romByte(option.subject)), option.label);
    if (isPresent(option.subject)) option.detail.word(Word.PresentFloor);
    isOnAFloor = isOnAFloor || isPresent(option.subject);
  }
  if (isOnAFloor) speak(RomText.AskFloorElevator, (): void => askOption(ride));
});
