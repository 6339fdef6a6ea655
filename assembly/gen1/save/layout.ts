// Where things lie in the first 32 KiB of a save. data/tables/save-layouts.ts has the offsets.
import { INTERNATIONAL_FIELDS, JAPANESE_FIELDS, LayoutFields } from "../../generated/save-layouts";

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

const FIRST_HALF: u32 = 0x4000;
const HALF_STRIDE: u32 = 0x2000;

@unmanaged
export class Layout extends LayoutFields {
  /** From the player's name to the trainer id. */
  get headBytes(): u32 {
    return this.trainerId + 2 - MAIN;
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
