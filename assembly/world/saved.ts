// The open journey's draft, by the fields of fields.ts.

import { ASIDE, WHOLE_COPY, Whole } from "../rules/journey";
import { Aside, Saved } from "./fields";

/** Where the console's memory has `Saved.PlayerId`. Scripts name fields by such addresses. */
const FIRST_ADDRESS: u32 = 0xd47b;

const ORIGIN: usize = WHOLE_COPY - Saved.PlayerId;

export function savedAt(field: u32): usize {
  return ORIGIN + field;
}

export function asideAt(field: u32): usize {
  if (field < <u32>Aside.Options) return ASIDE + field - Whole.Mailbox;
  const options = ASIDE + Whole.MailboxBytes;
  return field < <u32>Whole.Fame ? options + field - Aside.Options : options + Whole.OptionsBytes + field - Whole.Fame;
}

export function aside(field: u32): u32 {
  return load<u8>(asideAt(field));
}

export function setAside(field: u32, value: u32): void {
  store<u8>(asideAt(field), value);
}

export function saved(field: u32): u32 {
  return load<u8>(ORIGIN + field);
}

export function setSaved(field: u32, value: u32): void {
  store<u8>(ORIGIN + field, value);
}

/** A big-endian number of up to three bytes, such as money, or a map: its group and then its number. */
export function savedWide(field: u32, length: u32 = 2): u32 {
  return bswap(load<u32>(ORIGIN + field)) >> (32 - 8 * length);
}

export function setSavedWide(field: u32, value: u32, length: u32 = 2): void {
  for (; length-- > 0; value >>= 8) setSaved(field + length, value);
}

/** Bits count on from the field's first byte. */
export function savedBit(field: u32, bit: u32): bool {
  return ((saved(field + (bit >> 3)) >> (bit & 7)) & 1) !== 0;
}

export function setSavedBit(field: u32, bit: u32, isSet: bool): void {
  const byte = field + (bit >> 3);
  setSaved(byte, (saved(byte) & ~(1 << (bit & 7))) | (u32(isSet) << (bit & 7)));
}

/** The field at an address of the console's memory, or 0 if that is not saved. */
export function fieldAtAddress(address: u32): u32 {
  return address - FIRST_ADDRESS < <u32>(Saved.End - Saved.PlayerId) ? address - FIRST_ADDRESS + Saved.PlayerId : 0;
}

export function addressOfField(field: u32): u32 {
  return field - Saved.PlayerId + FIRST_ADDRESS;
}
