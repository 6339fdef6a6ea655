// Where things lie in the first 32 KiB of a save. Whatever follows them is never touched.

export const SAVE_BYTES: u32 = 0x8000;
/** Room for the padding of any dumper, and a bound on what a backup costs. */
export const LARGEST_FILE: u32 = 0x40400;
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
export class Layout {
  nameBytes: u16;
  boxCount: u16;
  boxSlots: u16;
  boxBytes: u16;
  dexOwned: u16;
  dexSeen: u16;
  bag: u16;
  money: u16;
  badges: u16;
  trainerId: u16;
  friendship: u16;
  boxChoice: u16;
  starter: u16;
  /** The story's flags. */
  events: u16;
  /** Hours, a byte of no interest, minutes. */
  playTime: u16;
  party: u16;
  currentBox: u16;
  /** Covers everything from `MAIN` up to itself. */
  checksum: u16;

  /** Yellow's flags for the Pikachu that follows the player. */
  get pikachuState(): u32 {
    return this.friendship - 0x40;
  }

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

export const INTERNATIONAL: Layout = changetype<Layout>(
  memory.data<u16>([
    11, 12, 20, 0x462, 0x25a3, 0x25b6, 0x25c9, 0x25f3, 0x2602, 0x2605, 0x271c, 0x284c, 0x29c3, 0x29f3, 0x2ced, 0x2f2c,
    0x30c0, 0x3523,
  ]),
);

export const JAPANESE: Layout = changetype<Layout>(
  memory.data<u16>([
    6, 8, 30, 0x566, 0x259e, 0x25b1, 0x25c4, 0x25ee, 0x25f8, 0x25fb, 0x2712, 0x2842, 0x29b9, 0x29e9, 0x2ca0, 0x2ed5,
    0x302d, 0x3594,
  ]),
);
