// When a conversation sends its packet, and sends it again. The packet is made from the state alone, so any one of them
// says all that the peer lacks, and one that still waits for the channel is replaced when the state moves on.
import { cancelWake, millisUntil, Task, wakeIn } from "../core/timers";
import { randomBelow } from "../mesh/chance";
import { channelUsePercent } from "../mesh/channel-use";
import { BROADCAST } from "../mesh/frame";
import { sendPacket } from "../mesh/mesh";
import { cancelSend, contentionMillis, Priority, relayDelayMillis } from "../mesh/outbox";
import { MOST_HOPS, radioSettings } from "../mesh/settings";
import { clock } from "../platform";

/** While it is a person that we wait for, we only make sure now and then that nothing was lost. */
const PROBE_MILLIS: u32 = 30_000;
export const BLOCKED_MILLIS: u32 = 3_000;
const THINKING_MILLIS: u32 = 500;
/** After this many tries the pause doubles, and packets go out with all the hops that the settings allow. */
const TRIES_IN_A_ROUND: u32 = 4;
const CROWDED_PERCENT: u32 = 25;

export function isCrowded(): bool {
  return channelUsePercent() >= CROWDED_PERCENT;
}

@unmanaged
export class Speaker {
  /** Writes the packet that is due, and says whether it may go out yet. */
  compose: () => bool;
  /** How long to wait before the packet is repeated, or 0 if no answer is awaited. */
  repeatMillis: () => u32;
  /** About how long the frames are that pass at present. */
  frameBytes: () => u32;
  // A task has no closure, so the conversation supplies three that call `say`, `speak` and `spoken` of its speaker.
  sayTask: Task;
  speakTask: Task;
  spokenTask: Task;

  private tries: u32;
  private prefacesSent: u32;
  private sentAt: u32;
  private peerHops: u32;
  private isDue: bool;
  /** A preface goes out before the state's packet, and is repeated only on request. */
  isPrefaceDue: bool;

  reset(hops: u32): void {
    this.isDue = false;
    this.isPrefaceDue = false;
    this.prefacesSent = 0;
    this.notePeerHops(hops, true);
    this.cancelRepeats();
  }

  /** The peer is sent no more hops than its last packet took, which spares the relays when it is close. */
  notePeerHops(hops: u32, isNews: bool): void {
    this.peerHops = min(isNews ? hops : max(hops, this.peerHops), radioSettings.hopLimit);
  }

  /** For when the state has moved on. */
  cancelRepeats(): void {
    this.tries = 0;
    cancelWake(this.sayTask);
  }

  /** What this state has to say has not been on the air even once. */
  get isHeldBack(): bool {
    return this.isDue && this.tries === 0;
  }

  say(): void {
    this.isDue = true;
    this.speak();
  }

  /** Takes back whatever was due. */
  hush(): void {
    this.isDue = false;
    this.speak();
  }

  sayPreface(): void {
    this.isPrefaceDue = true;
    this.speak();
  }

  /** The peer's packet shows that it has missed one of ours. */
  sayAgain(): void {
    this.isDue = true;
    this.speakUnhurried(this.tries);
  }

  sayPrefaceAgain(): void {
    this.isPrefaceDue = true;
    this.speakUnhurried(this.prefacesSent);
  }

  /** Sets the time at which our packet is repeated, if we are waiting for one. */
  expectAnswer(): void {
    const pause = this.repeatMillis();
    if (pause > 0) wakeIn(pause + randomBelow(pause / 4), this.sayTask);
  }

  /** The pause before a repeat, when the peer's device answers by itself. */
  get deviceMillis(): u32 {
    return this.answerMillis(this.tries);
  }

  /** The same, when its player must act first. */
  get playerMillis(): u32 {
    return max(this.deviceMillis, this.tries > 1 ? 2 * PROBE_MILLIS : PROBE_MILLIS);
  }

  /** Queues whatever is due, in place of what was. */
  speak(): void {
    cancelSend(this.spokenTask);
    if (!this.isDue && !this.isPrefaceDue) return;
    const hops = this.hopsAfter(this.isPrefaceDue ? this.prefacesSent : this.tries);
    if (!this.compose() || !sendPacket(BROADCAST, Priority.Needed, this.spokenTask, hops))
      wakeIn(BLOCKED_MILLIS, this.speakTask);
  }

  spoken(): void {
    this.sentAt = clock();
    if (this.isPrefaceDue) {
      this.isPrefaceDue = false;
      this.prefacesSent++;
      this.speak();
      return;
    }
    this.isDue = false;
    this.tries++;
    this.expectAnswer();
  }

  /** On a crowded channel a loss is more likely a collision than distance, and relays would only add to the crowd. */
  private hopsAfter(failed: u32): u32 {
    const mayFlood = !isCrowded() || failed % (2 * TRIES_IN_A_ROUND) === 0;
    return failed >= TRIES_IN_A_ROUND && mayFlood ? MOST_HOPS : this.peerHops;
  }

  /** How long a device's answer may take, doubled for each round of tries that has failed. */
  private answerMillis(failed: u32): u32 {
    const airtime = radioSettings.preset.airtimeMillis(this.frameBytes());
    const roundTrip =
      2 * (airtime + contentionMillis()) + THINKING_MILLIS + this.peerHops * (relayDelayMillis() + 2 * airtime);
    return max(min(roundTrip << min<u32>(failed / TRIES_IN_A_ROUND, 5), PROBE_MILLIS), roundTrip);
  }

  /** The peer's packet may have crossed ours, and one that is replayed must not keep us talking. */
  private speakUnhurried(failed: u32): void {
    wakeIn(millisUntil(this.sentAt, this.answerMillis(failed) / 3), this.speakTask);
  }
}
