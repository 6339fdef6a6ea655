// Bundles test files into plain JavaScript. Through tsx, each would take some seconds to load what it imports.
import { readFileSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { SourceMap } from "node:module";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

const FOLDER = "build/tests/bundled";
/** The packages of many small modules. The others load as fast from where they are, or have to. */
const BUNDLED = /^(@noble\/|@bufbuild\/|@meshtastic\/|@zip\.js\/|@pkmn\/sets|valibot)/;

const plugin = {
  name: "tests",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^[@\w]/ }, ({ path, kind }) => ({ external: kind !== "entry-point" && !BUNDLED.test(path) }));
    onResolve({ filter: /^\..*\.cjs$/ }, ({ path, resolveDir }) => ({
      external: true,
      path: resolve(resolveDir, path),
    }));
    // A file finds its neighbours from where its source is.
    onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace(/\bimport\.meta\.url\b/g, JSON.stringify(pathToFileURL(path))),
      loader: "ts",
    }));
  },
};

/** Returns the bundles' paths, in the order of `files`. */
export async function bundle(files) {
  rmSync(FOLDER, { recursive: true, force: true });
  await build({
    entryPoints: files,
    outbase: ".",
    outdir: FOLDER,
    bundle: true,
    splitting: true,
    platform: "node",
    format: "esm",
    target: "node20",
    sourcemap: "external",
    sourcesContent: false,
    plugins: [plugin],
  });
  return files.map((file) => resolve(FOLDER, file.replace(/\.ts$/, ".js")));
}

const PLACE = new RegExp(`(?:file:\\S*/)?(${FOLDER}/\\S*\\.js):(\\d+):(\\d+)`, "g");

/** A report, with each place in a bundle changed to its place in the source. */
export function inSource(text) {
  return text.replace(PLACE, (place, file, line, column) => {
    const map = new SourceMap(JSON.parse(readFileSync(`${file}.map`, "utf8")));
    const { fileName, lineNumber, columnNumber } = map.findOrigin(Number(line), Number(column));
    return fileName ? `${join(dirname(file), fileName)}:${lineNumber}:${columnNumber}` : place;
  });
}
