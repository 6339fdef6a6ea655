// Whether a file is fit for address 0 of a T-Deck's flash. The layouts are those of ESP-IDF's esp_app_format.h and
// esp_flash_partitions.h.
import { md5 } from "@noble/hashes/legacy.js";
import { sha256 } from "@noble/hashes/sha2.js";

export const FLASH_BYTES: number = 16 << 20;

const IMAGE_MAGIC = 0xe9;
const [SEGMENT_COUNT_AT, CHIP_ID_AT, HAS_DIGEST_AT, HEADER_BYTES] = [1, 12, 23, 24];
const ESP32_S3 = 9;
const SEGMENT_HEADER_BYTES = 8;
const CHECKSUM_SEED = 0xef;
const DIGEST_BYTES = 32;
const [TABLE_AT, TABLE_END, PARTITION_BYTES] = [0x8000, 0x8c00, 32];
const [PARTITION_MAGIC, TABLE_DIGEST_MAGIC, TABLE_DIGEST_AT] = [0x50aa, 0xebeb, 16];
const PROGRAM_PARTITION = 0;
/** Room for the signature that may follow a program. */
const LONGEST_TAIL = 0x11000;

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

function standsAt(bytes: Uint8Array, start: number, digest: Uint8Array): boolean {
  return digest.every((byte, at) => bytes[start + at] === byte);
}

/** The length of the program with which `bytes` begin, or undefined unless it is whole. */
function programLength(bytes: Uint8Array, checksDigest: boolean): number | undefined {
  if (bytes[0] !== IMAGE_MAGIC) return undefined;
  let [at, checksum] = [HEADER_BYTES, CHECKSUM_SEED];
  for (let segment = 0; segment < bytes[SEGMENT_COUNT_AT]; segment++) {
    const start = at + SEGMENT_HEADER_BYTES;
    if (start > bytes.length) return undefined;
    at = start + viewOf(bytes).getUint32(at + 4, true);
    for (const byte of bytes.subarray(start, at)) checksum ^= byte;
  }
  const end = at - (at % 16) + 16;
  if (bytes[end - 1] !== checksum) return undefined;
  if (!bytes[HAS_DIGEST_AT] || !checksDigest) return end;
  return standsAt(bytes, end, sha256(bytes.subarray(0, end))) ? end + DIGEST_BYTES : undefined;
}

/** Undefined if the partition table names no program, or fails its digest. */
function firstProgramAt(image: Uint8Array): number | undefined {
  const view = viewOf(image);
  let start: number | undefined;
  for (let at = TABLE_AT; at + PARTITION_BYTES <= Math.min(TABLE_END, image.length); at += PARTITION_BYTES) {
    const magic = view.getUint16(at, true);
    if (magic === TABLE_DIGEST_MAGIC) {
      return standsAt(image, at + TABLE_DIGEST_AT, md5(image.subarray(TABLE_AT, at))) ? start : undefined;
    }
    if (magic !== PARTITION_MAGIC) break;
    if (image[at + 2] === PROGRAM_PARTITION) start ??= view.getUint32(at + 4, true);
  }
  return start;
}

/** It must be a backup of the whole flash, or a bootloader, a partition table and one whole program. */
export function checkImage(name: string, image: Uint8Array): void {
  if (image[0] !== IMAGE_MAGIC || image[CHIP_ID_AT] !== ESP32_S3) {
    throw new Error(`${name} is not firmware for the T-Deck's ESP32-S3.`);
  }
  if (image.length < TABLE_AT + 2 || viewOf(image).getUint16(TABLE_AT, true) !== PARTITION_MAGIC) {
    throw new Error(`${name} is an application without a bootloader. Pick a merged image, or a backup.`);
  }
  if (image.length === FLASH_BYTES) return;
  const start = firstProgramAt(image) ?? image.length;
  const length = programLength(image.subarray(start), true);
  // Tools change a bootloader's header as they merge it, and older ones leave its digest behind.
  if (length === undefined || programLength(image.subarray(0, TABLE_AT), false) === undefined) {
    throw new Error(`${name} is cut short or damaged, and would not start. Fetch it again.`);
  }
  if (image.length > start + length + LONGEST_TAIL) {
    throw new Error(`${name} has more than a program, but less than the 16 MiB of a whole backup.`);
  }
}
