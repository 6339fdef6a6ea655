// Writes the draft back: the save and its progress file change together or not at all.

import { keepBase } from "../../store/backups";
import {
  abandon,
  DIGEST_BYTES,
  fail,
  fingerprintOf,
  hasFault,
  sameDigest,
  sizeOf,
  stampOf,
  takeFault,
} from "../../store/card";
import { history, moveHistory, WRITTEN } from "../../store/history";
import {
  append,
  beginJournal,
  change,
  endPatches,
  finishAppending,
  journalPath,
  keepUpTo,
  OUTCOME,
} from "../../store/journal";
import { Problem } from "../../store/problem";
import { describeDraft, recallHistory, reserveProgress } from "../../store/progress";
import { PROGRESS_FILE_BYTES, ProgressState, readStored, stored, wanted } from "../../store/progress-file";
import { Recovery, recover } from "../../store/recovery";
import { makeRoom, spare, thinByRule } from "../../store/thinning";
import { Species } from "../tables/species";
import {
  BOX,
  changesCartridge,
  FINGERPRINT,
  FRIENDSHIP,
  HEAD,
  PARTY,
  party,
  save,
  savePath,
  settleDraft,
} from "./draft";
import { BOXES_INITIALISED, MAIN } from "./layout";
import { END_OF_LIST } from "./roster";
import { createStarterFile } from "./starter";

const EMPTY_LIST: usize = memory.data<u8>([0, <u8>END_OF_LIST]);
/** A half's checksum, then one for each of its boxes. */
const checksums: usize = memory.data(7);

function changesStoredBox(): bool {
  return save.boxChanged && save.loadedBox !== save.currentBox;
}

function boxChoiceAfter(): u32 {
  return save.boxChoice | (changesStoredBox() ? BOXES_INITIALISED : 0);
}

function changeByte(offset: u32, value: u32): void {
  store<u8>(checksums, value);
  change(offset, checksums, 1);
}

function changeMainBlock(): void {
  const layout = save.layout;
  const before = keepUpTo(MAIN);
  change(MAIN, HEAD, layout.headBytes);
  change(layout.friendship, FRIENDSHIP, 1);
  changeByte(layout.boxChoice, boxChoiceAfter());
  if (save.isNew) changeByte(layout.starter, Species.of(save.starter).index);
  change(layout.party, PARTY, party.bytes);
  if (save.boxChanged && !changesStoredBox()) change(layout.currentBox, BOX, layout.boxBytes);
  else if (save.isNew) change(layout.currentBox, EMPTY_LIST, 2);
  changeByte(layout.checksum, ~(keepUpTo(layout.checksum) - before));
}

/** Boxes that were never initialised are emptied first, as the cartridge would do over our change. */
function changeHalf(firstBox: u32): void {
  const layout = save.layout;
  const start = keepUpTo(layout.storedBox(firstBox));
  let sum = start;
  for (let index: u32 = 0; index < layout.boxesInHalf; index++) {
    const offset = layout.storedBox(firstBox + index);
    const before = sum;
    if (firstBox + index === save.loadedBox) change(offset, BOX, layout.boxBytes);
    else if (!save.boxesInitialised) change(offset, EMPTY_LIST, 2);
    sum = keepUpTo(offset + layout.boxBytes);
    store<u8>(checksums + 1 + index, ~(sum - before));
  }
  store<u8>(checksums, ~(sum - start));
  const offset = layout.storedBox(firstBox) + layout.boxesInHalf * layout.boxBytes;
  change(offset, checksums, layout.hasBoxChecksums ? 1 + layout.boxesInHalf : 1);
}

function changeStoredBoxes(): void {
  const boxesInHalf = save.layout.boxesInHalf;
  for (let firstBox: u32 = 0; firstBox <= boxesInHalf; firstBox += boxesInHalf) {
    if (!save.boxesInitialised || save.loadedBox - firstBox < boxesInHalf) changeHalf(firstBox);
  }
}

function writeJournal(): void {
  beginJournal(savePath, true);
  changeMainBlock();
  if (changesStoredBox()) changeStoredBoxes();
  endPatches();
  // An emulator may have saved while the backup was made, and then the patches are of its version.
  if (!sameDigest(fingerprintOf(savePath), FINGERPRINT)) fail(Problem.Changed);
  if (changesCartridge()) memory.copy(WRITTEN, OUTCOME, DIGEST_BYTES);
  history.seen = stampOf(OUTCOME);
  append(changetype<usize>(describeDraft()), PROGRESS_FILE_BYTES);
  finishAppending();
  if (hasFault()) abandon(journalPath());
}

function isProgressStored(): bool {
  describeDraft();
  return readStored() === ProgressState.Sound && sameDigest(wanted.seal, stored.seal);
}

/** Nothing is written over a file that has changed, unless by a failed commit of ours that was since completed. */
function checkUnchanged(): void {
  if (sizeOf(savePath) < 0) fail(Problem.NotFound);
  const found = fingerprintOf(savePath);
  if (!hasFault() && save.awaitsJournal && sameDigest(found, OUTCOME) && !sameDigest(found, FINGERPRINT)) {
    memory.copy(FINGERPRINT, found, DIGEST_BYTES);
    save.isAheadOfFile = true;
  }
  if (!sameDigest(found, FINGERPRINT)) fail(Problem.Changed);
}

function writeDraft(): void {
  recover();
  if (save.isNew) createStarterFile();
  checkUnchanged();
  if (hasFault()) return;
  recallHistory();
  moveHistory(savePath);
  history.seen = stampOf(FINGERPRINT);
  if (!changesCartridge() && isProgressStored()) return;
  const addsBackups = changesCartridge() && keepBase(savePath, FINGERPRINT, save.isNew && history.ours === 0);
  spare(0, history.folder, history.base);
  spare(1, history.folder, history.ours);
  reserveProgress();
  if (hasFault()) return;
  // Even a sync that fails may have got the journal through.
  save.awaitsJournal = true;
  writeJournal();
  if (recover() !== Recovery.Completed) fail(Problem.Failed);
  if (hasFault()) return;
  memory.copy(FINGERPRINT, OUTCOME, DIGEST_BYTES);
  if (addsBackups) thinByRule(history.folder);
}

/** After a problem the draft is as it was: commit again, or discard. After `Problem.Changed` only opening helps. */
export function commit(): Problem {
  if (!save.isOpen) return Problem.NotFound;
  do writeDraft();
  while (makeRoom(history.folder));
  const problem = takeFault();
  if (problem !== Problem.None) return problem;
  save.boxChoice = <u8>boxChoiceAfter();
  save.isNew = false;
  save.isUnsaved = false;
  save.isAheadOfFile = false;
  save.awaitsJournal = false;
  settleDraft();
  return Problem.None;
}
