// Commits the draft, as a rule in a tick of its own. If that fails, it says why and offers what could help.

import { cancelWake, Task, wakeIn } from "../../core/timers";
import { PLAYS_JOURNEY } from "../../generated/edition";
import { Word } from "../../generated/wording";
import { syncParty } from "../../league/condition";
import { Key } from "../../platform";
import { commit } from "../../store/commit";
import { explainError, StoreError } from "../../store/error";
import { canPlayOnUnsaved, discard, playOnUnsaved, savePath } from "../../store/open-save";
import { commitOutsideScenes, goBackToLastSave } from "../journey/commits";
import { askDefaultNo, blank, closeFrom, entry, isOpen, line, menuKey, open, paragraph, say, title } from "../kit";
import { drawScreenBelow } from "../kit/menu";
import { openBackups } from "./backups";
import { reopenSave } from "./reopen";

let next: Task | null = null;
let isOptional: bool = false;
let isUnseen: bool = false;
let error: StoreError = StoreError.None;

/** Runs `then` once the draft is saved, or the player has chosen to go on without. */
export function commitThen(then: Task | null): void {
  next = then;
  isOptional = false;
  isUnseen = false;
  open(draw, key);
  tryAgain();
}

/** For an answer of the player's: on a card that cannot be written, the only cost is being asked again. */
export function commitIfPossible(then: Task | null): void {
  commitThen(then);
  isOptional = true;
}

/** In the middle of a scene, which stays in view unless the commit fails. */
export function commitUnseen(then: Task): void {
  commitThen(then);
  isUnseen = true;
}

/** For a key whose answer shows at once, and so has to be saved within that key. */
export function commitAtOnce(then: Task | null): void {
  commitThen(then);
  cancelWake(attempt);
  attempt();
}

/** How the last `commitThen` ended. */
export function wasSaved(): bool {
  return error === StoreError.None;
}

function tryAgain(): void {
  error = StoreError.None;
  wakeIn(0, attempt);
}

function attempt(): void {
  if (PLAYS_JOURNEY) error = commitOutsideScenes();
  else error = commit();
  if ((isOptional || error === StoreError.None) && isOpen(draw)) finish();
}

function finish(): void {
  const then = next;
  closeFrom(draw);
  if (then) then();
}

function goOn(): void {
  if (canPlayOnUnsaved()) playOnUnsaved();
  else {
    discard();
    syncParty();
    if (PLAYS_JOURNEY) {
      if (goBackToLastSave()) return;
    }
  }
  finish();
}

function freeRoom(): void {
  openBackups(savePath, false);
}

function reopen(): void {
  reopenSave(savePath);
}

function askToReopen(): void {
  askDefaultNo(say(Word.SaveLeaveUnsaved), reopen);
}

function draw(): void {
  if (error === StoreError.None && isUnseen) {
    drawScreenBelow();
    return;
  }
  if (error === StoreError.None) {
    title(say(Word.SaveMenu));
    line(say(Word.SavingNow));
    return;
  }
  title(say(Word.NotSavedTitle));
  paragraph(explainError(error, blank()));
  entry(say(Word.SaveTryAgain), tryAgain);
  if (error === StoreError.Full) entry(say(Word.SaveFreeRoom), freeRoom);
  if (error === StoreError.Changed) entry(say(Word.SaveOpenAfresh), askToReopen);
  entry(say(canPlayOnUnsaved() ? Word.SavePlayOn : Word.SaveUndo), goOn);
}

function key(key: u32): void {
  if (error === StoreError.None) return;
  if (key === Key.Back) goOn();
  else menuKey(key);
}
