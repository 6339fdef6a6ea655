// Gives each of the world's requests its screen. One that is closed without an answer of its own answers with 0.

import { Word } from "../../generated/wording";
import { setJourneying } from "../../league/journeying";
import { party, showPlayerName } from "../../rules/save";
import { commit } from "../../store/commit";
import { StoreError } from "../../store/error";
import { rememberOpenSave } from "../../store/last-save";
import { canPlayOnUnsaved, playOnUnsaved, save } from "../../store/open-save";
import { Ask, request, Topic } from "../../world/ask";
import { script } from "../../world/state";
import { programmeOn } from "../../world/town/stations";
import { answerName } from "../../world/world";
import { blank, closeAll, isOnTop, say, tell, typed } from "../kit";
import { openBoxes } from "../league/boxes";
import { typeName } from "../naming";
import { commitAtOnce, commitThen } from "../save/saving";
import { openAmount } from "./amount";
import { giveAnswer, isRequestShown, noteRequestShown, takeAnswer } from "./answering";
import { openOptions, openYesNo } from "./choices";
import { openDexPage } from "./dex";
import { openFame } from "./fame";
import { openFight } from "./fight";
import { tuneIn } from "./gear";
import { openWholeParty } from "./members";
import { drawOverlay } from "./overlay";
import { openPack } from "./pack";
import { openPuzzle } from "./puzzle";
import { forgetStartMenu, openStartMenu } from "./start-menu";
import { awaitButton, beginDialogue } from "./text-box";
import { openTownMap } from "./town-map";
import { drawWalking, openWalking } from "./walking";

let isRemembered: bool = false;

/** Opens the world's screen, for a journey that has been begun or continued. */
export function walkJourney(): void {
  closeAll();
  setJourneying(true);
  takeAnswer();
  forgetStartMenu();
  isRemembered = false;
  openWalking(answerRequests, drawOverlay);
}

function answerRequests(): void {
  while (isOnTop(drawWalking) && request.kind !== Ask.Nothing) {
    if (isRequestShown) giveAnswer(0);
    else {
      noteRequestShown();
      showRequest(request.kind);
    }
  }
}

/** A player who has chosen to play on without saving is not asked again at every door. */
function saveJourney(): void {
  if (commit() !== StoreError.None) {
    if (save.isUnsaved && canPlayOnUnsaved() && !script.isActive) playOnUnsaved();
    else commitThen(null);
  } else if (!isRemembered && party.count > 0) {
    rememberOpenSave();
    isRemembered = true;
  }
}

function askForName(): void {
  typeName(request.subject === 0 ? Word.RivalsName : Word.Nickname, blank(), request.most, save.language, (): void => {
    takeAnswer();
    answerName(typed());
  });
}

function showQuestion(kind: Ask): void {
  if (kind === Ask.Text) beginDialogue();
  else if (kind === Ask.Key) awaitButton();
  else if (kind === Ask.YesNo) openYesNo();
  else if (kind === Ask.Choice) openOptions();
  else if (kind === Ask.Amount) openAmount(request.most, request.price, request.topic === Topic.Money, giveAnswer);
  else if (kind === Ask.Member) openWholeParty();
  else if (kind === Ask.Item) openPack();
  else askForName();
}

function showRequest(kind: Ask): void {
  if (kind <= Ask.Name) showQuestion(kind);
  else if (kind === Ask.Battle) openFight();
  else if (kind === Ask.StartMenu) openStartMenu();
  else if (kind === Ask.Save) saveJourney();
  else if (kind === Ask.Restart) giveAnswer(0);
  // The draft holds one box, so whatever has been put in it is saved before another is opened.
  else if (kind === Ask.Boxes) commitAtOnce(openBoxes);
  else if (kind === Ask.Fame) openFame(request.subject !== 0);
  else if (kind === Ask.TownMap) openTownMap(null);
  else if (kind === Ask.Radio) tuneIn(programmeOn(request.subject));
  else if (kind === Ask.Puzzle) openPuzzle();
  else if (kind === Ask.DexPage) openDexPage(request.subject);
  else
    tell(
      say(kind === Ask.Diploma ? Word.DiplomaText : Word.Endings + request.subject, showPlayerName(blank()).argument),
    );
}
