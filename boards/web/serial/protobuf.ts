// As much of Protocol Buffers as a stock node's serial API needs.
import { WireType } from "../../../host/ts/generated/tallgrass.ts";

/** A message's fields by number. An absent one reads as zero or empty, and of a repeated one the last counts. */
export class Fields {
  private readonly numbers = new Map<number, number>();
  private readonly runs = new Map<number, Uint8Array>();

  /** Throws a RangeError at damage. */
  constructor(bytes: Uint8Array) {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    let at = 0;
    /** The low 32 bits. */
    const varint = (): number => {
      let value = 0;
      for (let shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
        byte = view.getUint8(at++);
        if (shift < 32) value |= (byte & 0x7f) << shift;
      }
      return value >>> 0;
    };
    const take = (length: number): Uint8Array => {
      at += length;
      if (at > bytes.length) throw new RangeError("A field is cut short");
      return bytes.subarray(at - length, at);
    };
    while (at < bytes.length) {
      const key = varint();
      const [field, type] = [key >>> 3, key & 7];
      if (type === WireType.Varint) this.numbers.set(field, varint());
      else if (type === WireType.Bytes) this.runs.set(field, take(varint()));
      else if (type === WireType.Fixed32)
        this.numbers.set(field, view.getUint32(take(4).byteOffset - bytes.byteOffset, true));
      else if (type === WireType.Fixed64) take(8);
      else throw new RangeError("A field is of no known type");
    }
  }

  has(field: number): boolean {
    return this.numbers.has(field) || this.runs.has(field);
  }

  number(field: number): number {
    return this.numbers.get(field) ?? 0;
  }

  float(field: number): number {
    return new Float32Array(Uint32Array.of(this.number(field)).buffer)[0];
  }

  bytes(field: number): Uint8Array {
    return this.runs.get(field) ?? new Uint8Array();
  }

  text(field: number): string {
    return new TextDecoder().decode(this.bytes(field));
  }

  message(field: number): Fields {
    return new Fields(this.bytes(field));
  }
}

const varint = (value: number): number[] => (value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...varint(value >>> 7)]);

export const numberField = (field: number, value: number): number[] => [...varint(field << 3), ...varint(value)];

export function fixedField(field: number, value: number): number[] {
  return [...varint((field << 3) | WireType.Fixed32), ...[0, 8, 16, 24].map((shift) => (value >>> shift) & 0xff)];
}

export function bytesField(field: number, bytes: Uint8Array | number[]): number[] {
  return [...varint((field << 3) | WireType.Bytes), ...varint(bytes.length), ...bytes];
}
