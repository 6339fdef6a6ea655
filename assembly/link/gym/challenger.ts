// Asking a gym of ours for its ladder and a seed, and giving it the claim afterwards.
import { sameBytes } from "../../core/bytes";
import { BROADCAST } from "../../mesh/frame";
import { beginPacket, Packet, stopRelay } from "../../mesh/mesh";
import { writeGeneration } from "../generation";
import { CLAIM_BYTES, Claim, PLEDGE_BYTES } from "./claim";
import { GymPacket, Part, Verdict } from "./packets";
import { enterVisit, heldParts, hold, sendToGym, VisitState, visited, visitedLadder, visitState } from "./visit";

const LONGEST_PIECE: u32 = 200;
/** A host that keeps losing its place is no reason to keep sending. */
const MOST_PIECES: u32 = 12;

export const ownClaim: Claim = changetype<Claim>(memory.data(CLAIM_BYTES, 8));

/** 0 for none. */
export let visitedLevelCap: u32 = 0;
let ladderId: u32 = 0;
let hasTicket: bool = false;
let delivered: u32 = 0;
let pieces: u32 = 0;

function sendRequest(): void {
  const request = beginPacket(GymPacket.Request).long(visited.node).bytes(ownClaim.pledge, PLEDGE_BYTES);
  writeGeneration(request.long(ladderId).byte(heldParts));
  sendToGym(BROADCAST);
}

/** A ladder that we still hold is not sent again. */
export function requestTicket(): void {
  ownClaim.begin();
  hasTicket = false;
  enterVisit(VisitState.Fetching, sendRequest);
}

function expectLadder(id: u32): void {
  if (id === ladderId) return;
  ladderId = id;
  hasTicket = false;
  hold(Part.Both, false);
}

function checkLadder(): void {
  if (heldParts !== Part.Both) return;
  if (visitedLadder.id !== ladderId) hold(Part.Both, false);
  else if (hasTicket) enterVisit(VisitState.Ready);
}

export function hearTicket(packet: Packet): void {
  const echo = packet.take(sizeof<u32>());
  const id = packet.long();
  const issue = packet.long();
  const seed = packet.long();
  if (visitState !== VisitState.Fetching || packet.failed || !sameBytes(echo, ownClaim.pledge, sizeof<u32>())) return;
  stopRelay();
  expectLadder(id);
  ownClaim.issue = issue;
  ownClaim.seed = seed;
  hasTicket = true;
  if (packet.left > 1) hold(Part.Names, visitedLadder.readNames(packet));
  visitedLevelCap = packet.byte();
  checkLadder();
}

export function hearTeams(packet: Packet): void {
  if (visitState !== VisitState.Fetching) return;
  stopRelay();
  expectLadder(packet.long());
  hold(Part.Teams, visitedLadder.readTeams(packet));
  checkLadder();
}

function sendPiece(): void {
  const piece = beginPacket(GymPacket.Claim).long(visited.node).long(ownClaim.digest);
  piece.short(ownClaim.length).short(delivered);
  piece.bytes(ownClaim.start + delivered, min(ownClaim.length - delivered, LONGEST_PIECE));
  sendToGym(BROADCAST);
}

/** Once it is finished. */
export function sendClaim(): void {
  delivered = 0;
  pieces = 0;
  enterVisit(VisitState.Reporting, sendPiece);
}

export function hearVerdict(packet: Packet): void {
  const isAwaited = visitState === VisitState.Reporting || visitState === VisitState.Unreported;
  if (!isAwaited || packet.long() !== ownClaim.digest) return;
  const verdict: i32 = packet.byte();
  const wanted = verdict === Verdict.More ? packet.short() : 0;
  if (!packet.isSound) return;
  stopRelay();
  if (verdict < Verdict.More) {
    enterVisit(VisitState.Judged + verdict);
  } else if (verdict === Verdict.More && wanted < ownClaim.length && wanted !== delivered && pieces++ < MOST_PIECES) {
    delivered = wanted;
    enterVisit(VisitState.Reporting, sendPiece);
  }
}
