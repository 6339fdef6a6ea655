// Tells what a file is from its contents, as the cartridge does and with a look at the party besides.

import { Path } from "../../core/path";
import { LAYOUT_COUNT } from "../../generated/save-layouts";
import { judgeOther, judgeParty, noteLayout } from "../../save/judging";
import { Roster } from "../../save/roster";
import { chunk } from "../../store/card";
import { StoreError } from "../../store/error";
import { hasMarkers, outlineOf, PRIMARY_MARKER_OFFSET } from "../../store/outline";
import { Copy, loadedCopy, readCopy } from "./copies";
import { Layout, layoutAt, SAVE_GENERATION } from "./layout";

/** The cartridge stops counting at 999:59:59. */
const LAST_TIME: u32 = (999 << 16) | (59 << 8) | 59;

const roster: Roster = changetype<Roster>(memory.data(offsetof<Roster>(), 4));
/** Of the file that was last judged or peeked at. */
export let peekedCopy: Copy = Copy.Primary;

function readParty(path: Path, layout: Layout): Roster {
  readCopy(path, layout, peekedCopy, layout.party, chunk, roster.asParty(chunk, layout).bytes);
  return roster;
}

/** Reads a save's party for a look. It lasts until the card is next used. */
export function peekParty(path: Path, layout: Layout): Roster {
  peekedCopy = loadedCopy(path, layout);
  return readParty(path, layout);
}

/** Reads from the copy that the last `peekParty` found, which must have been of this file. */
export function readLoaded(path: Path, layout: Layout, offset: u32, into: usize, length: u32): void {
  readCopy(path, layout, peekedCopy, offset, into, length);
}

/** Hours in the top half, and then a byte each for minutes and seconds. It chooses the copy as `peekParty` does. */
export function playTimeOf(path: Path, layout: Layout): u32 {
  peekedCopy = loadedCopy(path, layout);
  readLoaded(path, layout, layout.playTime, chunk, 4);
  return bswap(load<u32>(chunk));
}

export function hasClockStopped(path: Path, layout: Layout): bool {
  return playTimeOf(path, layout) >= LAST_TIME;
}

const enum Fit {
  None,
  Markers,
  Checksum,
  BackupList,
  PrimaryList,
  /** A garbled party, or none, could be another layout's bytes. */
  PlayableBackup,
  PlayablePrimary,
}

/** Layouts share the places of their markers and checksums, so it takes the party to tell them apart. */
function fitOf(path: Path, layout: Layout): Fit {
  const isMarked =
    hasMarkers(path, PRIMARY_MARKER_OFFSET, layout.checksum) ||
    hasMarkers(path, layout.backupMarker, layout.backupChecksum);
  if (!isMarked) return Fit.None;
  const party = peekParty(path, layout);
  if (peekedCopy === Copy.Neither) return Fit.Markers;
  if (!party.isWellFormed) return Fit.Checksum;
  const fit = judgeParty(party) === StoreError.None ? Fit.PlayableBackup : Fit.BackupList;
  return peekedCopy === Copy.Primary ? fit + 1 : fit;
}

/** For a file of a size that a save can have. */
export function judgeContents(path: Path, size: u32): StoreError {
  const outline = outlineOf(path);
  if (!outline || outline.generation !== SAVE_GENERATION) return judgeOther(path, size);
  let layout = layoutAt(0);
  let best = Fit.None;
  for (let index: u32 = 0; index < LAYOUT_COUNT && best !== Fit.PlayablePrimary; index++) {
    const fit = fitOf(path, layoutAt(index));
    if (fit > best) layout = layoutAt(index);
    best = max(best, fit);
  }
  if (best < Fit.BackupList) return best === Fit.Checksum ? StoreError.DamagedLists : StoreError.BadChecksum;
  noteLayout(layout);
  peekedCopy = best === Fit.PrimaryList || best === Fit.PlayablePrimary ? Copy.Primary : Copy.Backup;
  return judgeParty(readParty(path, layout));
}
