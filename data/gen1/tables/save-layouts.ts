// Generation 1's two layouts of a save.

/** Each field of a `Layout`, as the international and the Japanese releases have it. */
export const SAVE_LAYOUTS: Record<string, readonly [international: number, japanese: number]> = {
  nameBytes: [11, 6],
  boxCount: [12, 8],
  boxSlots: [20, 30],
  boxBytes: [0x462, 0x566],
  // The rest are offsets in the file.
  dexOwned: [0x25a3, 0x259e],
  dexSeen: [0x25b6, 0x25b1],
  bag: [0x25c9, 0x25c4],
  money: [0x25f3, 0x25ee],
  badges: [0x2602, 0x25f8],
  trainerId: [0x2605, 0x25fb],
  /** The number of the map on which the save was made. */
  place: [0x260a, 0x2600],
  /** Yellow's flags for the Pikachu that follows the player. */
  pikachuState: [0x26dc, 0x26d2],
  friendship: [0x271c, 0x2712],
  boxChoice: [0x284c, 0x2842],
  starter: [0x29c3, 0x29b9],
  /** The story's flags. */
  events: [0x29f3, 0x29e9],
  /** Hours, a byte that is set once the clock has stopped, minutes and seconds. */
  playTime: [0x2ced, 0x2ca0],
  party: [0x2f2c, 0x2ed5],
  currentBox: [0x30c0, 0x302d],
  /** Covers everything from the player's name up to itself. */
  checksum: [0x3523, 0x3594],
};
