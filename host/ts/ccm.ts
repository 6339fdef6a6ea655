// AES-CCM (RFC 3610) as `aesCcm` has it. Browsers and @noble/ciphers lack the mode, but have its two halves.
import { cbc, ctr } from "@noble/ciphers/aes.js";
import { equalBytes } from "@noble/ciphers/utils.js";
import { CCM_TAG_BYTES } from "./generated/platform.ts";

const BLOCK_BYTES = 16;
/** The first byte of a block: lengths and counts take two bytes, and for the tag's block also the tag's size. */
const COUNTER_FLAGS = 1;
const TAG_FLAGS: number = COUNTER_FLAGS | (((CCM_TAG_BYTES - 2) / 2) << 3);

const block = (flags: number, nonce: Uint8Array, number: number): Uint8Array =>
  Uint8Array.of(flags, ...nonce, number >> 8, number);

const cipher = (key: Uint8Array, nonce: Uint8Array, count: number, bytes: Uint8Array): Uint8Array =>
  ctr(key, block(COUNTER_FLAGS, nonce, count)).encrypt(bytes);

function tagOf(key: Uint8Array, nonce: Uint8Array, plain: Uint8Array): Uint8Array {
  const blocks = new Uint8Array(BLOCK_BYTES * (1 + Math.ceil(plain.length / BLOCK_BYTES)));
  blocks.set(block(TAG_FLAGS, nonce, plain.length));
  blocks.set(plain, BLOCK_BYTES);
  const chained = cbc(key, new Uint8Array(BLOCK_BYTES), { disablePadding: true }).encrypt(blocks);
  return cipher(key, nonce, 0, chained.slice(-BLOCK_BYTES, CCM_TAG_BYTES - BLOCK_BYTES));
}

/** `bytes` ends in room for the tag. */
export function sealCcm(key: Uint8Array, nonce: Uint8Array, bytes: Uint8Array): boolean {
  const plain = bytes.slice(0, -CCM_TAG_BYTES);
  bytes.set([...cipher(key, nonce, 1, plain), ...tagOf(key, nonce, plain)]);
  return true;
}

export function openCcm(key: Uint8Array, nonce: Uint8Array, bytes: Uint8Array): boolean {
  const plain = cipher(key, nonce, 1, bytes.slice(0, -CCM_TAG_BYTES));
  const isGenuine = equalBytes(tagOf(key, nonce, plain), bytes.subarray(-CCM_TAG_BYTES));
  if (isGenuine) bytes.set(plain);
  return isGenuine;
}
