import { readdirSync } from "node:fs";
import { sharedJson, sharedPath } from "../support/files.ts";

/** The vectors and tables of ../shared that were worked out for this project, by path. Others' captures stay there. */
export function ownVectors() {
  const paths = ["cartridge", "cartridge/vectors", "crystal/tables", "crystal/vectors"].flatMap((folder) =>
    readdirSync(sharedPath(folder)).flatMap((name) => (name.endsWith(".json") ? `${folder}/${name}` : [])),
  );
  const { constructed, channel_hashes, frequency_slots, presets, airtime } = sharedJson("reference/mesh-vectors.json");
  return {
    ...Object.fromEntries(paths.sort().map((path) => [path, sharedJson(path)])),
    "reference/mesh-vectors.json": { constructed, channel_hashes, frequency_slots, presets, airtime },
  };
}
