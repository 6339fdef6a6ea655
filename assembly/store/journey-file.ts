// Journeys have files of their own, and the story is written to no others.
import { ownPath, Path } from "../core/path";
import { FileName } from "../generated/wording";
import {
  CHUNK_BYTES,
  chunk,
  erase,
  fingerprintOf,
  hasError,
  read,
  SAVE_BYTES,
  sameDigest,
  setError,
  sizeOf,
  sumFile,
  sync,
  takeError,
  write,
} from "./card";
import { StoreError } from "./error";
import { openSave } from "./open";
import { FINGERPRINT, savePath } from "./open-save";

export const JOURNEY_LIMIT: u32 = 9;

/** Journeys are numbered from 1. The path lasts until another of our own files is named. */
export function journeyPath(number: u32): Path {
  return ownPath.clear().word(FileName.JourneyFile).hex(number, 1).word(FileName.JourneyExtension);
}

/** The journey that has this path, or 0. */
export function journeyAt(path: Path): u32 {
  for (let number: u32 = 1; number <= JOURNEY_LIMIT; number++) if (path.equals(journeyPath(number))) return number;
  return 0;
}

/** A beginning that was cut off leaves a file that is short or all zeros, which does not count. */
export function hasJourney(number: u32): bool {
  const path = journeyPath(number);
  const isThere = sizeOf(path) >= <i32>SAVE_BYTES && sumFile(path, 0, SAVE_BYTES) !== 0;
  return takeError() !== StoreError.None || isThere;
}

/** The first number that is not taken, or 0. */
export function freeJourney(): u32 {
  for (let number: u32 = 1; number <= JOURNEY_LIMIT; number++) if (!hasJourney(number)) return number;
  return 0;
}

/** Copies the open save's file, which is left as it is, to a number that is free, and opens the copy. */
export function copyAsJourney(number: u32): StoreError {
  const path = journeyPath(number);
  erase(path);
  for (let at: u32 = 0; at < SAVE_BYTES && !hasError(); at += CHUNK_BYTES) {
    read(savePath, at, chunk, CHUNK_BYTES);
    write(path, at, chunk, CHUNK_BYTES);
  }
  sync();
  if (!sameDigest(fingerprintOf(savePath), FINGERPRINT)) setError(StoreError.Changed);
  const error = takeError();
  if (error === StoreError.None) return openSave(path);
  erase(path);
  takeError();
  return error;
}
