import { Task } from "../../core/timers";
import { Word } from "../../generated/wording";
import { healParty, needsHealing } from "../../league/condition";
import { isInsideLeague } from "../../league/ladder";
import { ask, askDefaultNo, say, tell } from "../kit";
import { commitAtOnce } from "../save/saving";

let next: Task | null = null;

/** Runs `then` whatever the answer, and at once if nobody needs healing. */
export function offerHealing(then: Task): void {
  next = then;
  if (!needsHealing()) then();
  else if (isInsideLeague()) askDefaultNo(say(Word.HealEndsRun), heal, then);
  else ask(say(Word.HealOffer), heal, then);
}

export function healOnRequest(): void {
  if (needsHealing()) healQuietly(tellHealed);
  else tellHealed();
}

/** Asks only if it would end a run through the Elite Four. */
export function healQuietly(then: Task | null = null): void {
  next = then;
  if (isInsideLeague()) askDefaultNo(say(Word.HealEndsRun), heal);
  else heal();
}

function heal(): void {
  healParty();
  commitAtOnce(next);
}

function tellHealed(): void {
  tell(say(Word.PartyIsHealed));
}
