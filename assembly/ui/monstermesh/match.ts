// Shows whichever state a MonsterMesh duel is in.

import { Action } from "../../battle/action";
import { Text } from "../../core/text";
import { Word } from "../../generated/wording";
import { partyFault } from "../../link/duel/party";
import { chooseAsClient, fleeAsClient, offerAllMoves } from "../../link/monstermesh/client";
import { nextLogLine } from "../../link/monstermesh/log";
import { Ending, foreignMatch, MatchState, SERVER } from "../../link/monstermesh/match";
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
import { askDefaultNo, blank, closeFrom, entry, gap, open, pageKey, paragraph, say, tell, title } from "../kit";

export function aboutPeer(word: Word): Text {
  return say(word, foreignMatch.peerName.argument, partyFault.argument);
}

function drawLobby(): void {
  title(say(Word.MonsterMeshTitle));
  paragraph(aboutPeer(foreignMatch.side === SERVER ? Word.MatchCalling : Word.Starting));
  gap();
  entry(say(Word.GiveUpCalling), leave);
}

function lobbyKey(key: u32): void {
  if (key === Key.Back) leave();
  else pageKey(key);
}

/** The match may have ended while the player thought about it. */
function leave(): void {
  if (!foreignMatch.isUnderWay) return;
  if (foreignMatch.side !== SERVER) fleeAsClient();
  else if (foreignMatch.isInBattle) forfeitAsServer();
  else withdrawChallenge();
}

function enterBattle(): void {
  foreignMatch.isShown = true;
  openBattle(foreignMatch.side, aboutPeer(Word.DuelHeading));
  battleOptions.unverified = true;
  battleOptions.isLive = true;
  battleOptions.onLeave = (): void => askDefaultNo(say(Word.ReallyForfeit), leave);
}

function choose(action: u32): void {
  if (action === Action.Forfeit) leave();
  else if (foreignMatch.side === SERVER) chooseAsServer(action);
  else if (!chooseAsClient(action)) showLine(say(Word.CannotSwitchInMatch), afterNews);
}

function afterNews(): void {
  if (foreignMatch.state === MatchState.Over) {
    showEnding();
    return;
  }
  askAction(choose);
  if (foreignMatch.side !== SERVER) offerAllMoves();
}

function showLog(): void {
  const text = blank();
  if (nextLogLine(text)) showLine(text, showLog);
  else showHealth(afterNews);
}

function showNews(): void {
  if (!foreignMatch.isShown) enterBattle();
  if (foreignMatch.side === SERVER) playEvents(afterNews);
  else showLog();
}

function showEnding(): void {
  if (foreignMatch.isShown) closeBattle();
  foreignMatch.isShown = false;
  if (foreignMatch.ending === Ending.Refused) return;
  const text = aboutPeer(Word.MatchEndings + foreignMatch.ending);
  tell(
    foreignMatch.ending <= Ending.Drawn || foreignMatch.ending === Ending.Silent
      ? text.word(Word.UnverifiedResult)
      : text,
  );
}

export function showMatch(): void {
  const state = foreignMatch.state;
  closeFrom(drawLobby);
  if (state === MatchState.Choosing || (state === MatchState.Over && foreignMatch.ending <= Ending.Drawn)) showNews();
  else if (state === MatchState.Over) showEnding();
  else if (foreignMatch.isShown) showWaiting(aboutPeer(Word.WaitingForPeer));
  else if (foreignMatch.isUnderWay) open(drawLobby, lobbyKey);
}
