// Remakes this folder's samples from ../shared: `node --import tsx tests/samples/pick.ts`. The same input gives the same
// choice: always the battle that adds most for its size, first for the basics and then for the details.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { GEN2_SAMPLE_BATTLES, SAMPLE_BATTLES, SAMPLE_VECTORS, sharedJson, sharedPath } from "../support/files.ts";
import { coverageOf } from "./coverage.ts";
import { ownVectors } from "./vectors.ts";

/** `mostBytes` is of the battles, each compressed alone. Together they take less. */
function pick(folder, movesPath, sample, mostBytes) {
  const moves = sharedJson(movesPath);
  const battles = readdirSync(sharedPath(`${folder}/battles`))
    .sort()
    .flatMap((name) => String(gunzipSync(readFileSync(sharedPath(`${folder}/battles/${name}`)))).split("\n"))
    .filter(Boolean)
    .map((line) => ({ line, bytes: gzipSync(line).length, ...coverageOf(JSON.parse(line), moves) }));

  const picked = new Set();
  let bytes = 0;
  for (const kind of ["basics", "details"]) {
    const cover = (battle) => {
      for (const feature of [...battle[kind]]) for (const holder of holders.get(feature)) holder[kind].delete(feature);
    };
    const holders = new Map();
    for (const battle of battles) {
      for (const feature of battle[kind]) (holders.get(feature) ?? holders.set(feature, []).get(feature)).push(battle);
    }
    for (const battle of picked) cover(battle);
    for (;;) {
      const worth = (battle) => battle[kind].size / battle.bytes;
      const best = battles.reduce((leader, battle) => (worth(battle) > worth(leader) ? battle : leader));
      if (worth(best) === 0 || bytes + best.bytes > mostBytes) break;
      picked.add(best);
      bytes += best.bytes;
      cover(best);
    }
    const left = new Set(battles.flatMap((battle) => [...battle[kind]])).size;
    console.log(`${picked.size} battles cover ${holders.size - left} of ${holders.size} ${kind}`);
  }

  const lines = battles.filter((battle) => picked.has(battle)).map(({ line }) => `${line}\n`);
  writeFileSync(sample, gzipSync(lines.join(""), { level: 9 }));
}

pick("cartridge", "cartridge/moves.json", SAMPLE_BATTLES, 1_150_000);
pick("crystal", "crystal/tables/moves.json", GEN2_SAMPLE_BATTLES, 1_250_000);
writeFileSync(SAMPLE_VECTORS, gzipSync(JSON.stringify(ownVectors()), { level: 9 }));
