// Shows whichever state a MonsterMesh duel is in.
import { Action } from "../../battle/action";
import { Text } from "../../data/text";
import { Word } from "../../generated/wording";
import { partyFault } from "../../link/duel/party";
import { chooseAsClient, fleeAsClient, offerAllMoves } from "../../link/monstermesh/client";
import { nextLogLine } from "../../link/monstermesh/log";
import { Ending, MatchState, match, SERVER } from "../../link/monstermesh/match";
import { chooseAsServer, forfeitAsServer, withdrawChallenge } from "../../link/monstermesh/server";
import { Key } from "../../platform";
import {
  askAction,
  battleOptions,
  closeBattle,
  openBattle,
  playEvents,
  showBoard,
  showLine,
  showWaiting,
} from "../battle";
import { askWarily, blank, closeFrom, entry, gap, open, pageKey, paragraph, say, tell, title } from "../kit";

export function aboutPeer(word: Word): Text {
  return say(word, match.peerName.argument, partyFault.argument);
}

function drawLobby(): void {
  title(say(Word.MonsterMeshTitle));
  paragraph(aboutPeer(match.side === SERVER ? Word.MatchCalling : Word.Starting));
  gap();
  entry(say(Word.GiveUpCalling), leave);
}

function lobbyKey(key: u32): void {
  if (key === Key.Back) leave();
  else pageKey(key);
}

/** The match may have ended while the player thought about it. */
function leave(): void {
  if (!match.isUnderWay) return;
  if (match.side !== SERVER) fleeAsClient();
  else if (match.isInBattle) forfeitAsServer();
  else withdrawChallenge();
}

function enterBattle(): void {
  match.isShown = true;
  openBattle(match.side, aboutPeer(Word.DuelHeading));
  battleOptions.unverified = true;
  battleOptions.isLive = true;
  battleOptions.onLeave = (): void => askWarily(say(Word.ReallyForfeit), leave);
}

function choose(action: u32): void {
  if (action === Action.Forfeit) leave();
  else if (match.side === SERVER) chooseAsServer(action);
  else if (!chooseAsClient(action)) showLine(say(Word.CannotSwitchInMatch), afterNews);
}

function afterNews(): void {
  if (match.state === MatchState.Over) {
    showEnding();
    return;
  }
  askAction(choose);
  if (match.side !== SERVER) offerAllMoves();
}

function showLog(): void {
  const text = blank();
  if (nextLogLine(text)) showLine(text, showLog);
  else showBoard(afterNews);
}

function showNews(): void {
  if (!match.isShown) enterBattle();
  if (match.side === SERVER) playEvents(afterNews);
  else showLog();
}

function showEnding(): void {
  if (match.isShown) closeBattle();
  match.isShown = false;
  if (match.ending === Ending.Refused) return;
  const text = aboutPeer(Word.MatchEndings + match.ending);
  tell(match.ending <= Ending.Drawn || match.ending === Ending.Silent ? text.word(Word.UnverifiedResult) : text);
}

export function showMatch(): void {
  const state = match.state;
  closeFrom(drawLobby);
  if (state === MatchState.Choosing || (state === MatchState.Over && match.ending <= Ending.Drawn)) showNews();
  else if (state === MatchState.Over) showEnding();
  else if (match.isShown) showWaiting(aboutPeer(Word.WaitingForPeer));
  else if (match.isUnderWay) open(drawLobby, lobbyKey);
}
