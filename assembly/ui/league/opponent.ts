// The other side's choice. A clever trainer thinks while the player does, from a state that holds no pending action.

import { beginSearch, continueSearch, searchedAction, searcher } from "../../ai/search";
import { Action } from "../../battle/action";
import { cancelWake, wakeIn } from "../../core/timers";
import { Word } from "../../generated/wording";
import { luck } from "../../league/luck";
import { SoloBattleKind, soloBattle } from "../../league/solo-battle";
import { pickAction } from "../../rules/tactics";
import { Difficulty, preferences } from "../../store/settings";
import { askAction, showWaiting } from "../battle";
import { isAuto } from "../battle/choice";
import { say } from "../kit";

type Play = (action: u32, foeAction: u32) => void;

const UNDECIDED: u32 = 0xff;

let play: Play | null = null;
let action: u32 = UNDECIDED;
let foeAction: u32 = UNDECIDED;
let seed: u32 = 0;
let isSearching: bool = false;

/** Wild creatures never look ahead. */
function isClever(): bool {
  return preferences.difficulty === <u8>Difficulty.Clever && soloBattle.kind !== <u8>SoloBattleKind.Wild;
}

export function askBothSides(then: Play): void {
  play = then;
  action = UNDECIDED;
  foeAction = UNDECIDED;
  askAction(takeAction);
  if (!isClever()) return;
  seed = luck();
  isSearching = false;
  wakeIn(0, think);
}

/** There is one search, and auto-battle has the first claim on it. Starting again gives the same answer. */
function think(): void {
  if (isAuto && action === UNDECIDED) return;
  if (!isSearching || searcher !== 1) {
    beginSearch(1, seed);
    isSearching = true;
  } else if (continueSearch()) {
    foeAction = searchedAction();
  }
  if (foeAction === UNDECIDED) wakeIn(0, think);
  else if (action !== UNDECIDED) wakeIn(0, finish);
}

function takeAction(chosen: u32): void {
  action = chosen;
  if (!isClever() || action === Action.Forfeit) foeAction = pickAction(1);
  if (foeAction !== UNDECIDED) {
    finish();
    return;
  }
  showWaiting(say(Word.FoeThinks));
  wakeIn(0, think);
}

function finish(): void {
  const then = play;
  cancelWake(think);
  if (then) then(action, foeAction);
}
