// One neighbour, and what can be done with them.

import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { findResult, ResultMark } from "../../link/duel/results";
import { findKnownTeam } from "../../link/gym/known-teams";
import { PLAYS_MONSTERMESH } from "../../link/monstermesh/packets";
import { findNeighbour, Trait } from "../../link/neighbours";
import { save } from "../../store/open-save";
import { battleChosenTeam } from "../gym/known-teams";
import { chosen, close, entry, gap, line, menuKey, open, paragraph, say, title } from "../kit";
import { challengeChosenNode } from "../monstermesh/offers";
import { chooseOfferFor } from "../trade/offering";
import { openChallenge } from "./challenge";
import { labelOf } from "./label";
import { goOn } from "./result";

const MINUTE_MILLIS: u32 = 60_000;

let node: u32 = 0;

export function openNeighbour(which: u32): void {
  node = which;
  open(draw, menuKey);
}

function draw(): void {
  title(labelOf(node));
  const neighbour = findNeighbour(node);
  if (!neighbour) return;
  const heard = neighbour.hops > 0 ? Word.HeardThrough : Word.HeardDirectly;
  line(say(heard, neighbour.silentMillis / MINUTE_MILLIS, neighbour.hops), Colour.Slate);
  if (neighbour.partySize > 0) line(say(Word.NeighbourParty, neighbour.partySize, neighbour.topLevel), Colour.Slate);
  gap();
  const unfinished = findResult(ResultMark.CanGoOn, node);
  if (unfinished && !neighbour.playsOtherGeneration) entry(say(Word.GoOnWithDuel), goOnWithThem, unfinished.serial);
  if (neighbour.playsOtherGeneration) paragraph(say(Word.PeerOfOtherGeneration, neighbour.name.argument));
  else if (neighbour.has(Trait.Tallgrass)) entry(say(Word.ChallengeEntry), challengeThem);
  else if (PLAYS_MONSTERMESH) entry(say(Word.ForeignEntry), challengeChosenNode, node);
  else paragraph(say(Word.MonsterMeshLeftOut, neighbour.name.argument));
  if (save.isOpen && neighbour.has(Trait.Tallgrass)) entry(say(Word.TradeMenu), (): void => chooseOfferFor(node));
  if (findKnownTeam(node)) entry(say(Word.FightKnownTeam), battleChosenTeam, node);
}

function goOnWithThem(): void {
  const serial = chosen();
  close();
  goOn(serial);
}

function challengeThem(): void {
  close();
  openChallenge(node);
}
