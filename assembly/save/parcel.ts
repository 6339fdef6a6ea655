// A creature on its way between two saves, and why one may not go. docs/formats.md has the layout.

import { Text } from "../core/text";
import { LONGEST_NAME } from "../gen1/save/layout";
import { Word } from "../generated/wording";
import { explainHold } from "./holds";
import { LONGEST_LETTER } from "./roster";

/** That of the generation with the longest. */
const RECORD_ROOM: u32 = 48;

/** Followed by the record, the two names and, if it holds mail, the letter. */
@unmanaged
export class Parcel {
  /** Of all after it. */
  length: u8;
  /** Whose record it holds. */
  generation: u8;
  isJapanese: u8;
  isEgg: u8;

  get record(): usize {
    return changetype<usize>(this) + offsetof<Parcel>();
  }

  get trainerName(): usize {
    return this.record + RECORD_ROOM;
  }

  get nickname(): usize {
    return this.trainerName + LONGEST_NAME;
  }

  get letter(): usize {
    return this.nickname + LONGEST_NAME;
  }

  get hasLetter(): bool {
    return this.length > BARE_PARCEL_LENGTH;
  }
}

export const BARE_PARCEL_LENGTH: u32 = offsetof<Parcel>() - 1 + RECORD_ROOM + 2 * LONGEST_NAME;
export const PARCEL_BYTES: u32 = 1 + BARE_PARCEL_LENGTH + LONGEST_LETTER;
if (PARCEL_BYTES !== 121) ERROR("A format depends on this size");

let reason: Word = Word.None;
let subject: u32 = 0;
let factor: u32 = 0;

/** Returns false. `Word.None` stands for the story's last hold. */
export function refuseTrade(word: Word, species: u32 = 0, detail: u32 = 0): bool {
  reason = word;
  subject = species;
  factor = detail;
  return false;
}

export function refuseAsImpossible(species: u32, flaw: Word): bool {
  return refuseTrade(Word.TradeImpossible, species, flaw);
}

/** Appends the reason that was last given. */
export function explainTradeRefusal(into: Text): Text {
  return reason === Word.None ? explainHold(into) : into.say(reason, subject, factor);
}
