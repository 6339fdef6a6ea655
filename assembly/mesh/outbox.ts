// Frames that wait for the channel, and Meshtastic's listen-before-talk.
import { boardHas } from "../core/board";
import { cancelWake, millisUntil, Task, wakeIn } from "../core/timers";
import { clock, Feature, radioSend, SendResult } from "../platform";
import { randomBelow } from "./chance";
import { channelUsePercent, countChannelUse } from "./channel-use";
import { dutyUsedPercent, reserveAirtime, spendAirtime } from "./duty-cycle";
import { Frame, LONGEST_FRAME } from "./frame";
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

@unmanaged
export class Outgoing {
  due: u32;
  onSent: Task | null;
  /** A `Priority`, or 0 for a free place. */
  priority: u8;
  length: u8;
  /** Of the frame to relay. */
  snr: i16;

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

/** The longest that a frame of our own now waits for a free channel. */
export function contentionMillis(): u32 {
  return windowSlots(channelUsePercent(), 100) * radioSettings.preset.slotMillis;
}

/** The longest that a relay holds a frame. */
export function relayDelayMillis(): u32 {
  return (ROUTERS_SLOTS + (1 << WIDEST_WINDOW)) * radioSettings.preset.slotMillis;
}

/** A relay that heard the frame faintly is far from its sender, and so goes first. */
function drawWait(outgoing: Outgoing): u32 {
  const slot = radioSettings.preset.slotMillis;
  if (outgoing.priority !== Priority.Relay) return randomBelow(contentionMillis() / slot) * slot;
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
  if (next) wakeIn(max<i32>(next.due - clock(), 0), transmit);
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

/** Somebody else has relayed this frame, so we need not. */
export function cancelRelay(heard: Frame): void {
  for (let index: u32 = 0; index < PLACES; index++) {
    const outgoing = Outgoing.at(index);
    const isSame = outgoing.frame.from === heard.from && outgoing.frame.id === heard.id;
    if (isSame && outgoing.priority === Priority.Relay) release(outgoing);
  }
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
