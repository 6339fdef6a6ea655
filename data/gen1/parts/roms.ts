// Packs the ROMs that we know.

import { RomLayoutRecord } from "../../../host/ts/generated/tallgrass.ts";
import { recordBytes } from "../../boundary.ts";
import { constant, type Output } from "../../output.ts";
import { KNOWN_ROMS, type KnownRom } from "../tables/roms.ts";

function record({ sha256, checksum, mew, colours }: KnownRom): number[] {
  return [
    ...Buffer.from(sha256, "hex"),
    ...recordBytes(RomLayoutRecord, { mewEntry: mew?.entry ?? 0, ...colours, checksum, mewBank: mew?.bank ?? 0 }),
  ];
}

export function generate(output: Output): void {
  output.source(
    "roms",
    constant("KNOWN_ROMS", output.pack(KNOWN_ROMS.flatMap(record))),
    constant("KNOWN_ROM_COUNT", KNOWN_ROMS.length),
  );
}
