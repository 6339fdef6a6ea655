// The regions and checksums that a commit writes.

import { BOX, party } from "../../save/rosters";
import { change, keepUpTo } from "../../store/journal";
import { save } from "../../store/open-save";
import { END_OF_LIST } from "../../store/outline";
import { Species } from "../tables/species";
import { cartridge, FRIENDSHIP, HEAD, PARTY } from "./draft";
import { BOXES_INITIALISED, MAIN } from "./layout";

const EMPTY_LIST: usize = memory.data<u8>([0, <u8>END_OF_LIST]);
/** A half's checksum, then one for each of its boxes. */
const checksums: usize = memory.data(7);

function changesStoredBox(): bool {
  return save.boxChanged && save.loadedBox !== cartridge.currentBox;
}

function boxChoiceAfter(): u32 {
  return cartridge.boxChoice | (changesStoredBox() ? BOXES_INITIALISED : 0);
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
  change(layout.party, PARTY, party.bytes);
  if (save.boxChanged && !changesStoredBox()) change(layout.currentBox, BOX, layout.boxBytes);
  else if (save.isNew) change(layout.currentBox, EMPTY_LIST, 2);
  changeByte(layout.checksum, ~(keepUpTo(layout.checksum) - before));
}

/** Boxes that were never initialised are emptied first, as the cartridge would do over our change. */
function changeHalf(firstBox: u32): void {
  const layout = cartridge.layout;
  const start = keepUpTo(layout.storedBox(firstBox));
  let sum = start;
  for (let index: u32 = 0; index < layout.boxesInHalf; index++) {
    const offset = layout.storedBox(firstBox + index);
    const before = sum;
    if (firstBox + index === save.loadedBox) change(offset, BOX, layout.boxBytes);
    else if (!cartridge.boxesInitialised) change(offset, EMPTY_LIST, 2);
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
    if (!cartridge.boxesInitialised || save.loadedBox - firstBox < boxesInHalf) changeHalf(firstBox);
  }
}

export function patchSave(): void {
  changeMainBlock();
  if (changesStoredBox()) changeStoredBoxes();
}

export function noteCommit(): void {
  cartridge.boxChoice = <u8>boxChoiceAfter();
}
