// Mends blanked trainer names in the party and then in each box, since a commit holds one box.
import { Task } from "../../core/timers";
import { Word } from "../../generated/wording";
import { BoxRefusal, box, boxCount, countBlankTrainers, mendTrainers, openBox, party } from "../../rules/save";
import { say, tell } from "../kit";
import { commitThen, wasSaved } from "./saving";

let next: Task | null = null;
let nextBox: u32 = 0;
let mended: u32 = 0;

/** It opens every box. */
export function hasBlankTrainers(): bool {
  let found = countBlankTrainers(party);
  for (let number: u32 = 0; found === 0 && number < boxCount(); number++) {
    openBox(number);
    found = countBlankTrainers(box);
  }
  return found > 0;
}

export function mendTrainerNames(then: Task | null): void {
  next = then;
  nextBox = 0;
  mended = mendTrainers(party);
  commitThen(mendNextBox);
}

function mendNextBox(): void {
  if (!wasSaved()) {
    const then = next;
    if (then) then();
    return;
  }
  while (nextBox < boxCount()) {
    if (openBox(nextBox++) === BoxRefusal.Unreadable) {
      tell(say(Word.MendCutShort, mended), next);
      return;
    }
    const found = mendTrainers(box);
    if (found === 0) continue;
    mended += found;
    commitThen(mendNextBox);
    return;
  }
  tell(say(Word.MendDone, mended), next);
}
