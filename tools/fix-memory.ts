// Gives a module that wasm2c has translated the fixed memory of host/c/aot/memory.h, and makes an edition of it:
// fix-memory.ts MODULE C_FILE [FIRST_MODULE]. The last is for a program's second edition, which shares its memory.
import { readFileSync, writeFileSync } from "node:fs";
import { memoryUse } from "./memory-use.ts";
import { withStackChecks } from "./stack-checks.ts";

const FIRST_ACCESSOR = "\nDEFINE_LOAD(i32_load,";
/** The start of a load's or a store's arguments: the memory, and a base plus any offset. */
const ADDRESS = /\(&instance->\w+, \(u64\)\((\w+)\)(?: \+ (\d+u))?/g;

const [wasm, file, first] = process.argv.slice(2);
const source = readFileSync(file, "utf8");
if (!source.includes(FIRST_ACCESSOR)) throw new Error(`${file} is not as the wasm2c of wabt 1.0.32 writes it`);
const compile = (path: string): WebAssembly.Module => new WebAssembly.Module(readFileSync(path));
const module = compile(wasm);
const bytes = memoryUse(module);
/** What wasm2c was told to call the module. */
const place = source.match(/^void Z_(\w+)_init_module\(/m)?.[1];
const definitions = [
  `#define PLACE ${place}`,
  `#define IS_${place?.toUpperCase()}`,
  `#define MEMORY_BYTES ${bytes}u`,
  first ? `#define SHARED_MEMORY_BYTES ${Math.max(bytes, memoryUse(compile(first)))}u` : "",
  WebAssembly.Module.exports(module).some(({ name }) => name === "handover") ? "#define HAS_HANDOVER" : "",
];
const fixed = withStackChecks(source)
  .replace(FIRST_ACCESSOR, `\n${definitions.join("\n")}\n#include "aot/memory.h"\n${FIRST_ACCESSOR}`)
  .replace(ADDRESS, (_, base: string, offset: string = "0u") => `(${base}, ${offset}`);
writeFileSync(file, `${fixed}\n#include "aot/${place === "compositor" ? place : "instance"}.h"\n`);
