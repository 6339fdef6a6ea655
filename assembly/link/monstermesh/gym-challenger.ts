// Challenging a MonsterMesh gym, which acknowledges nothing and believes whatever it is told.
import { sameBytes } from "../../core/bytes";
import { ownPath } from "../../core/path";
import { Text } from "../../core/text";
import { Word } from "../../generated/wording";
import { randomLong } from "../../mesh/chance";
import { BROADCAST } from "../../mesh/frame";
import { ownNode, Packet } from "../../mesh/mesh";
import { GymKind, heardListing, listGym } from "../gym/directory";
import { LADDER_TRAINERS } from "../gym/ladder";
import { Part, Verdict } from "../gym/packets";
import { enterVisit, heldParts, hold, sendToGym, VisitState, visited, visitedLadder, visitState } from "../gym/visit";
import { ownName } from "../owner";
import { beginForeign, Foreign, writeAscii } from "./packets";

/** The gym crowns whoever has sent a win for each trainer. These make up for lost ones. */
const MOST_WINS: u32 = 3 * LADDER_TRAINERS;

let session: u32 = 0;
let winsSent: u32 = 0;
let winsDue: u32 = 0;

function sendRequest(): void {
  beginForeign(Foreign.LadderRequest, session);
  sendToGym(visited.node);
}

export function requestForeignLadder(): void {
  session = randomLong() & 0xffff;
  hold(Part.Both, false);
  enterVisit(VisitState.Fetching, sendRequest);
}

export function hearLadderPart(packet: Packet, heardSession: u32): void {
  const isAwaited = visitState === VisitState.Fetching && visited.kind === GymKind.MonsterMesh;
  if (!isAwaited || packet.from !== visited.node || heardSession !== session) return;
  const isNames = packet.type === Foreign.LadderNames;
  const isSound = isNames ? visitedLadder.readNames(packet) : visitedLadder.readTeams(packet);
  hold(isNames ? Part.Names : Part.Teams, isSound);
  if (!isSound) enterVisit(VisitState.Unplayable);
  else if (heldParts === Part.Both) enterVisit(VisitState.Ready);
}

function sendResult(isWin: bool): void {
  writeAscii(beginForeign(Foreign.FightResult).byte(<u32>isWin), ownName());
  sendToGym(visited.node);
}

function sendLoss(): void {
  if (winsSent++ === 0) sendResult(false);
  else enterVisit(VisitState.Told);
}

/** Whether they all arrived shows only in whom the gym names as its leader. */
function sendWinOrPing(): void {
  if (winsSent < winsDue) {
    winsSent++;
    sendResult(true);
  } else {
    beginForeign(Foreign.Ping);
    sendToGym(BROADCAST);
  }
}

export function reportToForeignGym(isCleared: bool): void {
  winsSent = 0;
  winsDue = LADDER_TRAINERS;
  enterVisit(VisitState.Reporting, isCleared ? sendWinOrPing : sendLoss);
}

function spells(text: Text, start: usize, length: u32): bool {
  return text.length === length && sameBytes(text.start, start, length);
}

/** MonsterMesh names a node that has not introduced itself by its number. */
function isOurName(name: Text): bool {
  const number = ownPath.clear().add(0x21).hex(ownNode, 8);
  return spells(name, number.start, number.length) || spells(name, ownName().start, ownName().length);
}

function checkCrown(leader: Text): void {
  if (isOurName(leader)) {
    enterVisit(VisitState.Judged + Verdict.Recorded);
  } else if (winsDue < MOST_WINS && spells(leader, visited.leader.start, visited.leader.length)) {
    winsDue++;
    enterVisit(VisitState.Reporting, sendWinOrPing);
  } else {
    enterVisit(VisitState.Told);
  }
}

export function hearReply(packet: Packet): void {
  const leader = heardListing.leader;
  packet.text(heardListing.name);
  packet.take(packet.byte());
  packet.text(leader);
  packet.byte();
  if (packet.failed) return;
  const open = ownPath.clear().word(Word.NoForeignLeader);
  if (spells(leader, open.start, open.length)) leader.clear();
  heardListing.isLeaderVerified = false;
  listGym(packet, GymKind.MonsterMesh);
  const isAwaited = visitState === VisitState.Reporting && visited.kind === GymKind.MonsterMesh && winsSent === winsDue;
  if (isAwaited && packet.from === visited.node) checkCrown(leader);
}
