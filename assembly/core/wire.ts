// The fields of a packet, read and written within bounds. Integers are big-endian.

import { Glyph } from "../generated/display";
import { Text } from "./text";

const QUESTION_MARK: u32 = 0x3f;

/** Appends what fits of bytes from outside as glyphs, without the codes that draw menus and frames or break lines. */
export function appendPlainly(into: Text, from: usize, length: u32): Text {
  for (let at: u32 = 0; at < length; at++) {
    const code: i32 = load<u8>(from + at);
    const isPlain = (code >= 0x20 && code < 0x7f) || code >= 0xa0 || code === Glyph.Male || code === Glyph.Female;
    into.mayCut().glyph(isPlain ? code : QUESTION_MARK);
  }
  return into;
}

/** Reading past the end gives zeroes and sets `failed`: read every field, test `isSound` once, and only then act. */
@unmanaged
export class Reader {
  start: usize;
  at: usize;
  end: usize;
  failed: bool;

  open(start: usize, length: u32): Reader {
    this.start = start;
    this.at = start;
    this.end = start + length;
    this.failed = false;
    return this;
  }

  get length(): u32 {
    return <u32>(this.end - this.start);
  }

  get left(): u32 {
    return <u32>(this.end - this.at);
  }

  /** Every byte was read, and none was missing. */
  get isSound(): bool {
    return !this.failed && this.at === this.end;
  }

  /** Passes over bytes and returns their address, which is only good for `length` bytes unless `failed`. */
  take(length: u32): usize {
    const from = this.at;
    if (length > this.left) this.failed = true;
    this.at = this.failed ? this.end : from + length;
    return from;
  }

  byte(): u32 {
    const from = this.take(1);
    return this.failed ? 0 : load<u8>(from);
  }

  short(): u32 {
    return (this.byte() << 8) | this.byte();
  }

  long(): u32 {
    return (this.short() << 16) | this.short();
  }

  copy(into: usize, length: u32): void {
    const from = this.take(length);
    if (this.failed) memory.fill(into, 0, length);
    else memory.copy(into, from, length);
  }

  /** A length byte and that many glyphs, of which `into` keeps what fits. */
  text(into: Text): Text {
    const length = this.byte();
    const from = this.take(length);
    return appendPlainly(into.clear(), from, this.failed ? 0 : length);
  }
}

/** What does not fit is dropped and sets `failed`. */
@unmanaged
export class Writer {
  start: usize;
  length: u32;
  capacity: u32;
  failed: bool;

  open(start: usize, capacity: u32): Writer {
    this.start = start;
    this.length = 0;
    this.capacity = capacity;
    this.failed = false;
    return this;
  }

  byte(value: u32): Writer {
    if (this.length === this.capacity) this.failed = true;
    else store<u8>(this.start + this.length++, value);
    return this;
  }

  short(value: u32): Writer {
    return this.byte(value >> 8).byte(value);
  }

  long(value: u32): Writer {
    return this.short(value >> 16).short(value);
  }

  bytes(from: usize, length: u32): Writer {
    if (length > this.capacity - this.length) {
      this.failed = true;
    } else {
      memory.copy(this.start + this.length, from, length);
      this.length += length;
    }
    return this;
  }

  zeroes(length: u32): Writer {
    while (length-- > 0) this.byte(0);
    return this;
  }

  /** A length byte and the glyphs. */
  text(text: Text): Writer {
    return this.byte(text.length).bytes(text.start, text.length);
  }
}

/** A reader is declared as `changetype<Reader>(memory.data(CURSOR_BYTES, 4))`, and so is a writer. */
export const CURSOR_BYTES: i32 = 16;
