// Commits the draft, as a rule in a tick of its own. If that fails, it says why and offers what could help.
import { cancelWake, Task, wakeIn } from "../../core/timers";
import { Word } from "../../generated/wording";
import { welcomeParty } from "../../league/condition";
import { Key } from "../../platform";
import { commit } from "../../store/commit";
import { canPlayOnUnsaved, discard, playOnUnsaved, savePath } from "../../store/open-save";
import { explainProblem, Problem } from "../../store/problem";
import { askDefaultNo, blank, closeFrom, entry, isOpen, line, open, pageKey, paragraph, say, title } from "../kit";
import { drawScreenBelow } from "../kit/page";
import { openBackups } from "./backups";
import { reopenSave } from "./reopen";

let next: Task | null = null;
let isOptional: bool = false;
let isUnseen: bool = false;
let problem: Problem = Problem.None;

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
  return problem === Problem.None;
}

function tryAgain(): void {
  problem = Problem.None;
  wakeIn(0, attempt);
}

function attempt(): void {
  problem = commit();
  if ((isOptional || problem === Problem.None) && isOpen(draw)) finish();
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
    welcomeParty();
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
  if (problem === Problem.None && isUnseen) {
    drawScreenBelow();
    return;
  }
  if (problem === Problem.None) {
    title(say(Word.SaveMenu));
    line(say(Word.SavingNow));
    return;
  }
  title(say(Word.NotSavedTitle));
  paragraph(explainProblem(problem, blank()));
  entry(say(Word.SaveTryAgain), tryAgain);
  if (problem === Problem.Full) entry(say(Word.SaveFreeRoom), freeRoom);
  if (problem === Problem.Changed) entry(say(Word.SaveOpenAfresh), askToReopen);
  entry(say(canPlayOnUnsaved() ? Word.SavePlayOn : Word.SaveUndo), goOn);
}

function key(key: u32): void {
  if (problem === Problem.None) return;
  if (key === Key.Back) goOn();
  else pageKey(key);
}
