// The one duel that this device is in, or was last in. docs/formats.md describes each state.
import { Task } from "../../core/timers";
import { BattleOwner, claimBattle, releaseBattle } from "../../rules/owner";
import { GENERATION } from "../../rules/party";
import { PROPOSER, SESSION_RECORD_BYTES, Session } from "../../session/session";
import { PROTOCOL_VERSION } from "../packets";
import { announceDuelling } from "../presence";
import { DUEL_PARTY_BYTES, Party } from "./party";
import { Rules } from "./rules";
import { OPENING_BYTES, Opening } from "./step";

export const enum DuelState {
  Idle,
  Over,
  Challenging,
  Accepted,
  Resuming,
  Showing,
  Choosing,
  Committed,
  Opened,
  Waiting,
}

export const CHALLENGER: u32 = PROPOSER;

/** What is settled before the first turn. Each side's offer is its party. */
@unmanaged
export class Terms extends Session {
  levelsAndClauses: u8;
  turnSeconds: u8;
  turnLimit: u8;
  /** As the challenge gave it. */
  challengerPartySize: u8;

  get rules(): Rules {
    return changetype<Rules>(this.proposal);
  }

  /** Of terms that were read from the card. */
  get isPlayable(): bool {
    return this.protocol === PROTOCOL_VERSION && max(this.party(0).length, this.party(1).length) < DUEL_PARTY_BYTES;
  }

  party(side: u32): Party {
    return changetype<Party>(changetype<usize>(this) + SESSION_RECORD_BYTES + side * DUEL_PARTY_BYTES);
  }
}

export const TERMS_BYTES: u32 = SESSION_RECORD_BYTES + 2 * DUEL_PARTY_BYTES;
if (TERMS_BYTES !== (GENERATION === 1 ? 432 : 456)) ERROR("A format depends on this size");

/** Our openings of this step and the two before it are kept, since the peer may lack two. */
const OPENINGS_KEPT: u32 = 3;

/** How far the duel has come: all that is needed to answer the peer once it is over. */
@unmanaged
export class DuelProgress {
  check: u32;
  /** Steps played, which is the number of the one under way. */
  step: u32;
  /** The peer has come at least this far. */
  peerStep: u32;
  /** The `Cause` that we give the peer for stopping, or 0. */
  stop: u8;
  /** The peer has shown that it has the key. */
  isConfirmed: bool;

  get isSound(): bool {
    return this.peerStep >= this.step || this.step - this.peerStep < OPENINGS_KEPT;
  }

  opening(step: u32): Opening {
    const offset = offsetof<DuelProgress>() + (step % OPENINGS_KEPT) * OPENING_BYTES;
    return changetype<Opening>(changetype<usize>(this) + offset);
  }
}

export const DUEL_PROGRESS_BYTES: u32 = offsetof<DuelProgress>() + OPENINGS_KEPT * OPENING_BYTES;
if (DUEL_PROGRESS_BYTES !== 41) ERROR("A format depends on this size");

export const terms: Terms = changetype<Terms>(memory.data(TERMS_BYTES, 8));
export const duelProgress: DuelProgress = changetype<DuelProgress>(memory.data(DUEL_PROGRESS_BYTES, 4));

export let duelState: DuelState = DuelState.Idle;
/** The duel was taken up from its transcript, and the peer has not been heard in it since. */
export let isRejoining: bool = false;
let observer: Task | null = null;

/** `onChange` runs on entering each state. It must not call back into the duel before it returns. */
export function observeDuel(onChange: Task): void {
  observer = onChange;
}

export function enter(state: DuelState): void {
  duelState = state;
  if (isDuelling()) claimBattle(BattleOwner.Duel);
  else releaseBattle(BattleOwner.Duel);
  announceDuelling(isDuelling());
  const onChange = observer;
  if (onChange) onChange();
}

export function setRejoining(on: bool): void {
  isRejoining = on;
}

/** While this holds, the battle's state is the duel's. */
export function isDuelling(): bool {
  return duelState > DuelState.Over;
}

export function isInBattle(): bool {
  return duelState >= DuelState.Showing;
}

export function isWaitingForPeer(): bool {
  return duelState >= DuelState.Committed || duelState === DuelState.Accepted;
}

export function clearDuel(): void {
  isRejoining = false;
  memory.fill(changetype<usize>(terms), 0, TERMS_BYTES);
  memory.fill(changetype<usize>(duelProgress), 0, DUEL_PROGRESS_BYTES);
}
