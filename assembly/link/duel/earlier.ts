// Meeting the peer of an earlier duel. One that is unfinished is offered to the player, and goes on only at their word,
// since its turn timer would lose it for somebody who is not looking. One that has ended still gives its last word.
import { millisUntil, Task } from "../../core/timers";
import { BROADCAST } from "../../mesh/frame";
import { ownNode, Packet, sendPacket, stopRelay } from "../../mesh/mesh";
import { Priority } from "../../mesh/outbox";
import { clock } from "../../platform";
import { SESSION_ID_BYTES } from "../../session/session";
import { findNeighbour } from "../neighbours";
import { archivedProgress, archivedTerms } from "./archive";
import { DuelResult, findResult, lastSerial, RESULTS_KEPT, ResultMark, resultOf } from "./results";
import { composeWord, speaker } from "./speaker";
import { CHALLENGER, duelProgress, isDuelling, isInBattle, terms } from "./state";
import { Stance } from "./step";

/** A Recall is not looked into more often than this, and does not call the player more often than that. */
const LOOK_MILLIS: u32 = 5_000;
const OFFER_MILLIS: u32 = 240_000;

/** The unfinished duel whose peer was last met, until it is taken up. */
export let offeredSerial: u32 = 0;
/** A bit for each duel that has been offered since it was cut off, by its serial modulo 32. */
let offered: u32 = 0;
let offeredAt: u32 = 0;
let lookedAt: u32 = 0;
let observer: Task | null = null;

export function observeOffers(onOffer: Task): void {
  observer = onOffer;
}

export function forgetOffer(serial: u32): void {
  offered &= ~(1 << serial);
  offeredSerial = 0;
}

function offer(result: DuelResult, mayRepeat: bool): void {
  if (isDuelling() || (offered & (1 << result.serial) && !mayRepeat)) return;
  offered |= 1 << result.serial;
  offeredSerial = result.serial;
  offeredAt = clock();
  const onOffer = observer;
  if (onOffer) onOffer();
}

/** After its Hello. */
export function noticePeer(node: u32): void {
  const result = findResult(ResultMark.CanGoOn, node);
  const neighbour = findNeighbour(node);
  if (result && neighbour && !neighbour.playsOtherGeneration && !neighbour.isInDuel) offer(result, false);
}

function answered(): void {}

export function hearRecall(packet: Packet): void {
  const isForUs = packet.long() === ownNode;
  const session = packet.take(SESSION_ID_BYTES);
  if (!isForUs || !packet.isSound) return;
  stopRelay();
  if (millisUntil(lookedAt, LOOK_MILLIS) > 0) return;
  lookedAt = clock();
  if (isDuelling() && load<u64>(session) === terms.id) {
    if (isInBattle() && terms.side === CHALLENGER && !duelProgress.isConfirmed) speaker.sayPrefaceAgain();
    return;
  }
  for (let age: u32 = 0; age < RESULTS_KEPT; age++) {
    const result = resultOf(lastSerial - age);
    if (!result || result.peer !== packet.from) continue;
    const earlier = archivedTerms(result.serial);
    if (!earlier || earlier.id !== load<u64>(session)) continue;
    if (result.has(ResultMark.CanGoOn)) offer(result, millisUntil(offeredAt, OFFER_MILLIS) === 0);
    const progress = archivedProgress(result.serial);
    if (!progress || !earlier.isAgreed) return;
    composeWord(earlier, progress, Stance.None);
    sendPacket(BROADCAST, Priority.Needed, answered, packet.hops);
    return;
  }
}
