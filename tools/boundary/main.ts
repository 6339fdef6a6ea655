// Writes what hosts know of each module into host/ts/generated/ and host/c/generated/. See docs/architecture.md.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import settings from "../../asconfig.json" with { type: "json" };
import { headerOf } from "./c.ts";
import { Module } from "./module.ts";
import { typeScriptOf } from "./typescript.ts";

/** A file that has not changed keeps its date, so that nothing is built again for it. */
function write(path: string, body: string): void {
  const text = `// Generated from the AssemblyScript by tools/boundary/. Do not edit.\n${body}\n`;
  mkdirSync(dirname(path), { recursive: true });
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeFileSync(path, text);
}

const OF_NO_GENERATION: string[] = ["platform.ts", "compositor.ts"];
const OF_JOURNEY: string[] = ["traveller.ts"];

const modules = new Map<string, Module>();
for (const prefix of ["", "bench/"]) {
  for (const file of readdirSync(`${prefix}assembly`).filter((name) => name.endsWith(".ts"))) {
    const entries = [`${prefix}assembly/${file}`, ...(file === "platform.ts" ? [] : settings.entries)];
    if (OF_JOURNEY.includes(file)) {
      write(`host/ts/generated/journey/${file}`, typeScriptOf(new Module(entries, 2)));
      continue;
    }
    const module = new Module(entries, 1);
    modules.set(prefix + file, module);
    write(`host/ts/generated/${prefix}${file}`, typeScriptOf(module));
    if (OF_NO_GENERATION.includes(file)) continue;
    try {
      write(`host/ts/generated/gen2/${prefix}${file}`, typeScriptOf(new Module(entries, 2)));
    } catch (error) {
      console.warn(`Generation 2's ${prefix}${file}: ${error}`);
    }
  }
}
write(
  "host/c/generated/boundary.h",
  headerOf(
    ...(["platform.ts", "tallgrass.ts", "compositor.ts"].map((file) => modules.get(file)) as [Module, Module, Module]),
  ),
);
writeFileSync("host/ts/generated/done.mk", "# Dates the last run, for make.\n");
