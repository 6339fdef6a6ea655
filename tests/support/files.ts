import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { builtPack } from "../../host/ts/built.ts";
import { instantiate } from "../../host/ts/module.ts";

export const rootPath = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const sharedPath = (path) => rootPath(`../shared/${path}`);
export const sharedJson = (path) => JSON.parse(readFileSync(sharedPath(path), "utf8"));
export const hasShared = existsSync(sharedPath(""));
/** The options of a test that reads ../shared. */
export const needsShared = { skip: !hasShared && "reads ../shared, which is absent" };

export const SAMPLE_BATTLES = rootPath("tests/samples/battles.jsonl.gz");
export const GEN2_SAMPLE_BATTLES = rootPath("tests/samples/gen2-battles.jsonl.gz");
export const SAMPLE_VECTORS = rootPath("tests/samples/vectors.json.gz");
/** Our own copy of a table or of vectors, by the path in ../shared. */
export const sampleJson = (path) => JSON.parse(gunzipSync(readFileSync(SAMPLE_VECTORS)))[path];

export const pack = readFileSync(rootPath("build/pack.bin"));

const modules = new Map();
/** build/NAME.wasm. A file in tests/assembly/ is built as probes/NAME. */
export function compiled(name) {
  if (!modules.has(name)) modules.set(name, new WebAssembly.Module(readFileSync(rootPath(`build/${name}.wasm`))));
  return modules.get(name);
}

/** The pack that goes with a module. Generation 2's modules are named gen2/NAME. */
export const packOf = (name) => (name.startsWith("gen2/") ? builtPack(2) : pack);

export const start = (name, parts = {}) => instantiate(compiled(name), { pack: packOf(name), ...parts });
