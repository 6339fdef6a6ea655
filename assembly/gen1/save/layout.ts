// Where things lie in the first 32 KiB of a save. data/gen1/tables/save-layouts.ts has the offsets.
import { INTERNATIONAL_FIELDS, JAPANESE_FIELDS, LayoutFields } from "../../generated/save-layouts";

export const SAVE_GENERATION: u32 = 1;
/** The main block, which starts with the player's name. */
export const MAIN: u32 = 0x2598;
export const BAG_SLOTS: u32 = 20;
export const LONGEST_NAME: u32 = 11;
export const PARTY_RECORD_BYTES: u32 = 44;
export const BOX_RECORD_BYTES: u32 = 33;

/** The most that either layout needs for each part. */
export const HEAD_BYTES: u32 = 112;
export const PARTY_BYTES: u32 = 404;
export const BOX_BYTES: u32 = 0x566;

/** In the byte at `Layout.boxChoice`, above the current box's number. */
export const BOXES_INITIALISED: u32 = 0x80;

export const DEX_BYTES: u32 = 19;
export const HAS_EGGS_AND_MAIL: bool = false;

/** Where a record holds what. */
export const enum RecordField {
  Hp = 0x01,
  BoxLevel = 0x03,
  Status = 0x04,
  Types = 0x05,
  CatchRate = 0x07,
  Moves = 0x08,
  TrainerId = 0x0c,
  Exp = 0x0e,
  StatExp = 0x11,
  Dvs = 0x1b,
  Pp = 0x1d,
  Level = 0x21,
  Stats = 0x22,
}

const FIRST_HALF: u32 = 0x4000;
const HALF_STRIDE: u32 = 0x2000;

@unmanaged
export class Layout extends LayoutFields {
  /** From the player's name to the trainer id. */
  get headBytes(): u32 {
    return this.trainerId + 2 - MAIN;
  }

  get name(): u32 {
    return MAIN;
  }

  get boxesInHalf(): u32 {
    return this.boxCount >> 1;
  }

  storedBox(box: u32): u32 {
    return FIRST_HALF + (box / this.boxesInHalf) * HALF_STRIDE + (box % this.boxesInHalf) * this.boxBytes;
  }

  /** Only the international layout follows a half's checksum with one for each box. */
  get hasBoxChecksums(): bool {
    return this === INTERNATIONAL;
  }
}

export const INTERNATIONAL: Layout = changetype<Layout>(INTERNATIONAL_FIELDS);
export const JAPANESE: Layout = changetype<Layout>(JAPANESE_FIELDS);
/** That of a starter party. */
export const OWN_LAYOUT: Layout = INTERNATIONAL;

export function isJapanese(layout: Layout): bool {
  return layout === JAPANESE;
}

export function isPartyOffset(offset: u32): bool {
  return offset === INTERNATIONAL.party || offset === JAPANESE.party;
}
