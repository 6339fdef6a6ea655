// Generation 2's four layouts of a save.

export const LAYOUT_NAMES = ["gs", "crystal", "gs-ja", "crystal-ja"] as const;

/** Each field of a `Layout`, in the order of `LAYOUT_NAMES`. */
export const SAVE_LAYOUTS: Record<string, readonly [number, number, number, number]> = {
  nameBytes: [11, 11, 6, 6],
  boxCount: [14, 14, 9, 9],
  boxSlots: [20, 20, 30, 30],
  boxBytes: [0x450, 0x450, 0x54a, 0x54a],
  boxesInBank: [7, 7, 6, 6],
  letterBytes: [0x2f, 0x2f, 0x2a, 0x2a],
  // Offsets in the primary copy.
  trainerId: [0x2009, 0x2009, 0x2009, 0x2009],
  name: [0x200b, 0x200b, 0x200b, 0x200b],
  clockOffset: [0x2044, 0x2044, 0x202b, 0x202b],
  /** Hours in two bytes, minutes and seconds. */
  playTime: [0x2053, 0x2052, 0x2034, 0x2034],
  money: [0x23db, 0x23dc, 0x23bc, 0x23be],
  /** Johto's, and then Kanto's. */
  badges: [0x23e4, 0x23e5, 0x23c5, 0x23c7],
  /** The story's flags. */
  events: [0x261f, 0x2600, 0x2600, 0x25e2],
  boxChoice: [0x2724, 0x2700, 0x2705, 0x26e2],
  /** The map's group and number, y and x. */
  place: [0x2868, 0x2843, 0x281c, 0x27f8],
  party: [0x288a, 0x2865, 0x283e, 0x281a],
  dexOwned: [0x2a4c, 0x2a27, 0x29ce, 0x29aa],
  copyEnd: [0x2d69, 0x2b83, 0x2c8c, 0x2ae3],
  // Offsets outside it.
  checksum: [0x2d69, 0x2d0d, 0x2d0d, 0x2d0d],
  backupMarker: [0x7e38, 0x1208, 0x7208, 0x7208],
  backupChecksum: [0x7e6d, 0x1f0d, 0x7f0d, 0x7f0d],
  activeBox: [0x2d6c, 0x2d10, 0x2d10, 0x2d10],
  savedMail: [0x071a, 0x071a, 0x06fc, 0x06fc],
  savedMailbox: [0x0a0b, 0x0a0b, 0x099d, 0x099d],
  /** 0 where the player is always a boy. */
  gender: [0, 0x3e3d, 0, 0x8000],
};

/** Western Gold and Silver scatter their backup: where each piece starts and ends in the primary, and where it lies. */
export const SCATTERED_PIECES: readonly (readonly [start: number, end: number, backup: number])[] = [
  [0x23d9, 0x2856, 0x0c6b],
  [0x288a, 0x2d69, 0x10e8],
  [0x2009, 0x222f, 0x15c7],
  [0x222f, 0x23d9, 0x3d96],
  [0x2856, 0x288a, 0x7e39],
];
