export interface KnownRom {
  name: string;
  sha256: string;
  /** The header's last two bytes, which spare hashing every other ROM on a card. */
  checksum: number;
  /** The bank of Mew's pictures and the offset of its entry, where Mew stands apart from the other 150. */
  mew?: { bank: number; entry: number };
  /** The offsets of each species' palette number, and of the palettes: a Super Game Boy's, or in Yellow a Color's. */
  colours: { paletteNumbers: number; palettes: number };
}

const LATE_MEW: KnownRom["mew"] = { bank: 1, entry: 0x425b };
const RED_COLOURS: KnownRom["colours"] = { paletteNumbers: 0x725c8, palettes: 0x72660 };

/** The English releases. Each is 1 MiB. */
export const KNOWN_ROMS: KnownRom[] = [
  {
    name: "Red",
    sha256: "5ca7ba01642a3b27b0cc0b5349b52792795b62d3ed977e98a09390659af96b7b",
    checksum: 0x91e6,
    colours: RED_COLOURS,
    mew: LATE_MEW,
  },
  {
    name: "Blue",
    sha256: "2a951313c2640e8c2cb21f25d1db019ae6245d9c7121f754fa61afd7bee6452d",
    checksum: 0x9d0a,
    colours: RED_COLOURS,
    mew: LATE_MEW,
  },
  {
    name: "Yellow",
    sha256: "8cbaa499397e4f1a679c992ea9382a2dd7942ab398b48c19829c2d9529de47bf",
    checksum: 0x047c,
    colours: { paletteNumbers: 0x72921, palettes: 0x72af9 },
  },
];
