// Writes the service worker, which names every file that the page has so far.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { build } from "esbuild";

const digestOf = (bytes: Uint8Array | string): string => createHash("sha256").update(bytes).digest("base64");

export async function buildOfflineWorker(folder: string): Promise<void> {
  const files = readdirSync(folder).map((name) => [name, `sha256-${digestOf(readFileSync(`${folder}/${name}`))}`]);
  // Hosts redirect from the index's own name, and some rewrite what is in it.
  const requests = files.map(([name, integrity]) => (name === "index.html" ? ["./", ""] : [name, integrity]));
  await build({
    entryPoints: ["boards/web/offline.ts"],
    outdir: folder,
    define: { VERSION: JSON.stringify(digestOf(files.join())), FILES: JSON.stringify(requests) },
    bundle: true,
  });
}
