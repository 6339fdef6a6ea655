// One step of a duel, as players and spectators alike play it: a turn, or the sending in of replacements.
import { Action, Owed } from "../../battle/action";
import { Refusal } from "../../battle/refusal";
import { Packet } from "../../mesh/mesh";
import { INTERRUPTS_TURNS } from "../../rules/party";
import { reseed, STATE, STATE_BYTES } from "../../rules/state";
import { owedBy, playTurn } from "../../rules/turn";
import { addToHash, beginHash, endHash } from "../../session/hash";
import { TAG_BYTES } from "../../session/keys";
import { KEY_BYTES } from "../../session/session";
import { PacketType } from "../packets";

export const NONCE_BYTES: u32 = 8;
export const COMMITMENT_BYTES: u32 = 12;
export const STATE_HASH_BYTES: u32 = 3;
export const OPENING_BYTES: u32 = 1 + NONCE_BYTES;
if (OPENING_BYTES !== 9) ERROR("A format depends on this size");

/** The purposes of a duel's own hashes. */
const enum StepHash {
  Commitment = 6,
  Dice,
  State,
}

/** An action and its nonce, as on the air. */
@unmanaged
export class Opening {
  action: u8;

  get nonce(): usize {
    return changetype<usize>(this) + 1;
  }

  copyFrom(other: Opening): void {
    memory.copy(changetype<usize>(this), changetype<usize>(other), OPENING_BYTES);
  }
}

/** What a Play packet says of its sender's own step. */
export const enum Stance {
  None,
  Commitment,
  Opening,
}

const STANCE_SHIFT: u32 = 2;
const MOST_PAST: u32 = 2;

export function playType(past: u32, stance: Stance): u32 {
  return PacketType.Play | (stance << STANCE_SHIFT) | past;
}

/** A Play packet, taken apart. */
@unmanaged
export class Play {
  /** The sender's. */
  step: u32;
  /** How many openings it brings of the steps just before. */
  past: u32;
  stance: Stance;

  private get parts(): usize {
    return changetype<usize>(this) + offsetof<Play>();
  }

  /** The packet has only the step's low byte, which stands for the step closest to `near`. */
  read(packet: Packet, near: u32): bool {
    this.past = packet.type & 3;
    this.stance = (packet.type >> STANCE_SHIFT) & 3;
    this.step = near + <i8>(packet.byte() - near);
    if (this.past > MOST_PAST || this.stance > Stance.Opening || <i32>this.openingsStart < 0) return false;
    const commitmentBytes = this.stance === Stance.Commitment ? COMMITMENT_BYTES + STATE_HASH_BYTES : 0;
    packet.copy(this.parts, (this.openingsEnd - this.openingsStart) * OPENING_BYTES + commitmentBytes);
    packet.take(TAG_BYTES);
    return packet.isSound;
  }

  /** Its openings are those of the steps from here up to `openingsEnd`. */
  get openingsStart(): u32 {
    return this.step - this.past;
  }

  get openingsEnd(): u32 {
    return this.step + <u32>(this.stance === Stance.Opening);
  }

  opening(step: u32): Opening {
    return changetype<Opening>(this.parts + (step - this.openingsStart) * OPENING_BYTES);
  }

  /** The state's hash follows it. */
  get commitment(): usize {
    return this.parts + this.past * OPENING_BYTES;
  }
}

export const PLAY_BYTES: u32 = offsetof<Play>() + MOST_PAST * OPENING_BYTES + COMMITMENT_BYTES + STATE_HASH_BYTES;
/** For the packet at hand. */
export const heardPlay: Play = changetype<Play>(memory.data(PLAY_BYTES, 4));

const STATE_DIGEST_BYTES: u32 = 16;
/** Of the battle's state, as of the last `digestState`. */
export const STATE_DIGEST: usize = memory.data(STATE_DIGEST_BYTES);

export function digestState(): void {
  beginHash(StepHash.State);
  addToHash(STATE, <u32>STATE_BYTES);
  memory.copy(STATE_DIGEST, endHash(), STATE_DIGEST_BYTES);
}

/** It takes in the state, so that nobody can start on a search for two openings before the step begins. */
export function commitmentOf(key: usize, side: u32, step: u32, opening: Opening): usize {
  beginHash(StepHash.Commitment, side, step);
  addToHash(key, KEY_BYTES);
  addToHash(STATE_DIGEST, STATE_DIGEST_BYTES);
  addToHash(changetype<usize>(opening), OPENING_BYTES);
  return endHash();
}

export function isOurState(hash: usize): bool {
  return memory.compare(hash, STATE_DIGEST, STATE_HASH_BYTES) === 0;
}

/**
 * Only the other side chooses and no dice can follow, so this one sends nothing. Where a turn goes on after a lone
 * replacement, the side that waits commits to a pass instead, or the chooser would know the dice or pick them.
 */
export function passes(side: u32): bool {
  return !INTERRUPTS_TURNS && owedBy(side) === Owed.Nothing;
}

/** False for an illegal action. The nonce of a side that opens alone is not used. */
export function playDuelStep(first: Opening, second: Opening): bool {
  const firstPasses = passes(0);
  const secondPasses = passes(1);
  if (!firstPasses && !secondPasses) {
    beginHash(StepHash.Dice);
    addToHash(first.nonce, NONCE_BYTES);
    addToHash(second.nonce, NONCE_BYTES);
    reseed(load<u32>(endHash()));
  }
  const refusal = playTurn(firstPasses ? Action.Pass : first.action, secondPasses ? Action.Pass : second.action);
  digestState();
  return refusal === Refusal.None;
}
