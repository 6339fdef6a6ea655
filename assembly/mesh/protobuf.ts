// As much of Protocol Buffers as Meshtastic's frames and channel URLs need.
import { Reader, Writer } from "../core/wire";

export const enum WireType {
  Varint = 0,
  Fixed64 = 1,
  Bytes = 2,
  Fixed32 = 5,
}

/** The low 32 bits. */
function readVarint(reader: Reader): u32 {
  let value: u32 = 0;
  for (let shift: u32 = 0; shift < 70; shift += 7) {
    const byte = reader.byte();
    if (shift < 32) value |= (byte & 0x7f) << shift;
    if (byte < 0x80) return value;
  }
  reader.failed = true;
  return 0;
}

function writeVarint(writer: Writer, value: u32): void {
  for (; value >= 0x80; value >>= 7) writer.byte(value | 0x80);
  writer.byte(value);
}

export function writeNumber(writer: Writer, field: u32, value: u32): void {
  writeVarint(writer.byte((field << 3) | WireType.Varint), value);
}

export function writeFixed(writer: Writer, field: u32, value: u32): void {
  writer.byte((field << 3) | WireType.Fixed32).long(bswap(value));
}

export function writeBytes(writer: Writer, field: u32, from: usize, length: u32): void {
  writeVarint(writer.byte((field << 3) | WireType.Bytes), length);
  writer.bytes(from, length);
}

/** Steps through a message's fields. */
@unmanaged
export class Message extends Reader {
  field: u32;
  type: u32;
  /** A number, or the length of the bytes at `content`. */
  value: u32;
  content: usize;

  /** False at the end, or with `failed` at damage. */
  next(): bool {
    if (this.left === 0) return false;
    const key = readVarint(this);
    this.field = key >> 3;
    this.type = key & 7;
    if (this.type === WireType.Fixed32) this.value = bswap(this.long());
    else if (this.type === WireType.Fixed64) this.value = this.long() | this.long();
    else if (this.type === WireType.Varint || this.type === WireType.Bytes) this.value = readVarint(this);
    else this.failed = true;
    if (this.type === WireType.Bytes) this.content = this.take(this.value);
    return !this.failed;
  }

  is(field: u32, type: WireType): bool {
    return this.field === field && this.type === <u32>type;
  }
}
