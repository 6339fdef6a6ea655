// Journey begins only once the card is known to hold one of the two ROMs that it can read.

import { cancelWake, moveWake, Task, wakeIn } from "../../core/timers";
import { Word } from "../../generated/wording";
import {
  continueRomSearch,
  explainPictures,
  isSearchingForRom,
  romIsPresent,
  searchForRom,
} from "../../pictures/rom-search";
import { Key } from "../../platform";
import { path } from "../../store/rom-files";
import { useRom } from "../../world/rom";
import { forgetScenery } from "../../world/scenery/scenery";
import { blank, close, closeFrom, isOnTop, isOpen, open, paragraph, say, tell, title } from "../kit";

const LOOK_MILLIS: u32 = 50;

let onFound: Task | null = null;

/** Runs `found` with the ROM in use, or tells the player why there is none. */
export function withRom(found: Task): void {
  onFound = found;
  open(draw, key);
  if (!romIsPresent()) searchForRom(0);
  moveWake(0, continueRomSearch);
  wakeIn(0, look);
}

function look(): void {
  if (!isOpen(draw)) return;
  if (isSearchingForRom || !isOnTop(draw)) {
    wakeIn(LOOK_MILLIS, look);
    return;
  }
  close();
  const found = onFound;
  if (!romIsPresent()) tell(explainPictures(blank()));
  else if (found) {
    useRom(path);
    forgetScenery();
    found();
  }
}

function draw(): void {
  title(say(Word.JourneyMenu));
  paragraph(say(Word.LookingForRom));
}

function key(key: u32): void {
  if (key !== Key.Back) return;
  cancelWake(look);
  closeFrom(draw);
}
