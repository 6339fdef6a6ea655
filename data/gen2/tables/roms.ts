/** Offsets in the file. */
export interface RomLayout {
  /** Each species' base data, which has the size of its front sprite. */
  entries: number;
  /** Pointers to each species' sprites. */
  pointers: number;
  /** The same for Unown's letters. */
  letterPointers: number;
  palettes: number;
  /** The egg's sprite. */
  egg: number;
  /** What is added to the bank that a pointer states. */
  bankOffset: number;
  /** Up to four stated banks, each with the bank that it stands for instead. */
  movedBanks: [stated: number, actual: number][];
}

export interface KnownRom {
  name: string;
  sha256: string;
  /** The header's last two bytes, which spare hashing every other ROM on a card. */
  checksum: number;
  layout: RomLayout;
}

const GOLD_AND_SILVER: RomLayout = {
  entries: 0x51b0b,
  pointers: 0x48000,
  letterPointers: 0x7c000,
  palettes: 0xad3d,
  egg: 0x53a83,
  bankOffset: 0,
  movedBanks: [
    [0x13, 0x1f],
    [0x14, 0x20],
    [0x1f, 0x2e],
  ],
};

const CRYSTAL: RomLayout = {
  entries: 0x51424,
  pointers: 0x120000,
  letterPointers: 0x124000,
  palettes: 0xa8ce,
  egg: 0x151caf,
  bankOffset: 0x36,
  movedBanks: [],
};

/** The English releases. Each is 2 MiB. */
export const KNOWN_ROMS: KnownRom[] = [
  {
    name: "Gold",
    sha256: "fb0016d27b1e5374e1ec9fcad60e6628d8646103b5313ca683417f52b97e7e4e",
    checksum: 0x682d,
    layout: GOLD_AND_SILVER,
  },
  {
    name: "Silver",
    sha256: "72b190859a59623cbef6c49d601f8de52c1d2331b4f08a8d2acc17274fc19a8c",
    checksum: 0x0dae,
    layout: GOLD_AND_SILVER,
  },
  {
    name: "Crystal",
    sha256: "d6702e353dcbe2d2c69183046c878ef13a0dae4006e8cdff521cca83dd1582fe",
    checksum: 0x129f,
    layout: CRYSTAL,
  },
  {
    name: "Crystal 1.1",
    sha256: "fdcc3c8c43813cf8731fc037d2a6d191bac75439c34b24ba1c27526e6acdc8a2",
    checksum: 0x18d2,
    layout: CRYSTAL,
  },
];
