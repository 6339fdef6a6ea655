// Where things lie in a Red, Blue or Yellow ROM: the file that rom-files.ts has reached.

import { Bitmap, rgb565 } from "../../core/bitmap";
import { SHA256_BYTES } from "../../core/digest";
import { SpeciesId } from "../../generated/rules";
import { ROM_BANK_BYTES, ROM_CHUNK, ROM_CHUNK_BYTES, readRom } from "../../store/rom-files";
import { indexOfSpecies } from "../tables/species";
import { decompressSprite } from "./decompress";

export const ROM_BYTES: u32 = 0x100000;

const SPECIES_ENTRIES: u32 = 0x383de;
const ENTRY_BYTES: u32 = 28;
/** In an entry: the address of the front sprite, and then of the back. */
const SPRITE_ADDRESSES: u32 = 11;
const FIRST_SPRITE_BANK: u32 = 9;
/** The cartridge never shows the last rows of a back sprite. */
const HIDDEN_BACK_ROWS: u8 = 4;
/** Four colours, from white to black. */
const PALETTE_BYTES: u32 = 8;

/** What follows a known ROM's digest in the pack. data/gen1/tables/roms.ts explains the fields. */
@unmanaged
class RomLayout {
  /** 0 where Mew is like the others. */
  mewEntry: u32;
  paletteNumbers: u32;
  palettes: u32;
  checksum: u16;
  mewBank: u8;
}

export const LAYOUT_BYTES: u32 = offsetof<RomLayout>();
/** The SHA-256 of a known ROM, which its layout follows. */
export const KNOWN_DIGEST: usize = memory.data(SHA256_BYTES + LAYOUT_BYTES, 4);
export const romLayout: RomLayout = changetype<RomLayout>(KNOWN_DIGEST + SHA256_BYTES);

/** The cartridge keeps no table of banks: it compares the species' index with four limits. */
function spriteBank(species: u32): u32 {
  const index = indexOfSpecies(species);
  return FIRST_SPRITE_BANK + u32(index >= 0x1f) + u32(index >= 0x4a) + u32(index >= 0x74) + u32(index >= 0x99);
}

function readPalette(into: Bitmap, species: u32): bool {
  if (!readRom(romLayout.paletteNumbers + species, 1)) return false;
  if (!readRom(romLayout.palettes + <u32>load<u8>(ROM_CHUNK) * PALETTE_BYTES, PALETTE_BYTES)) return false;
  for (let at = ROM_CHUNK + PALETTE_BYTES; at > ROM_CHUNK; ) {
    at -= sizeof<u16>();
    into.palette = (into.palette << 16) | rgb565(load<u16>(at));
  }
  return true;
}

/** Comes after `romLayout` is filled, and takes a clear bitmap. */
export function readRomSprite(into: Bitmap, species: u32, back: bool): bool {
  const apart = species === <u32>SpeciesId.Mew && romLayout.mewEntry !== 0;
  const entry = apart ? romLayout.mewEntry : SPECIES_ENTRIES + (species - 1) * ENTRY_BYTES;
  if (!readRom(entry + SPRITE_ADDRESSES + u32(back) * sizeof<u16>(), sizeof<u16>())) return false;
  const bank = apart ? <u32>romLayout.mewBank : spriteBank(species);
  if (!readRom(bank * ROM_BANK_BYTES + (<u32>load<u16>(ROM_CHUNK) % ROM_BANK_BYTES), ROM_CHUNK_BYTES)) return false;
  if (!decompressSprite(ROM_CHUNK, ROM_CHUNK_BYTES, into)) return false;
  if (back) into.height -= HIDDEN_BACK_ROWS;
  return readPalette(into, species);
}
