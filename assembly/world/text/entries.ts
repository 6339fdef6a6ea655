// What the ROM says about an item or a species, as running text.

import { Text } from "../../core/text";
import { Word } from "../../generated/wording";
import { END_OF_NAME } from "../../store/outline";
import { Rom } from "../addresses";
import { far, nearPointer, romByte, romShort } from "../rom";
import { showLetter } from "./letters";

const NEXT_LINE_LETTER: u32 = 0x4e;
const HYPHEN: u32 = 0x2d;
const LONGEST_PAGE: u32 = 64;
const SPECIES_IN_BANK: u32 = 64;

/** For the end of one of the cartridge's short lines: a space, unless a hyphen has parted a word. */
export function joinLine(into: Text): void {
  const length: u32 = into.length;
  if (length > 1 && into.glyphs[length - 1] === HYPHEN && into.glyphs[length - 2] >= 0x41) into.length--;
  else if (length > 0) into.glyph(0x20);
}

/** Returns the place after its end. */
function showLines(place: u32, into: Text): u32 {
  into.mayCut();
  for (const end = place + LONGEST_PAGE; place < end && romByte(place) !== END_OF_NAME; place++) {
    if (romByte(place) === NEXT_LINE_LETTER) joinLine(into);
    else showLetter(romByte(place), into);
  }
  return place + 1;
}

export function describeItem(item: u32, into: Text): void {
  showLines(nearPointer(Rom.ItemDescriptions + 2 * ((item - 1) & 0xff)), into);
}

/** Its kind, its height and its weight, on a line each, and then its page. */
export function describeSpecies(species: u32, figures: Text, page: Text): void {
  const bank = romByte(Rom.DexBanks + (species - 1) / SPECIES_IN_BANK);
  const sizes = showLines(far(bank, romShort(Rom.DexEntries + 2 * (species - 1))), figures);
  figures.say(Word.DexHeight, romShort(sizes) / 100, romShort(sizes) % 100);
  figures.say(Word.DexWeight, romShort(sizes + 2) / 10, romShort(sizes + 2) % 10);
  const second = showLines(sizes + 4, page);
  joinLine(page);
  showLines(second, page);
}
