// Fills a folder with all that a release publishes: release.ts FOLDER [T_DECK_FOLDER]
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { checkImage } from "../boards/t-deck/tools/image.ts";
import { IMAGES } from "../boards/web/release-files.ts";
import { buildPage } from "../boards/web/tools/page.ts";

const [folder, deck] = process.argv.slice(2);
const images: Record<string, string> = {
  [IMAGES.wioFirst]: "build/wio-l1/wasm3/tallgrass.uf2",
  [IMAGES.wioSecond]: "build/wio-l1/wasm3/gen2/tallgrass.uf2",
};
if (deck) {
  images[IMAGES.deckMerged] = `${deck}/tallgrass-merged.bin`;
  images[IMAGES.deckApp] = `${deck}/tallgrass-app.bin`;
  const [merged, app] = [IMAGES.deckMerged, IMAGES.deckApp].map((name) => readFileSync(images[name]));
  checkImage(images[IMAGES.deckMerged], merged);
  if (!merged.subarray(-app.length).equals(app)) throw new Error(`The two images in ${deck} hold different programs.`);
}

await buildPage(folder, { ...images, "card-reader.wasm": "build/wio-l1/card-reader.wasm" });
for (const [name, path] of Object.entries(images)) cpSync(path, `${folder}/${name}`);
execFileSync("npm", ["pack", "--silent", "--pack-destination", folder], { stdio: ["ignore", "ignore", "inherit"] });

const sumOf = (name: string): string =>
  createHash("sha256")
    .update(readFileSync(`${folder}/${name}`))
    .digest("hex");
const sums = readdirSync(folder).map((name) => `${sumOf(name)}  ${name}\n`);
writeFileSync(`${folder}/SHA256SUMS`, sums.join(""));
console.log(`The release is in ${folder}/. Any static host can serve that folder, over HTTPS.`);
if (!deck) console.log("ESP-IDF is not in this shell, so the T-Deck's images are left out: see docs/devices.md.");
