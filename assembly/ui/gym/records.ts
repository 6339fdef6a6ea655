// Who has beaten the hosted gym.
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { hosted, RECORD_COUNT, storeGym } from "../../link/gym/hosted";
import { askDefaultNo, detail, entry, gap, hint, line, menuKey, open, say, title } from "../kit";
import { unverifiedDetail } from "./rows";

export function openGymRecords(): void {
  open(draw, menuKey);
}

function draw(): void {
  title(say(Word.GymRecords));
  hint(say(Word.RecordsHint));
  line(say(Word.GymTally, hosted.wins, hosted.challenges), Colour.Slate);
  gap();
  for (let place: u32 = 0; place < RECORD_COUNT && hosted.record(place).node !== 0; place++) {
    const win = hosted.record(place);
    line(win.name);
    if (win.isVerified) detail(say(Word.WinFigures, win.topLevel, win.turns));
    else unverifiedDetail();
  }
  gap();
  entry(say(Word.ClearRecords), (): void => askDefaultNo(say(Word.ReallyClearRecords), clear));
}

function clear(): void {
  hosted.clearRecords();
  storeGym();
}
