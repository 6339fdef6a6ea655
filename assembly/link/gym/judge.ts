// Takes in one claim at a time, plays it again, and answers once the outcome is on the card.

import { millisUntil, wakeIn } from "../../core/timers";
import { BROADCAST } from "../../mesh/frame";
import { beginPacket, ownNode, Packet, sendPacket, stopRelay } from "../../mesh/mesh";
import { Priority } from "../../mesh/outbox";
import { clock } from "../../platform";
import { playInBackground } from "../../rules/background";
import { battleView } from "../../rules/view";
import { CLAIM_BYTES, Claim, LONGEST_CLAIM, PLEDGE_BYTES } from "./claim";
import { CLIMBER, GymClimb } from "./climb";
import { hosted, isUnstored, STUB_COUNT, seedFor, storeGym, untilStorable } from "./hosted";
import { GymPacket, Verdict } from "./packets";
import { recordLoss, recordWin } from "./records";

const enum JudgeState {
  Idle,
  Gathering,
  Beginning,
  Replaying,
  Storing,
}

const STEPS_IN_A_SLICE: u32 = 4;
/** A claim whose next piece is this late gives way to another's. */
const GATHERING_MILLIS: u32 = 40_000;

const claim = changetype<Claim>(memory.data(CLAIM_BYTES, 8));
const climb = changetype<GymClimb>(memory.data(offsetof<GymClimb>(), 4));
const PLEDGE: usize = memory.data(PLEDGE_BYTES);

let state: JudgeState = JudgeState.Idle;
let challenger: u32 = 0;
let digest: u32 = 0;
let hops: u32 = 0;
let gatheredAt: u32 = 0;
let ladderId: u32 = 0;
let step: u32 = 0;

function sendVerdict(claimDigest: u32, verdict: Verdict, verdictHops: u32): void {
  const packet = beginPacket(GymPacket.Verdict).long(claimDigest).byte(verdict);
  if (verdict === Verdict.More) packet.short(claim.length);
  sendPacket(BROADCAST, Priority.Routine, null, verdictHops);
}

function conclude(verdict: Verdict): void {
  state = JudgeState.Idle;
  sendVerdict(digest, verdict, hops);
}

/** Until the card takes it the claim stays unanswered, and any claim that is heard makes us try again. */
function store(): void {
  storeGym();
  if (!isUnstored) conclude(Verdict.Recorded);
}

function record(): void {
  const stub = hosted.stub(hosted.claims++);
  stub.seed = claim.seed;
  stub.mark = digest ^ challenger;
  if (battleView.winner === CLIMBER) recordWin(challenger, claim.name, true, climb.turns, climb.topLevel);
  else recordLoss();
  state = JudgeState.Storing;
  wakeIn(untilStorable(), store);
}

function playSteps(): bool {
  for (const end = step + STEPS_IN_A_SLICE; step < end && !battleView.isOver; step++) {
    if (step === claim.steps || !climb.play(claim.action(step))) return false;
  }
  return true;
}

/** Sets up a battle or plays a few steps of one. False once the claim has proved false. */
function playSlice(): bool {
  if (state === JudgeState.Beginning) {
    state = JudgeState.Replaying;
    return climb.begin(hosted.ladder, claim.party, claim.seed, hosted.levelCap);
  }
  if (!battleView.isOver) return playSteps();
  if (climb.hasNext) climb.advance();
  else if (claim.steps - step > 1) return false;
  else record();
  return true;
}

function replay(): void {
  if (hosted.id !== ladderId) {
    conclude(Verdict.Unknown);
    return;
  }
  playInBackground(() => {
    if (!playSlice()) conclude(Verdict.False);
  });
  if (state === JudgeState.Replaying) wakeIn(0, replay);
}

function hasStub(wanted: u32, ofSeed: bool): bool {
  for (let index: u32 = 0; index < min(hosted.claims, STUB_COUNT); index++) {
    if ((ofSeed ? hosted.stub(index).seed : hosted.stub(index).mark) === wanted) return true;
  }
  return false;
}

/** Every claim since a ticket's issue still has its stub, or else the ticket is too old. */
function isOurTicket(): bool {
  memory.copy(PLEDGE, claim.pledge, PLEDGE_BYTES);
  return hosted.claims - claim.issue <= STUB_COUNT && claim.seed === seedFor(challenger, claim.issue, PLEDGE, ladderId);
}

function examine(): void {
  ladderId = hosted.id;
  if (claim.digest !== digest) {
    // A piece was somebody else's.
    claim.length = 0;
    conclude(Verdict.More);
  } else if (!claim.read()) {
    conclude(Verdict.False);
  } else if (!isOurTicket()) {
    conclude(Verdict.Unknown);
  } else if (hasStub(claim.seed, true)) {
    conclude(Verdict.Spent);
  } else {
    state = JudgeState.Beginning;
    step = 0;
    wakeIn(0, replay);
  }
}

function gather(packet: Packet, offset: u32, total: u32): void {
  state = JudgeState.Gathering;
  hops = packet.hops;
  if (offset === claim.length) {
    gatheredAt = clock();
    claim.length += packet.left;
    packet.copy(claim.start + offset, packet.left);
  }
  if (claim.length >= total) examine();
  else sendVerdict(digest, Verdict.More, hops);
}

/** While another claim is in hand, this one gets no answer, and its sender tries again. */
export function hearClaim(packet: Packet): void {
  const isForUs = packet.long() === ownNode;
  const heardDigest = packet.long();
  const total = packet.short();
  const offset = packet.short();
  if (!isForUs || packet.left === 0 || total > LONGEST_CLAIM || offset + packet.left > total) return;
  stopRelay();
  if (state === JudgeState.Storing) wakeIn(untilStorable(), store);
  if (state > JudgeState.Gathering) return;
  if (hasStub(heardDigest ^ packet.from, false)) {
    sendVerdict(heardDigest, Verdict.Recorded, packet.hops);
    return;
  }
  const isGathering = state === JudgeState.Gathering;
  if (!isGathering || packet.from !== challenger || heardDigest !== digest) {
    if (isGathering && millisUntil(gatheredAt, GATHERING_MILLIS) > 0) return;
    challenger = packet.from;
    digest = heardDigest;
    claim.length = 0;
  }
  gather(packet, offset, total);
}
