// How the last few duels ended, and the totals of all. docs/formats.md has the file's layout.

import { PARTY_LIMIT } from "../../battle/member";
import { Shorts } from "../../core/arrays";
import { TEXT_HEADER, Text } from "../../core/text";
import { FileName, Word } from "../../generated/wording";
import { LONGEST_NODE_NAME } from "../../mesh/settings";
import { fileRead, fileSync, fileWrite } from "../../platform";
import { checkOf } from "../../session/hash";

export const enum DuelOutcome {
  Won,
  Lost,
  Drawn,
  /** The peer stopped playing. Its own device may say the same of us. */
  WonByTimeOut,
  Void,
}
export const OUTCOME_COUNT: u32 = 5;

/** From `Forfeit` to `Silence`, also the reason in a Stop packet. From `Declined` on, also that in a Decline. */
export const enum Cause {
  /** The battle came to its own end. */
  Played,
  Forfeit,
  Mismatch,
  /** An opening that breaks its commitment, or an illegal action. */
  Foul,
  Refused,
  Silence,
  /** The peer stopped after it had been sent our action, and before it showed its own. */
  Withheld,
  Unopened,
  Unanswered,
  Withdrawn,
  Declined,
  Busy,
  Incompatible,
}
const CAUSE_COUNT: u32 = 13;

export const enum Who {
  Nobody,
  We,
  Peer,
}

/** So many fit in 512 bytes, which a small board stores without taking a flash page. */
export const RESULTS_KEPT: u32 = 7;
const FORMAT: u8 = 1;
const LONGEST_PATH: u32 = 32;

@unmanaged
export class DuelResult {
  check: u32;
  serial: u32;
  peer: u32;
  format: u8;
  outcome: u8;
  cause: u8;
  /** The `Who` that ended it. */
  caller: u8;
  /** The `Who` that the other was waiting for. */
  debtor: u8;
  ownPartySize: u8;
  peerPartySize: u8;
  padding: u8;
  turns: u16;

  static at(place: u32): DuelResult {
    return changetype<DuelResult>(RESULTS + place * RESULT_BYTES);
  }

  /** By `DuelOutcome`, of all duels up to this one. */
  get totals(): Shorts {
    return changetype<Shorts>(changetype<usize>(this) + offsetof<DuelResult>());
  }

  /** The HP left of our six, then of the peer's. */
  get hp(): Shorts {
    return changetype<Shorts>(changetype<usize>(this.totals) + 2 * OUTCOME_COUNT);
  }

  get peerName(): Text {
    return Text.over(changetype<usize>(this.hp) + 4 * PARTY_LIMIT, LONGEST_NODE_NAME);
  }

  get isWhole(): bool {
    if (this.format !== FORMAT || this.check !== checkOf(changetype<usize>(this), RESULT_BYTES)) return false;
    const isKnown = this.outcome < OUTCOME_COUNT && this.cause < CAUSE_COUNT && this.debtor <= <u8>Who.Peer;
    return (
      isKnown && max(this.ownPartySize, this.peerPartySize) <= PARTY_LIMIT && this.peerName.length <= LONGEST_NODE_NAME
    );
  }

  clear(): DuelResult {
    memory.fill(changetype<usize>(this), 0, RESULT_BYTES);
    return this;
  }
}

const RESULT_BYTES: u32 =
  offsetof<DuelResult>() + 2 * OUTCOME_COUNT + 4 * PARTY_LIMIT + TEXT_HEADER + LONGEST_NODE_NAME;
if (RESULT_BYTES !== 68) ERROR("A format depends on this size");
const RESULTS: usize = memory.data(RESULTS_KEPT * RESULT_BYTES, 4);
const path = Text.over(memory.data(TEXT_HEADER + LONGEST_PATH), LONGEST_PATH);

/** How the last duel or challenge since the start ended. */
export const ending: DuelResult = changetype<DuelResult>(memory.data(RESULT_BYTES, 4));
export let lastSerial: u32 = 0;

/** A path of data/wording/duel.ts. It is good until the next call. */
export function pathOf(word: Word, serial: u32 = 0): Text {
  return path.clear().say(word, serial);
}

function placeOf(serial: u32): u32 {
  return (serial - 1) % RESULTS_KEPT;
}

export function resultOf(serial: u32): DuelResult | null {
  const result = DuelResult.at(placeOf(serial));
  return serial > 0 && result.serial === serial ? result : null;
}

export function loadResults(): void {
  fileRead(pathOf(FileName.DuelResultsPath).start, path.length, 0, RESULTS, RESULTS_KEPT * RESULT_BYTES);
  for (let place: u32 = 0; place < RESULTS_KEPT; place++) {
    const result = DuelResult.at(place);
    if (result.isWhole && placeOf(result.serial) === place) lastSerial = max(lastSerial, result.serial);
    else result.clear();
  }
}

/** Keeps `ending` as the next duel's result, in place of the oldest. The others are written again unchanged. */
export function storeEnding(): void {
  const before = resultOf(lastSerial);
  if (before) memory.copy(changetype<usize>(ending.totals), changetype<usize>(before.totals), 2 * OUTCOME_COUNT);
  ending.totals[ending.outcome] = min<u32>(ending.totals[ending.outcome] + 1, 0xffff);
  ending.serial = ++lastSerial;
  ending.format = FORMAT;
  ending.check = checkOf(changetype<usize>(ending), RESULT_BYTES);
  memory.copy(changetype<usize>(DuelResult.at(placeOf(lastSerial))), changetype<usize>(ending), RESULT_BYTES);
  fileWrite(pathOf(FileName.DuelResultsPath).start, path.length, 0, RESULTS, RESULTS_KEPT * RESULT_BYTES);
  fileSync();
}
