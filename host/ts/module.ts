import { instantiateSync } from "@assemblyscript/loader";
import { GLYPHS } from "../../data/display.ts";
import { TextRecord } from "./generated/battle.ts";
import { type Parts, platformImports } from "./platform.ts";

type Memory = { readonly buffer: ArrayBuffer };

/** Starts one of our modules on a board's parts. */
export function instantiate<Exports>(module: WebAssembly.Module, parts: Parts): Exports {
  let memory: WebAssembly.Memory;
  const { exports } = instantiateSync(module, { platform: platformImports(parts, () => memory) });
  memory = exports.memory as WebAssembly.Memory;
  return exports as Exports;
}

export function decodeGlyphs(glyphs: Iterable<number>): string {
  let text = "";
  for (const glyph of glyphs) text += GLYPHS[glyph] ?? "";
  return text;
}

/** A view of the record at an address, by one of the classes in generated/. */
export function recordAt<View>(
  type: new (view: DataView, address: number) => View,
  memory: Memory,
  address: number,
): View {
  return new type(new DataView(memory.buffer), address);
}

/** Reads the `Text` at an address. */
export function readText(memory: Memory, address: number): string {
  const { start, length } = recordAt(TextRecord, memory, address);
  return decodeGlyphs(new Uint8Array(memory.buffer, start, length));
}

/** Fills the `Text` at an address with as much as fits. `standIn` takes the place of a letter without a glyph. */
export function writeText(memory: Memory, address: number, words: string, standIn: string): void {
  const text = recordAt(TextRecord, memory, address);
  const letters = [...words].slice(0, text.capacity);
  text.length = letters.length;
  const glyphs = letters.map((letter) => GLYPHS.indexOf(GLYPHS.includes(letter) ? letter : standIn, 0x20));
  new Uint8Array(memory.buffer).set(glyphs, text.start);
}
