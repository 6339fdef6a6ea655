// The card's files. The first failure is remembered, and until `takeError` nothing more is read or written: a run of
// steps needs one check at its end, and a step can never act on what an earlier one failed to do.

import { sameBytes, sumBytes } from "../core/bytes";
import { Path } from "../core/path";
import {
  FileError,
  fileList,
  fileRead,
  fileRemove,
  fileSize,
  fileSync,
  fileWrite,
  HashStream,
  sha256Add,
  sha256Finish,
} from "../platform";
import { StoreError } from "./error";
import { BLOCK_BYTES, overlaid, overlay, underlay } from "./overlay";

/** The part of a save that can be changed. What follows, such as a clock or padding, is only ever copied. */
export const SAVE_BYTES: u32 = 0x8000;
/** Room for the padding of any dumper, and a bound on what a backup costs. */
export const LARGEST_FILE: u32 = 0x40400;

export const CHUNK_BYTES: u32 = 1024;
/** Where files pass through. It holds nothing from one call of this folder's functions to the next. */
export const chunk: usize = memory.data(CHUNK_BYTES, 8);

/** A digest is the first half of a SHA-256. A save's fingerprint is the digest of its first 32 KiB. */
export const DIGEST_BYTES: u32 = 16;
const digest: usize = memory.data(32, 8);

let firstError: StoreError = StoreError.None;

export function setError(error: StoreError): void {
  if (firstError === StoreError.None) firstError = error;
}

export function hasError(): bool {
  return firstError !== StoreError.None;
}

export function takeError(): StoreError {
  const taken = firstError;
  firstError = StoreError.None;
  return taken;
}

/** Takes the error if it is that of one unreadable file, which need not stop the work on others. */
export function takeReadFailure(): bool {
  const hasFailed = firstError === StoreError.Failed;
  if (hasFailed) firstError = StoreError.None;
  return hasFailed;
}

/** The result of a file call, or 0 after noting its error. */
export function checked(result: i32): u32 {
  if (result < 0) setError(result < FileError.Locked ? StoreError.Failed : -result);
  return max(result, 0);
}

/** -1 for a file that is not there. */
export function sizeOf(path: Path): i32 {
  if (hasError()) return -1;
  if (path === overlaid) return overlay.base === 0 ? SAVE_BYTES : sizeOf(underlay);
  const size = fileSize(path.start, path.length);
  if (size !== FileError.NotFound) checked(size);
  return max(size, -1);
}

function readFile(path: Path, offset: u32, into: usize, length: u32): u32 {
  const found = hasError() ? 0 : checked(fileRead(path.start, path.length, offset, into, length));
  memory.fill(into + found, 0, length - found);
  return found;
}

function readOverlaid(offset: u32, into: usize, length: u32): u32 {
  memory.fill(into, 0, length);
  const found = overlay.base === 0 ? length : readFile(underlay, offset, into, length);
  for (let at = offset; at < offset + length; ) {
    const end = overlay.blocks.endOfRun(at, offset + length);
    if (overlay.blocks.has(at / BLOCK_BYTES)) readFile(overlaid, overlay.placeOf(at), into + at - offset, end - at);
    at = end;
  }
  return found;
}

/** Returns how many bytes there were, and fills the rest with zeros. */
export function read(path: Path, offset: u32, into: usize, length: u32): u32 {
  return path === overlaid ? readOverlaid(offset, into, length) : readFile(path, offset, into, length);
}

/** Puts the start of the name of a folder's entry in `chunk`, and returns its whole length, or 0 after the last. */
export function listEntry(folder: Path, index: u32, capacity: u32): u32 {
  const length = hasError() ? FileError.NotFound : fileList(folder.start, folder.length, index, chunk, capacity);
  return length === FileError.NotFound ? 0 : checked(length);
}

/** Reads up to four bytes as a little-endian number, by way of `chunk`. */
export function readNumber(path: Path, offset: u32, length: u32): u32 {
  store<u32>(chunk, 0);
  read(path, offset, chunk, length);
  return load<u32>(chunk);
}

export function write(path: Path, offset: u32, from: usize, length: u32): void {
  if (!hasError() && checked(fileWrite(path.start, path.length, offset, from, length)) !== length)
    setError(StoreError.Full);
}

export function sync(): void {
  if (!hasError()) checked(fileSync());
}

/** Copies the bytes from one offset to another, and syncs. */
export function copyFile(source: Path, target: Path, from: u32, to: u32): void {
  for (; from < to; from += CHUNK_BYTES)
    write(target, from, chunk, read(source, from, chunk, min(to - from, CHUNK_BYTES)));
  sync();
}

/** Makes sure that a file is gone for good. */
export function erase(path: Path): void {
  if (sizeOf(path) < 0) return;
  checked(fileRemove(path.start, path.length));
  sync();
}

/** Removes what a failed step left behind, if the card allows it, and keeps that step's error. */
export function abandon(path: Path): void {
  const first = takeError();
  erase(path);
  firstError = first;
}

export function sumFile(path: Path, from: u32, to: u32): u32 {
  let sum: u32 = 0;
  for (; from < to; from += CHUNK_BYTES) {
    const length = min(to - from, CHUNK_BYTES);
    read(path, from, chunk, length);
    sum += sumBytes(chunk, length);
  }
  return sum;
}

export function hashBytes(start: usize, length: u32): void {
  sha256Add(HashStream.Brief, start, length);
}

export function hashFile(path: Path, from: u32, to: u32): void {
  for (; from < to; from += CHUNK_BYTES) {
    const length = min(to - from, CHUNK_BYTES);
    read(path, from, chunk, length);
    hashBytes(chunk, length);
  }
}

/** The digest of all that was hashed since the last one, which it replaces. */
export function finishHash(): usize {
  sha256Finish(HashStream.Brief, digest);
  return digest;
}

export function fingerprintOf(path: Path): usize {
  hashFile(path, 0, SAVE_BYTES);
  return finishHash();
}

export function sameDigest(first: usize, second: usize): bool {
  return sameBytes(first, second, DIGEST_BYTES);
}

/** The first four bytes of a digest, in the order that a file's name shows them. */
export function stampOf(digest: usize): u32 {
  return bswap(load<u32>(digest));
}

export function hashPath(path: Path): u32 {
  hashBytes(path.start, path.length);
  return stampOf(finishHash());
}
