// Frames that wait for the channel, and Meshtastic's listen-before-talk.
import { boardHas } from "../core/board";
import { cancelWake, millisUntil, Task, wakeIn } from "../core/timers";
import { clock, Feature, radioSend, SendResult } from "../platform";
import { randomBelow } from "./chance";
import { channelUsePercent, countChannelUse } from "./channel-use";
import { dutyUsedPercent, reserveAirtime, spendAirtime } from "./duty-cycle";
import { FRAME_HEADER_BYTES, Frame, LONGEST_FRAME } from "./frame";
import { radioSettings } from "./settings";

export const enum Priority {
  /** Somebody is waiting for it. It waits out the duty cycle. */
  Needed = 1,
  /** Beacons and replies to strangers: dropped when the channel is busy or half of the duty cycle is spent. */
  Routine,
  /** As `Routine`, after a longer wait. */
  Relay,
}

const PLACES: u32 = 5;
const BUSY_PERCENT: u32 = 40;
const SPARE_DUTY_PERCENT: u32 = 50;
const DUTY_RETRY_MILLIS: u32 = 20_000;

// A wait is below 2^window slots.
const NARROWEST_WINDOW: u32 = 3;
const WIDEST_WINDOW: u32 = 8;
const WEAKEST_SNR: i32 = -20;
const STRONGEST_SNR: i32 = 10;
/** Routers relay within this many slots, and everybody else after them. */
const ROUTERS_SLOTS: u32 = 2 * WIDEST_WINDOW;
const SIGNATURE_BYTES: u32 = 66;
/** What a stock node allows the other end for thinking. */
const PROCESSING_MILLIS: u32 = 4500;

@unmanaged
export class Outgoing {
  due: u32;
  onSent: Task | null;
  /** A `Priority`, or 0 for a free place. */
  priority: u8;
  length: u8;
  /** Of the frame to relay. */
  snr: i8;
  /** The frame to relay named us as its next hop. */
  wasAskedOfUs: bool;

  @inline
  static at(index: u32): Outgoing {
    return changetype<Outgoing>(OUTBOX + index * OUTGOING_BYTES);
  }

  get frame(): Frame {
    return changetype<Frame>(changetype<usize>(this) + offsetof<Outgoing>());
  }
}

const OUTGOING_BYTES: u32 = offsetof<Outgoing>() + LONGEST_FRAME + 1;
export const OUTBOX_BYTES: u32 = PLACES * OUTGOING_BYTES;
/** Until the radio starts it may be borrowed, and given back zeroed. */
export const OUTBOX: usize = memory.data(OUTBOX_BYTES, 4);

let lastSentAt: u32 = 0;
/** Our last frame's airtime, and then a pause in which its answer can begin. */
let restMillis: u32 = 0;
let isListeningOnly: bool = false;
let isPaused: bool = false;
let areSignaturesAbout: bool = false;
let hasSentNeeded: bool = false;
let neededSentAt: u32 = 0;

/** While the radio is away, all that waits goes on waiting. */
export function pauseOutbox(on: bool): void {
  isPaused = on;
  schedule();
}

/** Meshtastic 2.8 signs the broadcasts that it is given, so they take longer than their own bytes would. */
export function expectSignatures(on: bool): void {
  areSignaturesAbout = on;
}

function signatureMillis(): u32 {
  const preset = radioSettings.preset;
  const signed = preset.airtimeMillis(FRAME_HEADER_BYTES + SIGNATURE_BYTES);
  return areSignaturesAbout ? signed - preset.airtimeMillis(FRAME_HEADER_BYTES) : 0;
}

/** Since the last frame that somebody was waiting for. */
export function millisSinceNeeded(): u32 {
  return hasSentNeeded ? clock() - neededSentAt : u32.MAX_VALUE;
}

/** Drops all that is not `Needed`. */
export function listenOnly(on: bool): void {
  isListeningOnly = on;
}

function hasAirtimeToSpare(): bool {
  return !isListeningOnly && channelUsePercent() < BUSY_PERCENT && dutyUsedPercent() < SPARE_DUTY_PERCENT;
}

function windowSlots(share: u32, whole: u32): u32 {
  return 1 << (NARROWEST_WINDOW + ((WIDEST_WINDOW - NARROWEST_WINDOW) * share) / whole);
}

/** The most that a frame now takes beyond its own airtime: the wait for a free channel, and any signature. */
export function contentionMillis(): u32 {
  return windowSlots(channelUsePercent(), 100) * radioSettings.preset.slotMillis + signatureMillis();
}

/** How long a stock node waits for an acknowledgement before it repeats a frame. */
export function repeatMillis(frameBytes: u32): u32 {
  const preset = radioSettings.preset;
  const relaying = (ROUTERS_SLOTS + windowSlots(1, 2)) * preset.slotMillis;
  return 2 * preset.airtimeMillis(frameBytes) + contentionMillis() + relaying + PROCESSING_MILLIS;
}

