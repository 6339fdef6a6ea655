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
  /** What release 0.1.0 made of a silence. It is no longer given. */
  WonByTimeOut,
  Void,
  /** Cut off before the battle had a winner. The totals count it as `Void`. */
  Unfinished,
}
export const TOTAL_COUNT: u32 = 5;

/** From `Forfeit` to `Silence`, also the reason in a Stop packet. From `Unanswered` on, also that in a Decline. */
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
  NoAirtime,
}

export const enum ResultMark {
  /** Its transcript is still open. */
  CanGoOn = 1,
  /** It has been taken up again, and goes on after a restart. */
  UnderWay = 2,
  /** A turn timer ran out once too often. */
  OutOfTime = 4,
}

export const enum Who {
  Nobody,
  We,
  Peer,
}

/** So many fit in 512 bytes, which a small board stores without taking a flash page. */
export const RESULTS_KEPT: u32 = 7;
const FORMAT: u8 = 1;
const LONGEST_PATH: u32 = 36;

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
  /** Bits of `ResultMark`. */
  marks: u8;
  turns: u16;

  static at(place: u32): DuelResult {
    return changetype<DuelResult>(RESULTS + place * RESULT_BYTES);
  }

  /** By `DuelOutcome`, of all duels. Only those of the latest result are kept up to date. */
  get totals(): Shorts {
    return changetype<Shorts>(changetype<usize>(this) + offsetof<DuelResult>());
  }

  /** The HP left of our six, then of the peer's. */
  get hp(): Shorts {
    return changetype<Shorts>(changetype<usize>(this.totals) + 2 * TOTAL_COUNT);
  }

  get peerName(): Text {
    return Text.over(changetype<usize>(this.hp) + 4 * PARTY_LIMIT, LONGEST_NODE_NAME);
  }

  get isWhole(): bool {
    if (this.format !== FORMAT || this.check !== checkOf(changetype<usize>(this), RESULT_BYTES)) return false;
    const isKnown =
      this.outcome <= <u8>DuelOutcome.Unfinished && this.cause <= <u8>Cause.NoAirtime && this.debtor <= <u8>Who.Peer;
    return (
      isKnown && max(this.ownPartySize, this.peerPartySize) <= PARTY_LIMIT && this.peerName.length <= LONGEST_NODE_NAME
    );
  }

  has(mark: ResultMark): bool {
    return (this.marks & mark) !== 0;
  }

  clear(): DuelResult {
    memory.fill(changetype<usize>(this), 0, RESULT_BYTES);
    return this;
  }
}

const RESULT_BYTES: u32 = offsetof<DuelResult>() + 2 * TOTAL_COUNT + 4 * PARTY_LIMIT + TEXT_HEADER + LONGEST_NODE_NAME;
if (RESULT_BYTES !== 68) ERROR("A format depends on this size");
const RESULTS: usize = memory.data(RESULTS_KEPT * RESULT_BYTES, 4);
const path = Text.over(memory.data(TEXT_HEADER + LONGEST_PATH), LONGEST_PATH);

/** How the last duel or challenge since the start ended. */
export const ending: DuelResult = changetype<DuelResult>(memory.data(RESULT_BYTES, 4));
export let lastSerial: u32 = 0;

/** A path of data/tables/file-names.ts. It is good until the next call. */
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

/** The latest that has a mark, among the duels with `peer` or, for 0, with anybody. */
export function findResult(mark: ResultMark, peer: u32): DuelResult | null {
  for (let age: u32 = 0; age < RESULTS_KEPT; age++) {
    const result = resultOf(lastSerial - age);
    if (result && result.has(mark) && (peer === 0 || result.peer === peer)) return result;
  }
  return null;
}

function seal(result: DuelResult): void {
  result.check = checkOf(changetype<usize>(result), RESULT_BYTES);
}

/** After a change to one of the kept. The others are written again unchanged. */
export function storeResult(result: DuelResult): void {
  seal(result);
  fileWrite(pathOf(FileName.DuelResultsPath).start, path.length, 0, RESULTS, RESULTS_KEPT * RESULT_BYTES);
  fileSync();
}

/** Keeps `ending` in place of the oldest result or, if the duel was taken up again, of its own. */
export function storeEnding(serial: u32): void {
  const before = resultOf(lastSerial);
  const totals = ending.totals;
  const total = min<u32>(ending.outcome, DuelOutcome.Void);
  if (before) memory.copy(changetype<usize>(totals), changetype<usize>(before.totals), 2 * TOTAL_COUNT);
  if (serial <= lastSerial) totals[DuelOutcome.Void] = max<u32>(totals[DuelOutcome.Void], 1) - 1;
  totals[total] = min<u32>(totals[total] + 1, 0xffff);
  if (before && serial < lastSerial) {
    memory.copy(changetype<usize>(before.totals), changetype<usize>(totals), 2 * TOTAL_COUNT);
    seal(before);
  }
  lastSerial = max(lastSerial, serial);
  ending.serial = serial;
  ending.format = FORMAT;
  const kept = DuelResult.at(placeOf(serial));
  memory.copy(changetype<usize>(kept), changetype<usize>(ending), RESULT_BYTES);
  storeResult(kept);
}
