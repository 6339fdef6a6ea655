// Turns a module or a pack into a C file, so that it is built into a program: embed.ts INPUT OUTPUT [first|second|journey]
import { readFileSync, writeFileSync } from "node:fs";
import { cBytes } from "./c-source.ts";
import { memoryUse } from "./memory-use.ts";

const [input, output, place = "first"] = process.argv.slice(2);
const bytes = readFileSync(input);
const lines = [
  `// Generated from ${input} by tools/embed.ts.`,
  '#include "board.h"',
  `static const uint8_t bytes[] = ${cBytes(bytes)};`,
];
if (input.endsWith(".wasm")) {
  const used = memoryUse(new WebAssembly.Module(bytes));
  const compositor = place === "journey" ? "&compositor" : "NULL";
  lines.push(
    `const Edition ${place}_edition = {.module = {bytes, sizeof bytes}, .memory_size = ${used}, .pack = &${place}_pack,`,
    `  .compositor = ${compositor}};`,
  );
  console.log(
    `${input}: ${bytes.length} bytes; uses ${used} of its memory, and ${-used & 0xffff} of its last page are free`,
  );
} else lines.push(`const Embedded ${place}_pack = {bytes, sizeof bytes};`);
writeFileSync(output, `${lines.join("\n")}\n`);
