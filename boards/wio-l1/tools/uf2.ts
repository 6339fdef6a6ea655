// Microsoft's USB Flashing Format, as Adafruit's bootloader takes and gives it: 256 bytes in each block of 512.
import { PAGE_BYTES } from "./layout.ts";

const BLOCK_BYTES = 512;
const PAYLOAD_START = 32;
const PAYLOAD_BYTES = 256;
const MAGIC: number[] = [0x0a324655, 0x9e5d5157, 0x0ab16f30];
const HAS_FAMILY = 0x2000;
const NRF52840_FAMILY = 0xada52840;

/** Fills whole pages, so that nothing of their old contents is left. */
export function toUf2(address: number, bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  const count = (Math.ceil(bytes.length / PAGE_BYTES) * PAGE_BYTES) / PAYLOAD_BYTES;
  const file = new Uint8Array(count * BLOCK_BYTES);
  for (let index = 0; index < count; index++) {
    const start = index * PAYLOAD_BYTES;
    const words = new Uint32Array(file.buffer, index * BLOCK_BYTES, BLOCK_BYTES / 4);
    words.set([MAGIC[0], MAGIC[1], HAS_FAMILY, address + start, PAYLOAD_BYTES, index, count, NRF52840_FAMILY]);
    words[words.length - 1] = MAGIC[2];
    const payload = new Uint8Array(file.buffer, words.byteOffset + PAYLOAD_START, PAYLOAD_BYTES);
    payload.fill(0xff).set(bytes.subarray(start, start + PAYLOAD_BYTES));
  }
  return file;
}

/** The bytes between two addresses, each a multiple of 256. */
export function fromUf2(file: Uint8Array, start: number, end: number): Uint8Array {
  const view = new DataView(file.buffer, file.byteOffset);
  const payloads = new Map<number, Uint8Array>();
  for (let at = 0; at + BLOCK_BYTES <= file.length; at += BLOCK_BYTES) {
    const word = (index: number): number => view.getUint32(at + 4 * index, true);
    const isBlock = word(0) === MAGIC[0] && word(1) === MAGIC[1] && word(127) === MAGIC[2] && word(4) === PAYLOAD_BYTES;
    if (isBlock) payloads.set(word(3), file.subarray(at + PAYLOAD_START, at + PAYLOAD_START + PAYLOAD_BYTES));
  }
  const bytes = new Uint8Array(end - start);
  for (let address = start; address < end; address += PAYLOAD_BYTES) {
    const payload = payloads.get(address);
    if (!payload)
      throw new Error(`This is no whole copy of a Wio's flash: it lacks address 0x${address.toString(16)}.`);
    bytes.set(payload, address - start);
  }
  return bytes;
}
