// What the player must not miss, though the panel is dark or shows something else.

import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { screenLight } from "../../platform";
import { preferences } from "../../store/settings";
import { columns, dropPicturesFrom, fill, putCentred, rows, strongStyle } from "./grid";
import { say } from "./words";

let isCalling: bool = false;
let news: Word = Word.None;

/** Lights the panel, or keeps it lit. */
export function callPlayer(): void {
  isCalling = true;
}

/** Calls the player, and takes the last row of any screen until the next key. */
export function announce(line: Word): void {
  news = line;
  isCalling = true;
}

/** As `announce`, but it leaves a dark panel dark, and gives way to other news. */
export function mention(line: Word): void {
  if (news === Word.None) news = line;
}

export function dropNews(): void {
  news = Word.None;
}

/** Comes last before a screen is shown. */
export function drawNews(): void {
  screenLight(preferences.brightness, isCalling);
  isCalling = false;
  if (news === Word.None) return;
  const look = strongStyle(Colour.Paper, Colour.Red);
  dropPicturesFrom(rows - 1);
  fill(0, rows - 1, columns, 1, look);
  putCentred(rows - 1, say(news), look);
}
