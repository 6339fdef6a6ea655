// The console's memory, as far as scripts and texts name it by address. What is saved lies in the draft.

import { Ram } from "./addresses";
import { Aside } from "./fields";
import { far, romByte } from "./rom";
import { asideAt, fieldAtAddress, savedAt } from "./saved";

const FIRST_ADDRESS: u32 = 0xc000;
const UNSAVED_BYTES: u32 = 0x147b;
const FIRST_HIGH_ADDRESS: u32 = 0xff80;
const HIGH_BYTES: u32 = 0x80;
/** Room for a name that begins at the last address. */
const SLACK: u32 = 64;
const WORK: usize = memory.data(UNSAVED_BYTES + HIGH_BYTES + SLACK);
const END_OF_ROM_ADDRESSES: u32 = 0x8000;
/** Marks a place as one in our own memory, and not in the ROM. */
const IN_MEMORY: u32 = 0x1000000;

export function clearWork(): void {
  memory.fill(WORK, 0, UNSAVED_BYTES + HIGH_BYTES);
}

export function workAt(address: u32): usize {
  const field = fieldAtAddress(address);
  if (field !== 0) return savedAt(field);
  if (address === <u32>Ram.Gender) return asideAt(Aside.Gender);
  if (address >= FIRST_HIGH_ADDRESS) return WORK + UNSAVED_BYTES + (address % HIGH_BYTES);
  return WORK + ((address - FIRST_ADDRESS) % UNSAVED_BYTES);
}

export function work(address: u32): u32 {
  return load<u8>(workAt(address));
}

export function setWork(address: u32, value: u32): void {
  store<u8>(workAt(address), value);
}

export function setWideWork(address: u32, value: u32, length: u32): void {
  for (; length-- > 0; value >>= 8) setWork(address + length, value);
}

/** A place for `peek`. */
export function inMemory(start: usize): u32 {
  return IN_MEMORY | <u32>start;
}

/** The place of an address, be it in the ROM or not. */
export function locate(bank: u32, address: u32): u32 {
  return address < END_OF_ROM_ADDRESSES ? far(bank, address) : inMemory(workAt(address));
}

export function peek(place: u32): u32 {
  return place < IN_MEMORY ? romByte(place) : load<u8>(place - IN_MEMORY);
}

export function peekShort(place: u32): u32 {
  return peek(place) | (peek(place + 1) << 8);
}
