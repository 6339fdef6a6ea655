// The files in one folder of backups. A file's name holds its number, the start of its fingerprint and its kind.
import { ownPath, Path, SLASH } from "../core/path";
import { FileName } from "../generated/wording";
import { chunk, fingerprintOf, listEntry, read, SAVE_BYTES, setError, sizeOf, stampOf } from "./card";
import { StoreError } from "./error";
import { OVERLAY_HEADER_BYTES, OVERLAY_MAGIC, OVERLAY_VERSION, overlaid, overlay, underlay } from "./overlay";

const NUMBER_DIGITS: u32 = 4;
export const STAMP_DIGITS: u32 = 8;
/** As in "0001-89abcdef.bak". */
const NAME_BYTES: u32 = 17;
const DASH: u32 = 0x2d;
const LOWER_CASE: u32 = 0x20;
/** The first letter of `FileName.OverlayExtension`. */
const OVERLAY_LETTER: u32 = 0x6f;

/** From the top: a byte that backups.ts fills, the number, a byte for the kind, the stamp. A later one is greater. */
export type Backup = u64;
export const NO_BACKUP: Backup = 0;
export const AFTER_ALL_BACKUPS: Backup = u64.MAX_VALUE;

export function backupOf(number: u32, stamp: u32, isOverlay: bool): Backup {
  return ((<u64>((number << 8) | <u32>isOverlay)) << 32) | stamp;
}

export function backupNumber(backup: Backup): u32 {
  return <u16>(backup >> 40);
}

/** Whether it is a version that we wrote, of which only the changed blocks are kept. */
export function isOverlay(backup: Backup): bool {
  return <u8>(backup >> 32) !== 0;
}

function folderPath(folder: u32): Path {
  return ownPath.clear().word(FileName.BackupFolder).hex(folder, STAMP_DIGITS);
}

/** It lasts until another of our own files is named. */
export function fileOf(folder: u32, backup: Backup): Path {
  const name = folderPath(folder).add(SLASH).hex(backupNumber(backup), NUMBER_DIGITS).add(DASH);
  return name
    .hex(<u32>backup, STAMP_DIGITS)
    .word(isOverlay(backup) ? FileName.OverlayExtension : FileName.BackupExtension);
}

/** -1 unless all are hexadecimal digits. */
export function parseHex(start: usize, digits: u32): i64 {
  let value: i64 = 0;
  for (let at: u32 = 0; at < digits; at++) {
    const character = <u32>load<u8>(start + at) | LOWER_CASE;
    if (character - 0x30 >= 10 && character - 0x61 >= 6) return -1;
    value = (value << 4) | (character <= 0x39 ? character - 0x30 : character - 0x57);
  }
  return value;
}

/** `NO_BACKUP` for a name that is not ours. */
function parseName(name: usize): Backup {
  const number = parseHex(name, NUMBER_DIGITS);
  const stamp = parseHex(name + NUMBER_DIGITS + 1, STAMP_DIGITS);
  const kind = <u32>load<u8>(name + NUMBER_DIGITS + STAMP_DIGITS + 2) | LOWER_CASE;
  return (number | stamp) < 0 ? NO_BACKUP : backupOf(<u32>number, <u32>stamp, kind === OVERLAY_LETTER);
}

export let listed: Backup = NO_BACKUP;

/** Puts a folder's entry number `index` in `listed`, unless the folder ends before it. */
export function listBackup(folder: u32, index: u32): bool {
  const length = listEntry(folderPath(folder), index, NAME_BYTES);
  listed = length === NAME_BYTES ? parseName(chunk) : NO_BACKUP;
  return length > 0;
}

/** The number of the whole backup that an overlay lies on, 0 for none, or -1 if its header is damaged. */
export function baseOf(folder: u32, backup: Backup): i32 {
  read(fileOf(folder, backup), 0, changetype<usize>(overlay), OVERLAY_HEADER_BYTES);
  return overlay.magic === OVERLAY_MAGIC && overlay.version === OVERLAY_VERSION ? overlay.base : -1;
}

function openOverlay(folder: u32, backup: Backup): bool {
  overlaid.copy(fileOf(folder, backup));
  if (baseOf(folder, backup) < 0) return false;
  underlay.copy(fileOf(folder, backupOf(overlay.base, overlay.baseStamp, false)));
  return sizeOf(overlaid) >= 0;
}

/** A path that reads as the whole version. It lasts until another of our own files is named. */
export function versionOf(folder: u32, backup: Backup): Path {
  if (!isOverlay(backup)) return fileOf(folder, backup);
  if (!openOverlay(folder, backup)) setError(StoreError.DamagedBackup);
  return overlaid;
}

/** Whether it reads as the version that its name promises. */
export function isSound(folder: u32, backup: Backup, leastSize: i32 = SAVE_BYTES): bool {
  if (isOverlay(backup) && !openOverlay(folder, backup)) return false;
  const version = isOverlay(backup) ? overlaid : fileOf(folder, backup);
  return sizeOf(version) >= leastSize && stampOf(fingerprintOf(version)) === <u32>backup;
}