/** The longest that a relay holds a frame. */
export function relayDelayMillis(): u32 {
  return (ROUTERS_SLOTS + (1 << WIDEST_WINDOW)) * radioSettings.preset.slotMillis + 2 * signatureMillis();
}

/** A relay that heard the frame faintly is far from its sender, and so goes first. */
function drawWait(outgoing: Outgoing): u32 {
  const slot = radioSettings.preset.slotMillis;
  if (outgoing.priority !== Priority.Relay) return randomBelow(windowSlots(channelUsePercent(), 100)) * slot;
  const strength = min(max<i32>(outgoing.snr, WEAKEST_SNR), STRONGEST_SNR) - WEAKEST_SNR;
  return (ROUTERS_SLOTS + randomBelow(windowSlots(strength, STRONGEST_SNR - WEAKEST_SNR))) * slot;
}

function restLeft(): u32 {
  return millisUntil(lastSentAt, restMillis);
}

function earliest(): Outgoing | null {
  let best: Outgoing | null = null;
  for (let index: u32 = 0; index < PLACES; index++) {
    const outgoing = Outgoing.at(index);
    if (outgoing.priority !== 0 && (!best || <i32>(outgoing.due - best.due) < 0)) best = outgoing;
  }
  return best;
}

function schedule(): void {
  const next = earliest();
  if (next && !isPaused) wakeIn(max<i32>(next.due - clock(), 0), transmit);
  else cancelWake(transmit);
}

function postpone(outgoing: Outgoing, millis: u32): void {
  outgoing.due = clock() + millis + drawWait(outgoing);
  schedule();
}

function release(outgoing: Outgoing): void {
  outgoing.priority = 0;
  schedule();
}

function transmit(): void {
  const outgoing = changetype<Outgoing>(earliest());
  const airtime = radioSettings.preset.airtimeMillis(outgoing.length);
  const keepsDutyCycle = !boardHas(Feature.StockNode);
  if (outgoing.priority !== Priority.Needed && !hasAirtimeToSpare()) release(outgoing);
  else if (restLeft() > 0) postpone(outgoing, restLeft());
  else if (keepsDutyCycle && !reserveAirtime(airtime)) postpone(outgoing, DUTY_RETRY_MILLIS);
  else if (radioSend(changetype<usize>(outgoing.frame), outgoing.length) === SendResult.Busy) {
    postpone(outgoing, radioSettings.preset.slotMillis);
  } else {
    // A frame that the radio failed to send counts as lost on the way.
    if (keepsDutyCycle) spendAirtime(airtime);
    countChannelUse(airtime);
    lastSentAt = clock();
    restMillis = airtime + contentionMillis();
    if (outgoing.priority === Priority.Needed) {
      hasSentNeeded = true;
      neededSentAt = lastSentAt;
    }
    release(outgoing);
    const onSent = outgoing.onSent;
    if (onSent) onSent();
  }
}

/** A free place, to be filled and given to `enqueue`. Each lower priority leaves one more free for the higher ones. */
export function freeOutgoing(priority: Priority): Outgoing | null {
  let found: Outgoing | null = null;
  let free: u32 = 0;
  for (let index: u32 = 0; index < PLACES; index++) {
    if (Outgoing.at(index).priority !== 0) continue;
    found = Outgoing.at(index);
    free++;
  }
  return free >= <u32>priority ? found : null;
}

export function enqueue(outgoing: Outgoing, priority: Priority, onSent: Task | null): void {
  outgoing.priority = <u8>priority;
  outgoing.onSent = onSent;
  postpone(outgoing, restLeft());
}

/** Takes back the frame that would run `onSent`, if it has not gone yet. */
export function cancelSend(onSent: Task): void {
  for (let index: u32 = 0; index < PLACES; index++) {
    if (Outgoing.at(index).onSent === onSent) release(Outgoing.at(index));
  }
}

/** Lets a frame that would run `onSent` go without doing so. */
export function detachSend(onSent: Task): void {
  for (let index: u32 = 0; index < PLACES; index++) {
    if (Outgoing.at(index).onSent === onSent) Outgoing.at(index).onSent = null;
  }
}

export function waitingRelay(from: u32, id: u32): Outgoing | null {
  for (let index: u32 = 0; index < PLACES; index++) {
    const outgoing = Outgoing.at(index);
    if (outgoing.priority === Priority.Relay && outgoing.frame.from === from && outgoing.frame.id === id)
      return outgoing;
  }
  return null;
}

export function cancelRelay(from: u32, id: u32): void {
  const outgoing = waitingRelay(from, id);
  if (outgoing) release(outgoing);
}

/** Treats all that waits as sent and lost. */
export function emptyOutbox(): void {
  for (let index: u32 = 0; index < PLACES; index++) {
    const outgoing = Outgoing.at(index);
    if (outgoing.priority === 0) continue;
    release(outgoing);
    const onSent = outgoing.onSent;
    if (onSent) onSent();
  }
}
