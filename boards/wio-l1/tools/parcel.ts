// The sending half of card/inbox.h.

import { crc32 } from "node:zlib";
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
    Buffer.byteLength(path) <= LONGEST_PATH &&
    path.split("/").every((part) => /^[^.\\:\p{Cc}][^\\:\p{Cc}]*$/u.test(part))
  );
}

/** Emulators pad a save to as much as 128 KiB, for which the device has no room. */
function withoutPadding(file: Buffer): Buffer {
  if (file.length <= LONGEST_FILE) return file;
  const end = Math.max(SAVE_BYTES, file.findLastIndex((byte) => byte !== file.at(-1)) + 1);
  if (end <= LONGEST_FILE && file.length - end <= LONGEST_PADDING) return file.subarray(0, end);
  throw new Error(`The file has ${file.length} bytes. The device takes ${LONGEST_FILE}, not counting padding.`);
}

/** Puts `file` at a path, or without one removes what is there, provided that the device holds `known` there. */
export function makeParcel(path: string, file: Buffer | undefined, known: Buffer | undefined): Buffer {
  if (!isCardPath(path)) {
    throw new Error(`The device cannot hold "${path}": a name is at most 255 bytes, with no leading dot, "\\" or ":".`);
  }
  const body = file ? withoutPadding(file) : Buffer.alloc(0);
  const parcel = Buffer.concat([Buffer.alloc(HEADER_BYTES), body]);
  const replaced = known ? [known.length, crc32(known)] : [ABSENT, 0];
  const padding = file ? [file.length - body.length, file.at(-1) ?? 0] : [0, 0];
  parcel.write("TGIN");
  for (const [at, word] of [VERSION, file ? body.length : ABSENT, ...replaced, ...padding].entries()) {
    parcel.writeUInt32LE(word >>> 0, 8 + 4 * at);
  }
  parcel.write(path, PATH_START);
  parcel.writeUInt32LE(crc32(parcel.subarray(8)), 4);
  return parcel;
}
