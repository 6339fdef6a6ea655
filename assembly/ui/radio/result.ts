// How a duel ended, and what can follow it.

import { PARTY_LIMIT } from "../../battle/member";
import { Text } from "../../core/text";
import { Colour } from "../../generated/display";
import { FileName, Word } from "../../generated/wording";
import { partyRefusal } from "../../link/duel/party";
import { Cause, DuelOutcome, DuelResult, ending, pathOf, ResultMark, resultOf, Who } from "../../link/duel/results";
import { goOnWith } from "../../link/duel/resuming";
import { terms } from "../../link/duel/state";
import { findNeighbour } from "../../link/neighbours";
import { Key } from "../../platform";
import { close, detail, entry, gap, isOnTop, line, menuKey, openIdle, paragraph, say, tell, title } from "../kit";
import { passTitle } from "../title";
import { openRematch } from "./challenge";
import { openDuelReplay } from "./replay";

let shown: DuelResult = ending;
/** The screen has opened by itself, because the peer of an unfinished duel was heard. */
let isOffered: bool = false;

export function openResult(result: DuelResult, asOffer: bool = false): void {
  shown = result;
  isOffered = asOffer;
  openIdle(draw, key);
}

export function isResultOnTop(): bool {
  return isOnTop(draw);
}

function drawSide(name: Text, first: u32, size: u32): void {
  let standing: u32 = 0;
  let hp: u32 = 0;
  for (let slot = first; slot < first + size; slot++) {
    standing += <u32>(shown.hp[slot] > 0);
    hp += shown.hp[slot];
  }
  line(name);
  detail(say(Word.SideStanding, standing, size, hp));
}

/** Every release takes our challenge unless it has clauses, which 0.1.0 lacks, or is a later one. */
function incompatibility(): Word {
  const peer = findNeighbour(shown.peer);
  if (peer && peer.playsOtherGeneration) return Word.PeerOfOtherGeneration;
  return terms.rules.clauses ? Word.PeerLacksClauses : Word.PeerIsNewer;
}

function causeWord(): u32 {
  if (shown.cause === Cause.Incompatible) return incompatibility();
  if (shown.has(ResultMark.OutOfTime)) return Word.OutOfTimeCauses + min<u32>(shown.outcome, DuelOutcome.Drawn);
  return Word.DuelCauses + 2 * shown.cause + <u32>(shown.caller === Who.Peer);
}

function drawEntries(): void {
  const canGoOn = shown.has(ResultMark.CanGoOn);
  entry(say(canGoOn ? Word.DuelLater : Word.Ok), leave);
  if (canGoOn) entry(say(Word.GoOnWithDuel), (): void => goOn(shown.serial));
  else if (shown === ending && shown.ownPartySize > 0) entry(say(Word.Rematch), rematch);
  if (shown.turns > 0) entry(say(Word.ReplayDuel), (): void => openDuelReplay(shown));
}

function draw(): void {
  const name = shown.peerName;
  const wasCutShort = shown.serial > 0 && shown.cause > <u8>Cause.Forfeit;
  title(say(Word.DuelOutcomes + shown.outcome));
  paragraph(say(isOffered ? Word.PeerIsBack : causeWord(), name.argument));
  if (shown === ending && shown.cause === Cause.Refused && shown.caller === Who.We) paragraph(partyRefusal, Colour.Red);
  if (wasCutShort && !isOffered) paragraph(say(Word.Debtors + shown.debtor, name.argument));
  gap();
  if (shown.ownPartySize > 0) {
    line(say(Word.HpAfter, shown.turns), Colour.Slate);
    drawSide(say(Word.OwnSide), 0, shown.ownPartySize);
    drawSide(name, PARTY_LIMIT, shown.peerPartySize);
  }
  if (wasCutShort && !shown.has(ResultMark.CanGoOn))
    paragraph(say(Word.TranscriptIn, pathOf(FileName.DuelTranscriptPath, shown.serial).argument), Colour.Slate);
  gap();
  drawEntries();
}

export function goOn(serial: u32): void {
  const result = resultOf(serial);
  if (!result || !goOnWith(result)) tell(say(Word.TranscriptGone));
}

function rematch(): void {
  openRematch(shown.peer);
}

function leave(): void {
  close();
  passTitle();
}

function key(key: u32): void {
  if (key === Key.Back) leave();
  else menuKey(key);
}
