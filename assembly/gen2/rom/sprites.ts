// Reads a sprite and its colours from a Gold, Silver or Crystal ROM: the file that rom-files.ts has reached.

import { Bitmap, LONGEST_SIDE, rgb565 } from "../../core/bitmap";
import { SHA256_BYTES } from "../../core/digest";
import { ROM_BANK_BYTES, ROM_CHUNK, ROM_CHUNK_BYTES, readRom } from "../../store/rom-files";
import { EGG_APPEARANCE, LETTER_SHIFT, LETTERED_SPECIES, SHINY_BIT } from "./appearance";
import { unpackTiles } from "./decompress";

export const ROM_BYTES: u32 = 0x200000;

const ENTRY_BYTES: u32 = 32;
/** In a species' entry: the front sprite's side in tiles, in each half of a byte. */
const FRONT_TILES: u32 = 17;
const BACK_SIDE: u32 = 48;
const EGG_SIDE: u32 = 40;
/** A bank and an address. Each species has one for its front and one for its back. */
const POINTER_BYTES: u32 = 3;
/** The two colours between white and black. Each species has a usual pair and a shiny one. */
const PALETTE_BYTES: u32 = 4;
const WHITE: u64 = 0xffff;

/** What follows a known ROM's digest in the pack. data/gen2/tables/roms.ts explains the fields. */
@unmanaged
class RomLayout {
  entries: u32;
  pointers: u32;
  letterPointers: u32;
  palettes: u32;
  egg: u32;
  /** A byte for each bank, the first lowest. */
  statedBanks: u32;
  trueBanks: u32;
  checksum: u16;
  bankOffset: u8;
}

export const LAYOUT_BYTES: u32 = offsetof<RomLayout>();
/** The SHA-256 of a known ROM, which its layout follows. */
export const KNOWN_DIGEST: usize = memory.data(SHA256_BYTES + LAYOUT_BYTES, 4);
export const romLayout: RomLayout = changetype<RomLayout>(KNOWN_DIGEST + SHA256_BYTES);

/** Quirk: pointers do not state the bank that a sprite is in, and the cartridge corrects them. */
function trueBank(stated: u32): u32 {
  for (let shift: u32 = 0; shift < 32; shift += 8) {
    if (<u8>(romLayout.statedBanks >> shift) === stated) return <u8>(romLayout.trueBanks >> shift);
  }
  return stated + romLayout.bankOffset;
}

/** 0 if it cannot be read. */
function spriteOffset(species: u32, letter: u32, back: bool): u32 {
  if (species === EGG_APPEARANCE) return romLayout.egg;
  const isLettered = species === LETTERED_SPECIES;
  const table = isLettered ? romLayout.letterPointers : romLayout.pointers;
  if (!readRom(table + (2 * (isLettered ? letter : species - 1) + u32(back)) * POINTER_BYTES, POINTER_BYTES)) return 0;
  return trueBank(load<u8>(ROM_CHUNK)) * ROM_BANK_BYTES + (<u32>load<u16>(ROM_CHUNK, 1) % ROM_BANK_BYTES);
}

/** 0 if it cannot be read. */
function sideOf(species: u32, back: bool): u32 {
  if (species === EGG_APPEARANCE) return EGG_SIDE;
  if (back) return BACK_SIDE;
  if (!readRom(romLayout.entries + (species - 1) * ENTRY_BYTES + FRONT_TILES, 1)) return 0;
  return 8 * (<u32>load<u8>(ROM_CHUNK) & 0x0f);
}

/** Tiles come in columns eight pixels wide, where each row is a byte of low bits and a byte of high ones. */
function untile(from: usize, into: usize, side: u32): void {
  const rowBytes = side >> 2;
  for (let column: u32 = 0; column < rowBytes; column += 2) {
    for (let at = into + column, end = at + rowBytes * side; at < end; at += rowBytes, from += 2) {
      // Both planes are spread to every other bit at once, one in each half.
      let bits = <u32>load<u8>(from) | ((<u32>load<u8>(from, 1)) << 16);
      bits = (bits | (bits << 4)) & 0x0f0f0f0f;
      bits = (bits | (bits << 2)) & 0x33333333;
      bits = (bits | (bits << 1)) & 0x55555555;
      bits |= bits >> 15;
      store<u8>(at, bits >> 8);
      store<u8>(at, bits, 1);
    }
  }
}

/** Comes after `romLayout` is filled. */
export function readRomSprite(into: Bitmap, appearance: u32, back: bool): bool {
  const species = appearance & 0xff;
  const offset = spriteOffset(species, appearance >> LETTER_SHIFT, back);
  const side = sideOf(species, back);
  if (offset === 0 || side - 1 >= LONGEST_SIDE || !readRom(offset, ROM_CHUNK_BYTES)) return false;
  const bytes = (side * side) >> 2;
  if (!unpackTiles(ROM_CHUNK, ROM_CHUNK_BYTES, into.pixels, bytes)) return false;
  memory.copy(ROM_CHUNK, into.pixels, bytes);
  untile(ROM_CHUNK, into.pixels, side);
  into.width = into.height = <u8>side;
  const palette = 2 * species + u32((appearance & SHINY_BIT) !== 0);
  if (!readRom(romLayout.palettes + palette * PALETTE_BYTES, PALETTE_BYTES)) return false;
  into.palette = WHITE | (rgb565(load<u16>(ROM_CHUNK)) << 16) | (rgb565(load<u16>(ROM_CHUNK, 2)) << 32);
  return true;
}
