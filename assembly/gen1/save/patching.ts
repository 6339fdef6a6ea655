// The regions and checksums that a commit writes.

import { FIRST_GIVEN_BYTE, GIVEN_BYTES } from "../../generated/gifts";
import { BOX, party } from "../../save/rosters";
import { chunk, read, readNumber } from "../../store/card";
import { change, keepUpTo, LONGEST_PATCH } from "../../store/journal";
import { save, savePath } from "../../store/open-save";
import { END_OF_LIST } from "../../store/outline";
import { Species } from "../tables/species";
import { BOX_CHOICE, cartridge, FRIENDSHIP, GIVEN, HEAD, PARTY } from "./draft";
import { BOXES_INITIALISED, MAIN } from "./layout";

const EMPTY_LIST: usize = memory.data<u8>([0, <u8>END_OF_LIST]);
/** A half's checksum, then one for each of its boxes. */
const checksums: usize = memory.data(7);

/** `change` uses only the start of `chunk` when there is nothing to keep between its calls. */
const PIECE: usize = chunk + LONGEST_PATCH;

/** What the file says as a commit begins. The draft cannot tell, since a commit that failed may have been completed. */
let formerBox: u32 = 0;
let wasInitialised: bool = false;

function changesCurrentBox(): bool {
  return formerBox !== cartridge.currentBox;
}

function changesStoredBox(): bool {
  return save.boxChanged && (save.loadedBox !== cartridge.currentBox || changesCurrentBox());
}

function boxChoiceAfter(): u32 {
  return cartridge.currentBox | (wasInitialised || changesStoredBox() ? BOXES_INITIALISED : 0);
}

function changeByte(offset: u32, value: u32): void {
  store<u8>(checksums, value);
  change(offset, checksums, 1);
}

function changeMainBlock(): void {
  const layout = cartridge.layout;
  const before = keepUpTo(MAIN);
  change(MAIN, HEAD, layout.headBytes);
  change(layout.friendship, FRIENDSHIP, 2);
  changeByte(layout.boxChoice, boxChoiceAfter());
  if (save.isNew) changeByte(layout.starter, Species.of(cartridge.starter).index);
  if (cartridge.isStarterParty) change(layout.events + FIRST_GIVEN_BYTE, GIVEN, GIVEN_BYTES);
  change(layout.party, PARTY, party.bytes);
  if (save.boxChanged && save.loadedBox === cartridge.currentBox) change(layout.currentBox, BOX, layout.boxBytes);
  else if (save.isNew) change(layout.currentBox, EMPTY_LIST, 2);
  changeByte(layout.checksum, ~(keepUpTo(layout.checksum) - before));
}

function storeFormerBox(offset: u32): void {
  const layout = cartridge.layout;
  for (let at: u32 = 0; at < layout.boxBytes; at += LONGEST_PATCH) {
    const length = min(layout.boxBytes - at, LONGEST_PATCH);
    read(savePath, layout.currentBox + at, PIECE, length);
    change(offset + at, PIECE, length);
  }
}

/**
 * As the cartridge changes box, it stores the former one and empties the place of the new one. Boxes that were never
 * initialised are emptied too, as it would do over our change.
 */
function changeStoredBox(number: u32, offset: u32): void {
  const isLoaded = number === save.loadedBox;
  if (isLoaded && number !== cartridge.currentBox) change(offset, BOX, cartridge.layout.boxBytes);
  else if (number === formerBox && changesCurrentBox() && !save.isNew) storeFormerBox(offset);
  else if (isLoaded || !wasInitialised) change(offset, EMPTY_LIST, 2);
}

function changeHalf(firstBox: u32): void {
  const layout = cartridge.layout;
  const start = keepUpTo(layout.storedBox(firstBox));
  let sum = start;
  for (let index: u32 = 0; index < layout.boxesInHalf; index++) {
    const offset = layout.storedBox(firstBox + index);
    const before = sum;
    changeStoredBox(firstBox + index, offset);
    sum = keepUpTo(offset + layout.boxBytes);
    store<u8>(checksums + 1 + index, ~(sum - before));
  }
  store<u8>(checksums, ~(sum - start));
  const offset = layout.storedBox(firstBox) + layout.boxesInHalf * layout.boxBytes;
  change(offset, checksums, layout.hasBoxChecksums ? 1 + layout.boxesInHalf : 1);
}

function changeStoredBoxes(): void {
  const boxesInHalf = cartridge.layout.boxesInHalf;
  for (let firstBox: u32 = 0; firstBox <= boxesInHalf; firstBox += boxesInHalf) {
    const holdsFormer = changesCurrentBox() && formerBox - firstBox < boxesInHalf;
    if (!wasInitialised || holdsFormer || save.loadedBox - firstBox < boxesInHalf) changeHalf(firstBox);
  }
}

export function patchSave(): void {
  const choice = readNumber(savePath, cartridge.layout.boxChoice, 1);
  formerBox = choice & ~BOXES_INITIALISED;
  wasInitialised = (choice & BOXES_INITIALISED) !== 0;
  changeMainBlock();
  if (changesStoredBox()) changeStoredBoxes();
}

export function noteCommit(): void {
  if (save.boxChanged) store<u8>(BOX_CHOICE, boxChoiceAfter());
}
