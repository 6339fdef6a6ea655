// The files in a copy of the device's flash, read by the firmware's own code.
import { builtModule } from "../../../host/ts/built.ts";
import { CARD_START, INBOX_END, INBOX_START } from "./layout.ts";
import { isCardPath, LONGEST_PADDING } from "./parcel.ts";

export interface StoredFile {
  stored: Uint8Array;
  /** With the padding that it came with. */
  whole: Uint8Array<ArrayBuffer>;
}

/** card_reader.c */
type Reader = { memory: WebAssembly.Memory; flash(): number; boot(): number };

/** The files of `card` once a parcel, if any, is delivered. Throws the device's own reason for refusing it. */
export function filesOf(card: Uint8Array, parcel: Uint8Array = new Uint8Array()): Map<string, StoredFile> {
  const files = new Map<string, StoredFile>();
  const bytesAt = (start: number, length: number): Uint8Array => new Uint8Array(reader.memory.buffer, start, length);
  const textAt = (start: number, length: number): string => new TextDecoder().decode(bytesAt(start, length));
  const host = {
    found(name: number, nameLength: number, start: number, length: number, padding: number, byte: number): void {
      const path = textAt(name, nameLength);
      if (!isCardPath(path) || padding >>> 0 > LONGEST_PADDING) throw new Error(`The device's "${path}" is damaged.`);
      const whole = new Uint8Array(length + padding).fill(byte);
      whole.set(bytesAt(start, length));
      files.set(path, { stored: whole.subarray(0, length), whole });
    },
    refused(start: number, length: number): never {
      throw new Error(textAt(start, length).replaceAll("\n", " "));
    },
  };
  const reader = new WebAssembly.Instance(builtModule("wio-l1/card-reader"), { host }).exports as Reader;
  const flash = bytesAt(reader.flash(), INBOX_END - CARD_START).fill(0xff);
  flash.set(card);
  flash.set(parcel, INBOX_START - CARD_START);
  try {
    if (reader.boot()) return files;
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
  }
  throw new Error("The device's stored files cannot be read.");
}
