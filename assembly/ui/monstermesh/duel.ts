// Shows whichever state a MonsterMesh duel is in.

import { Action } from "../../battle/action";
import { Text } from "../../core/text";
import { Word } from "../../generated/wording";
import { partyRefusal } from "../../link/duel/party";
import { chooseAsClient, fleeAsClient, offerAllMoves } from "../../link/monstermesh/client";
import { Ending, ForeignState, foreignDuel, SERVER } from "../../link/monstermesh/duel";
import { nextLogLine } from "../../link/monstermesh/log";
import { chooseAsServer, forfeitAsServer, withdrawChallenge } from "../../link/monstermesh/server";
import { Key } from "../../platform";
import {
  askAction,
  battleOptions,
  closeBattle,
  openBattle,
  playEvents,
  showHealth,
  showLine,
  showWaiting,
} from "../battle";
import { askDefaultNo, blank, closeFrom, entry, gap, menuKey, open, paragraph, say, tell, title } from "../kit";

export function aboutPeer(word: Word): Text {
  return say(word, foreignDuel.peerName.argument, partyRefusal.argument);
}

function drawLobby(): void {
  title(say(Word.MonsterMeshTitle));
  paragraph(aboutPeer(foreignDuel.side === SERVER ? Word.ForeignCalling : Word.Starting));
  gap();
  entry(say(Word.GiveUpCalling), leave);
}

function lobbyKey(key: u32): void {
  if (key === Key.Back) leave();
  else menuKey(key);
}

/** The duel may have ended while the player thought about it. */
function leave(): void {
  if (!foreignDuel.isUnderWay) return;
  if (foreignDuel.side !== SERVER) fleeAsClient();
  else if (foreignDuel.isInBattle) forfeitAsServer();
  else withdrawChallenge();
}

function enterBattle(): void {
  foreignDuel.isShown = true;
  openBattle(foreignDuel.side, aboutPeer(Word.DuelHeading));
  battleOptions.unverified = true;
  battleOptions.isLive = true;
  battleOptions.onLeave = (): void => askDefaultNo(say(Word.ReallyForfeit), leave);
}

function choose(action: u32): void {
  if (action === Action.Forfeit) leave();
  else if (foreignDuel.side === SERVER) chooseAsServer(action);
  else if (!chooseAsClient(action)) showLine(say(Word.ForeignCannotSwitch), afterNews);
}

function afterNews(): void {
  if (foreignDuel.state === ForeignState.Over) {
    showEnding();
    return;
  }
  askAction(choose);
  if (foreignDuel.side !== SERVER) offerAllMoves();
}

function showLog(): void {
  const text = blank();
  if (nextLogLine(text)) showLine(text, showLog);
  else showHealth(afterNews);
}

function showNews(): void {
  if (!foreignDuel.isShown) enterBattle();
  if (foreignDuel.side === SERVER) playEvents(afterNews);
  else showLog();
}

function showEnding(): void {
  if (foreignDuel.isShown) closeBattle();
  foreignDuel.isShown = false;
  if (foreignDuel.ending === Ending.Refused) return;
  const text = aboutPeer(Word.ForeignEndings + foreignDuel.ending);
  tell(foreignDuel.ending <= Ending.Drawn ? text.word(Word.UnverifiedResult) : text);
}

export function showForeignDuel(): void {
  const state = foreignDuel.state;
  closeFrom(drawLobby);
  if (state === ForeignState.Choosing || (state === ForeignState.Over && foreignDuel.ending <= Ending.Drawn))
    showNews();
  else if (state === ForeignState.Over) showEnding();
  else if (foreignDuel.isShown) showWaiting(aboutPeer(Word.WaitingForPeer));
  else if (foreignDuel.isUnderWay) open(drawLobby, lobbyKey);
}
