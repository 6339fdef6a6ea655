// npm's `prepare`: builds what the package ships with npm packages alone, since whoever installs from git may have no
// make. npm runs it more than once for one install, so each step is skipped while its output is newer than its inputs.
import { execFile } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { promisify } from "node:util";
import manifest from "../package.json" with { type: "json" };

const TRANSFORM = "./tools/transforms.js";
const TSC = "node_modules/typescript/bin/tsc";
const SPLEEN = process.env.SPLEEN_DIR ?? "/usr/share/consolefonts";

function changedAt(path: string): number {
  const entry = statSync(path, { throwIfNoEntry: false });
  if (!entry?.isDirectory()) return entry?.mtimeMs ?? 0;
  return Math.max(...readdirSync(path).map((name) => changedAt(`${path}/${name}`)));
}

function isStale(output: string, inputs: string[]): boolean {
  return changedAt(output) < Math.max(...inputs.map(changedAt));
}

async function step(output: string, inputs: string[], nodeArguments: string[]): Promise<void> {
  if (isStale(output, inputs)) await promisify(execFile)(process.execPath, nodeArguments);
}

/** For the pack or the module of this name. Returns whether that is Journey's. */
function chooseEdition(output: string): boolean {
  const isJourney = output.startsWith("build/journey/");
  process.env.GENERATION = isJourney || output.startsWith("build/gen2/") ? "2" : "1";
  process.env.JOURNEY = isJourney ? "1" : "";
  return isJourney;
}

/** In this process, since warming the compiler up costs more than compiling a small module. */
async function compile(module: string): Promise<void> {
  // The edition's pack stands for what was generated with it.
  const pack = `${dirname(module)}/pack.bin`;
  const transforms = readdirSync("tools").flatMap((name) => (name.endsWith(".js") ? `tools/${name}` : []));
  if (!isStale(module, [...sources, pack, "asconfig.json", ...transforms])) return;
  const { main } = await import("assemblyscript/asc");
  const source = `assembly/${basename(module, ".wasm")}.ts`;
  const target = chooseEdition(module) ? ["--target", "journey"] : [];
  const { error } = await main([source, "--transform", TRANSFORM, "--outFile", module, ...target], {
    stderr: process.stderr,
  });
  if (error) throw error;
}

const sources = readdirSync("assembly").flatMap((name) => (name === "generated" ? [] : `assembly/${name}`));
const boundaryInputs = [...sources, "tools/boundary", "data/display.ts"];
await step("host/ts/generated/done.mk", boundaryInputs, ["--import=tsx/esm", "tools/boundary/main.ts"]);
for (const pack of manifest.files.filter((file) => file.endsWith("pack.bin"))) {
  chooseEdition(pack);
  await step(pack, ["data", "host/ts/generated/tallgrass.ts"], ["--import=tsx", "data/build.ts"]);
}
for (const file of manifest.files) if (file.endsWith(".wasm")) await compile(file);
chooseEdition("build/");
await step("dist/cli.js", ["host/ts", "data", "tools/bundle.ts", "package.json"], ["--import=tsx", "tools/bundle.ts"]);
await step("dist/types/host/ts/index.d.ts", ["host/ts"], [TSC, "-p", "tools/tsconfig.types.json"]);
// No npm package has the font. Without it, the page borrows the browser's letters.
if (existsSync(`${SPLEEN}/spleen-8x16.psfu.gz`))
  await step("build/font.json", ["data", "tools/font.ts"], ["--import=tsx", "tools/font.ts", SPLEEN]);
const pageInputs = [
  "boards",
  "host/ts",
  "build/gen2/trainer.wasm",
  "build/tallgrass.wasm",
  "build/gen2/tallgrass.wasm",
  "build/journey/tallgrass.wasm",
  "build/compositor.wasm",
  "build/font.json",
];
await step("build/web/offline.js", pageInputs, ["--import=tsx", "boards/web/tools/build.ts"]);
