// Turns a module or the pack into a C file, so that it is built into a program: embed.ts INPUT OUTPUT
import { readFileSync, writeFileSync } from "node:fs";
import { cBytes } from "./c-source.ts";
import { memoryUse } from "./memory-use.ts";

const [input, output] = process.argv.slice(2);
const bytes = readFileSync(input);
const name = input.endsWith(".wasm") ? "module" : "pack";
const lines = [
  `// Generated from ${input} by tools/embed.ts.`,
  '#include "embedded.h"',
  `const uint8_t ${name}_bytes[] = ${cBytes(bytes)};`,
  `const uint32_t ${name}_size = ${bytes.length};`,
];
if (name === "module") {
  const used = memoryUse(new WebAssembly.Module(bytes));
  lines.push(`const uint32_t module_memory_size = ${used};`);
  console.log(`${input}: ${bytes.length} bytes; uses ${used} of its memory, and ${0x10000 - used} are free`);
}
writeFileSync(output, `${lines.join("\n")}\n`);
