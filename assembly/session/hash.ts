// Every hash of the protocol is SHA-256, and begins with what it is for, a side and a step.
import { DIGEST, SHA256_BYTES } from "../core/digest";
import { CURSOR_BYTES, Writer } from "../core/wire";
import { HashStream, sha256Add, sha256Finish } from "../platform";

/** A conversation numbers its own purposes, apart from these and from those of the others. */
export const enum Purpose {
  Id = 1,
  Seal,
  Key,
  Code,
  Tag,
  /** Not on the air: the check of a stored record. */
  File = 9,
}

const writer = changetype<Writer>(memory.data(CURSOR_BYTES, 4));

export function beginHash(purpose: u32, side: u32 = 0, step: u32 = 0): void {
  addToHash(DIGEST, writer.open(DIGEST, SHA256_BYTES).byte(purpose).byte(side).long(step).length);
}

export function addToHash(from: usize, length: u32): void {
  sha256Add(HashStream.Brief, from, length);
}

export function addNumberToHash(value: u32): void {
  addToHash(DIGEST, writer.open(DIGEST, SHA256_BYTES).long(value).length);
}

/** The digest's address. It is good until the next hash begins. */
export function endHash(): usize {
  sha256Finish(HashStream.Brief, DIGEST);
  return DIGEST;
}

/** What the first four bytes of a stored record hold if the rest is whole. */
export function checkOf(record: usize, length: u32): u32 {
  beginHash(Purpose.File);
  addToHash(record + sizeof<u32>(), length - sizeof<u32>());
  return load<u32>(endHash());
}
