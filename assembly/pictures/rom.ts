// Where things lie in a Red, Blue or Yellow ROM: the file that rom-files.ts has reached.

import { SHA256_BYTES } from "../core/digest";
import { KNOWN_ROM_COUNT, KNOWN_ROMS } from "../generated/roms";
import { SpeciesId } from "../generated/rules";
import { fileRead, fileSize, packRead } from "../platform";
import { indexOfSpecies } from "../rules/tables";
import { Bitmap } from "./bitmap";
import { decompressSprite, READ_AHEAD } from "./decompress";
import { path } from "./rom-files";

export const ROM_BYTES: u32 = 0x100000;
/** More than any sprite takes. */
export const ROM_CHUNK_BYTES: u32 = 1024;
export const ROM_CHUNK: usize = memory.data(ROM_CHUNK_BYTES + READ_AHEAD, 4);

const HEADER_CHECKSUM: u32 = 0x14e;
const BANK_BYTES: u32 = 0x4000;
const SPECIES_ENTRIES: u32 = 0x383de;
const ENTRY_BYTES: u32 = 28;
/** In an entry: the address of the front sprite, and then of the back. */
const SPRITE_ADDRESSES: u32 = 11;
const FIRST_SPRITE_BANK: u32 = 9;
/** The cartridge never shows the last rows of a back sprite. */
const HIDDEN_BACK_ROWS: u8 = 4;

/** What follows a known ROM's digest in the pack. */
@unmanaged
class Edition {
  /** 0 where Mew is like the others. */
  mewEntry: u32;
  checksum: u16;
  mewBank: u8;
}

/** The SHA-256 of the ROM that `editionByHeader` last returned. */
export const KNOWN_DIGEST: usize = memory.data(SHA256_BYTES + offsetof<Edition>(), 4);
const edition: Edition = changetype<Edition>(KNOWN_DIGEST + SHA256_BYTES);

/** Fills the start of `ROM_CHUNK`. */
export function readRom(offset: u32, length: u32): bool {
  return fileRead(path.start, path.length, offset, ROM_CHUNK, length) === length;
}

/** Which known ROM the file claims to be, from 1, or 0. */
export function editionByHeader(): u32 {
  if (fileSize(path.start, path.length) !== ROM_BYTES || !readRom(HEADER_CHECKSUM, sizeof<u16>())) return 0;
  const recordBytes = SHA256_BYTES + <u32>offsetof<Edition>();
  for (let index: u32 = 0; index < KNOWN_ROM_COUNT; index++) {
    packRead(KNOWN_ROMS + index * recordBytes, KNOWN_DIGEST, recordBytes);
    if (edition.checksum === bswap<u16>(load<u16>(ROM_CHUNK))) return index + 1;
  }
  return 0;
}

/** The cartridge keeps no table of banks: it compares the species' index with four limits. */
function spriteBank(species: u32): u32 {
  const index = indexOfSpecies(species);
  return FIRST_SPRITE_BANK + u32(index >= 0x1f) + u32(index >= 0x4a) + u32(index >= 0x74) + u32(index >= 0x99);
}

/** Comes after `editionByHeader`, and takes a clear bitmap. */
export function readRomSprite(into: Bitmap, species: u32, back: bool): bool {
  const apart = species === <u32>SpeciesId.Mew && edition.mewEntry !== 0;
  const entry = apart ? edition.mewEntry : SPECIES_ENTRIES + (species - 1) * ENTRY_BYTES;
  if (!readRom(entry + SPRITE_ADDRESSES + u32(back) * sizeof<u16>(), sizeof<u16>())) return false;
  const bank = apart ? <u32>edition.mewBank : spriteBank(species);
  if (!readRom(bank * BANK_BYTES + (<u32>load<u16>(ROM_CHUNK) % BANK_BYTES), ROM_CHUNK_BYTES)) return false;
  if (!decompressSprite(ROM_CHUNK, ROM_CHUNK_BYTES, into)) return false;
  if (back) into.height -= HIDDEN_BACK_ROWS;
  return true;
}
