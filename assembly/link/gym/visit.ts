// The one gym that this device is challenging, and the repeating of whatever it has asked that gym.
import { cancelWake, Task, wakeIn } from "../../core/timers";
import { randomBelow } from "../../mesh/chance";
import { LONGEST_FRAME } from "../../mesh/frame";
import { sendPacket } from "../../mesh/mesh";
import { cancelSend, contentionMillis, Priority, relayDelayMillis } from "../../mesh/outbox";
import { MOST_HOPS, radioSettings } from "../../mesh/settings";
import { GymClimb } from "./climb";
import { GymKind, GymListing, LISTING_BYTES } from "./directory";
import { GymLadder, LADDER_BYTES } from "./ladder";
import { Part, Verdict } from "./packets";

/** In the order of `VisitStates` in data/wording/gym.ts. */
export const enum VisitState {
  Idle,
  Fetching,
  Unanswered,
  /** The ladder holds something that cannot battle. */
  Unplayable,
  Ready,
  Climbing,
  Reporting,
  Unreported,
  /** A MonsterMesh gym has been told, and acknowledges nothing. */
  Told,
  /** Plus a `Verdict`. */
  Judged,
}

const MOST_TRIES: u32 = 20;
/** So many tries take no more hops than the gym's answer did. */
const NEAR_TRIES: u32 = 3;
/** A request and its two answers. */
const FRAMES_IN_AN_EXCHANGE: u32 = 3;

export const visited: GymListing = changetype<GymListing>(memory.data(LISTING_BYTES, 4));
export const visitedLadder: GymLadder = changetype<GymLadder>(memory.data(LADDER_BYTES));
export const ownClimb: GymClimb = changetype<GymClimb>(memory.data(offsetof<GymClimb>(), 4));

export let visitState: VisitState = VisitState.Idle;
/** The bits of `Part` that `visitedLadder` holds. */
export let heldParts: u32 = 0;

let errand: Task | null = null;
let tries: u32 = 0;
let observer: ((verdict: Verdict) => void) | null = null;

export function observeVerdicts(onVerdict: (verdict: Verdict) => void): void {
  observer = onVerdict;
}

export function isVerifiedVisit(): bool {
  return visited.kind === GymKind.Tallgrass;
}

export function hold(part: Part, isHeld: bool): void {
  heldParts = isHeld ? heldParts | part : heldParts & ~part;
}

/** `send` ends in `sendToGym`. It runs now, and again until the state changes or it has been tried too often. */
export function enterVisit(state: VisitState, send: Task | null = null): void {
  visitState = state;
  errand = send;
  tries = 0;
  cancelSend(awaitAnswer);
  cancelWake(attempt);
  if (send) attempt();
  const onVerdict = observer;
  if (onVerdict && state >= VisitState.Judged) onVerdict(state - VisitState.Judged);
}

function attempt(): void {
  const send = errand;
  if (tries++ < MOST_TRIES && send) send();
  else enterVisit(visitState === VisitState.Fetching ? VisitState.Unanswered : VisitState.Unreported);
}

function awaitAnswer(): void {
  const frame = radioSettings.preset.airtimeMillis(LONGEST_FRAME);
  const pause = FRAMES_IN_AN_EXCHANGE * (frame + contentionMillis()) + 2 * visited.hops * (relayDelayMillis() + frame);
  wakeIn(pause + randomBelow(pause / 2), attempt);
}

/** Sends the packet last begun. */
export function sendToGym(to: u32): void {
  if (!sendPacket(to, Priority.Needed, awaitAnswer, tries > NEAR_TRIES ? MOST_HOPS : visited.hops)) awaitAnswer();
}
