// The sending half of card/inbox.h.

import CRC32 from "crc-32";
import { LONGEST_PATH, SAVE_BYTES } from "../../../host/ts/generated/tallgrass.ts";
import { INBOX_END, INBOX_START } from "./layout.ts";

const VERSION = 1;
const PATH_START = 32;
const HEADER_BYTES: number = PATH_START + LONGEST_PATH + 1;
const LONGEST_FILE: number = INBOX_END - INBOX_START - HEADER_BYTES;
const ABSENT = -1;
export const LONGEST_PADDING: number = 1 << 20;

export function isCardPath(path: string): boolean {
  return (
    new TextEncoder().encode(path).length <= LONGEST_PATH &&
    path.split("/").every((part) => /^[^.\\:\p{Cc}][^\\:\p{Cc}]*$/u.test(part))
  );
}

/** Emulators pad a save to as much as 128 KiB, for which the device has no room. */
function withoutPadding(file: Uint8Array): Uint8Array {
  if (file.length <= LONGEST_FILE) return file;
  const end = Math.max(SAVE_BYTES, file.findLastIndex((byte) => byte !== file.at(-1)) + 1);
  if (end <= LONGEST_FILE && file.length - end <= LONGEST_PADDING) return file.subarray(0, end);
  const limit = `The file has ${file.length} bytes. The device takes ${LONGEST_FILE}, not counting padding`;
  const mayBeJapaneseCrystal = Math.floor(file.length / SAVE_BYTES) === 2;
  throw new Error(limit + (mayBeJapaneseCrystal ? ", so it cannot hold a save of Japanese Crystal." : "."));
}

/** Puts `file` at a path, or without one removes what is there, provided that the device holds `known` there. */
export function makeParcel(path: string, file: Uint8Array | undefined, known: Uint8Array | undefined): Uint8Array {
  if (!isCardPath(path)) {
    throw new Error(`The device cannot hold "${path}": a name is at most 255 bytes, with no leading dot, "\\" or ":".`);
  }
  const body = file ? withoutPadding(file) : new Uint8Array();
  const replaced = known ? [known.length, CRC32.buf(known)] : [ABSENT, 0];
  const padding = file ? [file.length - body.length, file.at(-1) ?? 0] : [0, 0];
  const parcel = new Uint8Array(HEADER_BYTES + body.length);
  const words = new Int32Array(parcel.buffer, 0, PATH_START / 4);
  parcel.set(new TextEncoder().encode("TGIN"));
  words.set([VERSION, file ? body.length : ABSENT, ...replaced, ...padding], 2);
  parcel.set(new TextEncoder().encode(path), PATH_START);
  parcel.set(body, HEADER_BYTES);
  words[1] = CRC32.buf(parcel.subarray(8));
  return parcel;
}
