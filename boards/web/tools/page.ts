// Bundles the page into a folder, which is all that a static host needs.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import * as wioLayout from "../../wio-l1/tools/layout.ts";
import { buildOfflineWorker } from "./offline.ts";

const COPIED: string[] = ["icon.svg", "icon.png", "manifest.json"];
/** The packages whose code or data is inside the game's modules and packs. */
const COMPILED_IN: string[] = ["assemblyscript", "@pkmn/dex", "pokemon", "wanakana"];
const FONT = "build/font.json";

const text = (path: string): string => readFileSync(path, "utf8");

function licenceOf(folder: string): string {
  const { name, version, license } = JSON.parse(text(`${folder}/package.json`));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  return [`==== ${name} ${version}: ${license}`, ...files.map((file) => text(`${folder}/${file}`))].join("\n\n");
}

/** Puts what the shared code would read from files into the scripts. */
function embedding(released: Record<string, string>): Plugin {
  const layout = Object.entries(wioLayout).map(([name, value]) => `export const ${name} = ${value};`);
  return {
    name: "embedding",
    setup({ onResolve, onLoad }): void {
      onResolve({ filter: /\/built\.ts$/ }, () => ({ path: resolve("boards/web/worker/built.ts") }));
      onLoad({ filter: /wio-l1.tools.layout\.ts$/ }, () => ({ contents: layout.join("\n") }));
      onResolve({ filter: /^released:/ }, ({ path }) => ({ path: path.split(":")[1], namespace: "released" }));
      onLoad({ filter: /./, namespace: "released" }, ({ path }) => ({
        contents: path in released ? readFileSync(released[path]) : "",
        loader: "binary",
      }));
    },
  };
}

/** Lets the page import the worker's whole script as a text. */
function workerText(contents: string): Plugin {
  return {
    name: "worker",
    setup({ onResolve, onLoad }): void {
      onResolve({ filter: /^bundled:worker$/ }, () => ({ path: "worker", namespace: "bundled" }));
      onLoad({ filter: /./, namespace: "bundled" }, () => ({ contents, loader: "text" }));
    },
  };
}

/** `released` has the paths of what only a release's page carries, by name. */
export async function buildPage(folder: string, released: Record<string, string> = {}): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  const options = {
    loader: { ".wasm": "binary", ".bin": "binary" },
    plugins: [embedding(released)],
    define: {
      RELEASED: JSON.stringify(Object.keys(released)),
      DEVICE_FONT: JSON.stringify(existsSync(FONT) ? JSON.parse(text(FONT)).large : null),
      process: "undefined",
    },
    outdir: folder,
    bundle: true,
    format: "esm",
    target: "es2023",
    metafile: true,
  } satisfies BuildOptions;
  const worker = await build({ ...options, entryPoints: ["boards/web/worker/worker.ts"], write: false });
  const page = await build({
    ...options,
    entryPoints: ["boards/web/page.css", "boards/web/page/page.ts"],
    entryNames: "[name]-[hash]",
    plugins: [...options.plugins, workerText(worker.outputFiles[0].text)],
    splitting: true,
  });

  const folders = Object.keys({ ...page.metafile.inputs, ...worker.metafile.inputs }).flatMap(
    (path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
  );
  const notices = ["notice.txt", ...(Object.keys(released).length > 0 ? ["firmware-notice.txt"] : [])];
  const licences = [
    ...notices.map((name) => text(`boards/web/tools/${name}`)),
    ...[".", ...COMPILED_IN.map((name) => `node_modules/${name}`), ...new Set(folders)].map(licenceOf),
    text("node_modules/pako/lib/zlib/README"),
  ];
  for (const name of COPIED) cpSync(`boards/web/${name}`, `${folder}/${name}`);
  // By their digests, so that no cache can join one version's index to another's script.
  const entries = readdirSync(folder).filter((name) => name.startsWith("page-"));
  const withDigest = (_: string, ending: string): string => `"${entries.find((name) => name.endsWith(ending))}"`;
  writeFileSync(`${folder}/index.html`, text("boards/web/index.html").replace(/"page(\.js|\.css)"/g, withDigest));
  writeFileSync(`${folder}/licences.txt`, licences.join("\n\n"));
  await buildOfflineWorker(folder);
}
