// Packs the ROMs that we know, each as its digest and the `RomLayout` of assembly/gen2/rom/sprites.ts.
import { constant, littleEndian, type Output } from "../../output.ts";
import { KNOWN_ROMS, type KnownRom } from "../tables/roms.ts";

function record({ sha256, checksum, layout }: KnownRom): number[] {
  const { entries, pointers, letterPointers, palettes, egg, movedBanks, bankOffset } = layout;
  return [
    ...Buffer.from(sha256, "hex"),
    ...[entries, pointers, letterPointers, palettes, egg].flatMap((offset) => littleEndian(offset, 4)),
    ...[0, 1].flatMap((half) => Array.from({ length: 4 }, (_, index) => movedBanks[index]?.[half] ?? 0)),
    ...littleEndian(checksum, 2),
    bankOffset,
  ];
}

export function generate(output: Output): void {
  output.source(
    "roms",
    constant("KNOWN_ROMS", output.pack(KNOWN_ROMS.flatMap(record))),
    constant("KNOWN_ROM_COUNT", KNOWN_ROMS.length),
  );
}
