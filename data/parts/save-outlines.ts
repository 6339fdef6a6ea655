// What assembly/store/outline.ts knows of every generation's layouts.
import { MAIN } from "../../host/ts/generated/trainer.ts";
import { SAVE_LAYOUTS as FIRST } from "../gen1/tables/save-layouts.ts";
import { SAVE_LAYOUTS as SECOND } from "../gen2/tables/save-layouts.ts";
import { constant, littleEndian, type Output, resident } from "../output.ts";

const FIELDS = [
  "nameBytes",
  "name",
  "trainerId",
  "badges",
  "playTime",
  "party",
  "checksum",
  "backupMarker",
  "backupChecksum",
  "gender",
];

export function generate(output: Output): void {
  const tables: Record<string, readonly number[]>[] = [{ ...FIRST, name: [MAIN, MAIN] }, SECOND];
  const outlines = tables.flatMap((table, index) =>
    table.party.map((_, column) => [index + 1, ...FIELDS.map((field) => table[field]?.[column] ?? 0)]),
  );
  output.source(
    "save-outlines",
    "@unmanaged\nexport class OutlineFields {",
    ...["generation", ...FIELDS].map((name) => `  ${name}: u16;`),
    "}",
    constant("OUTLINE_COUNT", outlines.length),
    resident(
      "OUTLINES",
      outlines.flat().flatMap((value) => littleEndian(value, 2)),
    ),
  );
}
