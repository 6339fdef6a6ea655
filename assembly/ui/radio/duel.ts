// Shows whichever state the duel is in.

import { Action } from "../../battle/action";
import { Text } from "../../core/text";
import { cancelWake, wakeIn } from "../../core/timers";
import { Word } from "../../generated/wording";
import { giveUp, leaveDuel } from "../../link/duel/ending";
import { Cause, ending, Who } from "../../link/duel/results";
import { DuelState, duelState, isInBattle, isRejoining, isWaitingForPeer, terms } from "../../link/duel/state";
import { transcript } from "../../link/duel/transcript";
import { choiceSeconds, chooseInDuel, stepShown } from "../../link/duel/turns";
import { dutyUsedPercent } from "../../mesh/duty-cycle";
import { Key } from "../../platform";
import { shortCodeOf } from "../../session/keys";
import {
  askAction,
  battleOptions,
  closeBattle,
  isBattleOpen,
  openBattle,
  playEvents,
  setCountdown,
  showWaiting,
} from "../battle";
import {
  ask,
  askDefaultNo,
  callPlayer,
  closeFrom,
  entry,
  gap,
  isOpen,
  menuKey,
  open,
  paragraph,
  say,
  title,
} from "../kit";
import { SPACE } from "../kit/grid";
import { openResult } from "./result";

const RECHECK_MILLIS: u32 = 5_000;
/** From here on, a packet may not fit in what is left. */
const NEARLY_SPENT_PERCENT: u32 = 98;

function aboutPeer(word: Word): Text {
  return say(word, terms.peerName.argument);
}

function mayLeaveLobby(): bool {
  return duelState !== DuelState.Resuming || transcript.isCardInTheWay;
}

function drawLobby(): void {
  title(say(Word.DuelTitle));
  if (duelState === DuelState.Challenging) paragraph(aboutPeer(Word.Calling));
  else paragraph(aboutPeer(duelState === DuelState.Accepted ? Word.Starting : Word.TakingUp));
  if (duelState === DuelState.Resuming && transcript.isCardInTheWay) paragraph(say(Word.CardHoldsDuelUp));
  gap();
  if (mayLeaveLobby()) entry(say(Word.GiveUpCalling), leaveDuel);
}

function lobbyKey(key: u32): void {
  if (!mayLeaveLobby()) return;
  if (key === Key.Back) leaveDuel();
  else menuKey(key);
}

/** As "042 917". */
function appendCode(into: Text): void {
  const code = shortCodeOf(terms);
  for (let place: u32 = 100_000; place > 0; place /= 10) {
    into.number((code / place) % 10);
    if (place === 1000) into.glyph(SPACE);
  }
}

function enterBattle(): void {
  closeFrom(drawLobby);
  openBattle(terms.side, aboutPeer(Word.DuelHeading));
  appendCode(battleOptions.note);
  battleOptions.isLive = true;
  battleOptions.onLeave = offerToLeave;
}

function isPeerAbsent(): bool {
  return isRejoining && isWaitingForPeer();
}

function offerToLeave(): void {
  if (isPeerAbsent()) ask(aboutPeer(Word.AskSetAside), setAside);
  else askDefaultNo(say(Word.ReallyForfeit), leaveDuel);
}

function setAside(): void {
  if (isPeerAbsent()) giveUp();
}

function choose(action: u32): void {
  if (action === Action.Forfeit) leaveDuel();
  else chooseInDuel(action);
}

function showWait(): void {
  if (transcript.isCardInTheWay) showWaiting(say(Word.CardHoldsDuelUp));
  else showWaiting(aboutPeer(dutyUsedPercent() < NEARLY_SPENT_PERCENT ? Word.WaitingForPeer : Word.DutyHoldsDuelUp));
  wakeIn(RECHECK_MILLIS, showWait);
}

function showEnding(): void {
  closeBattle();
  closeFrom(drawLobby);
  if (ending.cause !== Cause.Withdrawn || ending.caller === Who.Peer) openResult(ending);
}

function showBattle(): void {
  if (!isBattleOpen()) enterBattle();
  if (duelState === DuelState.Showing) playEvents(stepShown);
  else if (duelState === DuelState.Choosing) askAction(choose);
  else showWait();
}

export function showDuel(): void {
  callPlayer();
  cancelWake(showWait);
  setCountdown(duelState === DuelState.Choosing ? 1000 * choiceSeconds : 0);
  if (isInBattle()) showBattle();
  else if (duelState !== DuelState.Over) {
    if (!isOpen(drawLobby)) open(drawLobby, lobbyKey);
  } else if (ending.cause === Cause.Played && isBattleOpen()) playEvents(showEnding);
  else showEnding();
}
