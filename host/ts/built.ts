// Finds what the build made. package.json maps "#build/", so the source and the bundle look in the same place.
import { readFileSync } from "node:fs";
import type { Names } from "../../data/parts/names.ts";

function once<Value>(load: (name: string) => Value): (name: string) => Value {
  const loaded = new Map<string, Value>();
  return (name) => {
    if (!loaded.has(name)) loaded.set(name, load(name));
    return loaded.get(name) as Value;
  };
}

export function builtUrl(name: string): URL {
  return new URL(import.meta.resolve(`#build/${name}`));
}

/** The bytes of build/NAME. */
export const builtFile: (name: string) => Uint8Array<ArrayBuffer> = once((name) => readFileSync(builtUrl(name)));

/** build/NAME.wasm, compiled. */
export const builtModule: (name: string) => WebAssembly.Module = once(
  (name) => new WebAssembly.Module(readFileSync(builtUrl(`${name}.wasm`))),
);

/** What a built file's name is in a generation's edition. */
export function inEdition(generation: number, name: string): string {
  return generation === 1 ? name : `gen${generation}/${name}`;
}

export function builtPack(generation: number = 1): Uint8Array {
  return builtFile(inEdition(generation, "pack.bin"));
}

const parsedFile: (name: string) => unknown = once((name) => JSON.parse(new TextDecoder().decode(builtFile(name))));

export function builtNames(generation: number): Names {
  return parsedFile(inEdition(generation, "names.json")) as Names;
}
