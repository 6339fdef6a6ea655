// What MonsterMesh's players ask of ours, and what ours can ask of them.
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { acceptMatch, declineMatch } from "../../link/monstermesh/client";
import { lockstepPeer, observeLockstep } from "../../link/monstermesh/lockstep";
import { foreignMatch, MatchState, observeMatch } from "../../link/monstermesh/match";
import { challengeMonsterMesh } from "../../link/monstermesh/server";
import { nameOfNode } from "../../link/neighbours";
import { Key } from "../../platform";
import { hasParty } from "../gym/rows";
import {
  announce,
  blank,
  callPlayer,
  chosen,
  close,
  closeFrom,
  dropNews,
  entry,
  gap,
  isPlayerIdle,
  open,
  pageKey,
  paragraph,
  say,
  tell,
  title,
} from "../kit";
import { aboutPeer, showMatch } from "./match";

let isLockstepUntold: bool = false;

export function hasForeignOffer(): bool {
  return foreignMatch.state === MatchState.Invited || isLockstepUntold;
}

/** It interrupts only a player who is doing nothing. */
export function showForeignOffer(): void {
  if (!isPlayerIdle()) return;
  if (foreignMatch.state === MatchState.Invited) {
    open(draw, key);
    callPlayer();
  } else if (isLockstepUntold) {
    isLockstepUntold = false;
    tell(say(Word.LockstepRefused, nameOfNode(lockstepPeer, blank()).argument));
  }
}

/** The cursor starts on a row that does nothing, so that a key meant for the screen below answers nothing. */
function draw(): void {
  title(say(Word.MonsterMeshTitle));
  paragraph(aboutPeer(Word.MatchOffer));
  gap();
  entry(say(Word.MatchQuestion), null, 0, Colour.Slate);
  entry(say(Word.AcceptChallenge), acceptMatch);
  entry(say(Word.DeclineChallenge), declineMatch);
}

function key(key: u32): void {
  if (key === Key.Back) declineMatch();
  else pageKey(key);
}

function matchChanged(): void {
  closeFrom(draw);
  dropNews();
  if (foreignMatch.state !== MatchState.Invited) showMatch();
  else if (isPlayerIdle()) showForeignOffer();
  else announce(Word.ChallengeWaits);
}

function lockstepRefused(): void {
  isLockstepUntold = true;
  showForeignOffer();
}

export function startMonsterMeshScreens(): void {
  observeMatch(matchChanged);
  observeLockstep(lockstepRefused);
}

/** The entry's value is the node. */
export function challengeChosenNode(): void {
  const node = chosen();
  if (!hasParty()) return;
  close();
  challengeMonsterMesh(node);
}
