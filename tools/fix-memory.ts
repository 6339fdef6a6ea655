// Gives a module that wasm2c has translated the fixed memory of host/c/aot/memory.h: fix-memory.ts MODULE C_FILE
import { readFileSync, writeFileSync } from "node:fs";
import { memoryUse } from "./memory-use.ts";

const FIRST_ACCESSOR = "\nDEFINE_LOAD(i32_load,";
/** The start of a load's or a store's arguments: the memory, and a base plus any offset. */
const ADDRESS = /\(&instance->\w+, \(u64\)\((\w+)\)(?: \+ (\d+u))?/g;

const [wasm, file] = process.argv.slice(2);
const source = readFileSync(file, "utf8");
if (!source.includes(FIRST_ACCESSOR)) throw new Error(`${file} is not as the wasm2c of wabt 1.0.32 writes it`);
const bytes = memoryUse(new WebAssembly.Module(readFileSync(wasm)));
writeFileSync(
  file,
  source
    .replace(FIRST_ACCESSOR, `\n#define MEMORY_BYTES ${bytes}u\n#include "aot/memory.h"\n${FIRST_ACCESSOR}`)
    .replace(ADDRESS, (_, base: string, offset: string = "0u") => `(${base}, ${offset}`),
);
