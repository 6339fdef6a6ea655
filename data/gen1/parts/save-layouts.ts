// The fields of assembly/gen1/save/layout.ts, and their values for each layout.
import { littleEndian, type Output, resident } from "../../output.ts";
import { SAVE_LAYOUTS } from "../tables/save-layouts.ts";

export function generate(output: Output): void {
  const values = (column: number): number[] =>
    Object.values(SAVE_LAYOUTS).flatMap((row) => littleEndian(row[column], 2));
  output.source(
    "save-layouts",
    "@unmanaged\nexport class LayoutFields {",
    ...Object.keys(SAVE_LAYOUTS).map((name) => `  ${name}: u16;`),
    "}",
    resident("INTERNATIONAL_FIELDS", values(0)),
    resident("JAPANESE_FIELDS", values(1)),
  );
}
