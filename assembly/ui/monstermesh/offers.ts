// What MonsterMesh's players ask of ours, and what ours can ask of them.
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { acceptForeignDuel, declineForeignDuel } from "../../link/monstermesh/client";
import { ForeignState, foreignDuel, observeForeignDuel } from "../../link/monstermesh/duel";
import { challengeMonsterMesh } from "../../link/monstermesh/server";
import { Key } from "../../platform";
import { hasParty } from "../gym/rows";
import {
  announce,
  callPlayer,
  chosen,
  close,
  closeFrom,
  dropNews,
  entry,
  gap,
  isPlayerIdle,
  menuKey,
  open,
  paragraph,
  say,
  title,
} from "../kit";
import { aboutPeer, showForeignDuel } from "./duel";

export function hasForeignOffer(): bool {
  return foreignDuel.state === ForeignState.Invited;
}

/** It interrupts only a player who is doing nothing. */
export function showForeignOffer(): void {
  if (!isPlayerIdle() || !hasForeignOffer()) return;
  open(draw, key);
  callPlayer();
}

/** The cursor starts on a row that does nothing, so that a key meant for the screen below answers nothing. */
function draw(): void {
  title(say(Word.MonsterMeshTitle));
  paragraph(aboutPeer(Word.ForeignOffer));
  gap();
  entry(say(Word.ForeignQuestion), null, 0, Colour.Slate);
  entry(say(Word.AcceptChallenge), acceptForeignDuel);
  entry(say(Word.DeclineChallenge), declineForeignDuel);
}

function key(key: u32): void {
  if (key === Key.Back) declineForeignDuel();
  else menuKey(key);
}

function foreignDuelChanged(): void {
  closeFrom(draw);
  dropNews();
  if (foreignDuel.state !== ForeignState.Invited) showForeignDuel();
  else if (isPlayerIdle()) showForeignOffer();
  else announce(Word.ChallengeWaits);
}

export function startMonsterMeshScreens(): void {
  observeForeignDuel(foreignDuelChanged);
}

/** The entry's value is the node. */
export function challengeChosenNode(): void {
  const node = chosen();
  if (!hasParty()) return;
  close();
  challengeMonsterMesh(node);
}
