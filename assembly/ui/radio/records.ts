// How a duel ended, and the list of the last few.

import { PARTY_LIMIT } from "../../battle/member";
import { Text } from "../../core/text";
import { Colour } from "../../generated/display";
import { FileName, Word } from "../../generated/wording";
import { partyRefusal } from "../../link/duel/party";
import {
  Cause,
  DuelResult,
  ending,
  lastSerial,
  OUTCOME_COUNT,
  pathOf,
  RESULTS_KEPT,
  resultOf,
  Who,
} from "../../link/duel/results";
import { TRANSCRIPTS_KEPT } from "../../link/duel/transcript";
import { findNeighbour } from "../../link/neighbours";
import { blank, chosen, close, detail, entry, gap, line, menuKey, open, paragraph, say, title } from "../kit";

let shown: DuelResult = ending;

export function openResult(result: DuelResult): void {
  shown = result;
  open(drawResult, menuKey);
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

function causeWord(): u32 {
  const peer = findNeighbour(shown.peer);
  if (shown.cause === Cause.Incompatible && peer !== null && peer.playsOtherGeneration)
    return Word.PeerOfOtherGeneration;
  return Word.DuelCauses + 2 * shown.cause + <u32>(shown.caller === Who.Peer);
}

function drawResult(): void {
  const name = shown.peerName;
  const wasCutShort = shown.serial > 0 && shown.cause > <u8>Cause.Forfeit;
  title(say(Word.DuelOutcomes + shown.outcome));
  paragraph(say(causeWord(), name.argument));
  if (shown === ending && shown.cause === Cause.Refused && shown.caller === Who.We) paragraph(partyRefusal, Colour.Red);
  if (wasCutShort) paragraph(say(Word.Debtors + shown.debtor, name.argument));
  gap();
  if (shown.ownPartySize > 0) {
    line(say(Word.HpAfter, shown.turns), Colour.Slate);
    drawSide(say(Word.OwnSide), 0, shown.ownPartySize);
    drawSide(name, PARTY_LIMIT, shown.peerPartySize);
  }
  if (wasCutShort && lastSerial - shown.serial < TRANSCRIPTS_KEPT) {
    paragraph(say(Word.TranscriptIn, pathOf(FileName.DuelTranscriptPath, shown.serial).argument), Colour.Slate);
  }
  gap();
  entry(say(Word.Ok), close);
}

export function openDuelRecords(): void {
  open(drawRecords, menuKey);
}

function drawRecords(): void {
  title(say(Word.DuelRecords));
  const latest = resultOf(lastSerial);
  if (!latest) {
    line(say(Word.NoDuelsYet));
    return;
  }
  for (let age: u32 = 0; age < min(RESULTS_KEPT, lastSerial); age++) {
    const result = resultOf(lastSerial - age);
    if (!result) continue;
    entry(result.peerName, (): void => openResult(changetype<DuelResult>(chosen())), changetype<u32>(result));
    detail(say(Word.ShortOutcomes + result.outcome));
  }
  gap();
  line(say(Word.AllDuels), Colour.Forest);
  for (let outcome: u32 = 0; outcome < OUTCOME_COUNT; outcome++) {
    line(say(Word.ShortOutcomes + outcome), Colour.Slate);
    detail(blank().number(latest.totals[outcome]));
  }
}
