// Specials that show something, or that need a machine which is not here.

import { ItemId } from "../../generated/rules";
import { Word } from "../../generated/wording";
import { Rom, RomText } from "../addresses";
import { Ask, askFor, askMember, carryOn, notice, notify, reply, speak } from "../ask";
import { Saved } from "../fields";
import { isEggChosen } from "../members";
import { carried, moneyIn } from "../pack";
import { romByte, romShort, skipPast } from "../rom";
import { saved } from "../saved";
import { onSpecial, setTruth, setValue } from "../script/machine";
import { Special } from "../script/specials";
import { script, Tune, world } from "../state";

const END: u32 = 0xff;
const LONGEST_WORD: u32 = 9;
const SNORLAX_NEIGHBOURS: u32 = 5;

/** For what changes nothing in the story: the player is told its name, and the script goes on. */
export function lack(special: Special, next: () => void = carryOn): void {
  notice.clear().say(Word.LackedByName, Word.SpecialNames + special);
  notify(next);
}

/** Says so if the player cannot. */
export function canGamble(): bool {
  if (moneyIn(Saved.Coins) === 0) speak(RomText.NoCoins);
  else if (carried(ItemId.CoinCase) === 0) speak(RomText.NoCoinCase);
  else return true;
  return false;
}

onSpecial(Special.OverworldTownMap, (): void => askFor(Ask.TownMap));
onSpecial(Special.MapRadio, (): void => askFor(Ask.Radio, carryOn, script.value));
onSpecial(Special.Diploma, (): void => askFor(Ask.Diploma));
onSpecial(Special.UnownPuzzle, (): void => askFor(Ask.Puzzle, (): void => setValue(reply), script.value & 3));

/** Each letter is the number of a tile, in rows of eight letters two tiles wide and high. */
onSpecial(Special.DisplayUnownWords, (): void => {
  const word = skipPast(END, script.value, Rom.WallWords);
  notice.clear();
  for (let at = word; at < word + LONGEST_WORD && romByte(at) !== END; at++) {
    const letter = ((romByte(at) >> 5) << 3) | ((romByte(at) & 15) >> 1);
    notice.glyph(letter < 26 ? 0x41 + letter : 0x2d).glyph(0x20);
  }
  notify();
});

onSpecial(Special.SnorlaxAwake, (): void => {
  let isNear = false;
  for (let index: u32 = 0; index < SNORLAX_NEIGHBOURS; index++)
    isNear = isNear || romShort(Rom.BesideSnorlax + 2 * index) === (saved(Saved.X) | (saved(Saved.Y) << 8));
  setTruth(isNear && world.tune === Tune.Flute);
});

onSpecial(Special.SlotMachine, (): void => {
  if (canGamble()) lack(Special.SlotMachine);
});
onSpecial(Special.UnownPrinter, (): void => lack(Special.UnownPrinter));
onSpecial(Special.PrintDiploma, (): void => lack(Special.PrintDiploma));
onSpecial(Special.DisplayLinkRecord, (): void => lack(Special.DisplayLinkRecord));

function cancelPhoto(): void {
  speak(RomText.NoPhoto);
}

function pose(): void {
  if (isEggChosen()) speak(RomText.EggPhoto);
  else speak(RomText.HoldStill, (): void => lack(Special.PhotoStudio, (): void => speak(RomText.PrestoAllDone)));
}

onSpecial(Special.PhotoStudio, (): void => speak(RomText.WhichMonPhoto, (): void => askMember(pose, cancelPhoto)));
