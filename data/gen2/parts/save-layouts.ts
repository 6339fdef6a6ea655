// The fields of assembly/gen2/save/layout.ts, their values for each layout, and each item's place in the bag.
import { constant, enumeration, littleEndian, type Output, resident } from "../../output.ts";
import { MACHINES } from "../tables/items.ts";
import { POCKETS, pocketOf } from "../tables/pockets.ts";
import { LAYOUT_NAMES, SAVE_LAYOUTS, SCATTERED_PIECES } from "../tables/save-layouts.ts";

const shorts = (values: readonly number[]): number[] => values.flatMap((value) => littleEndian(value, 2));

export function generate(output: Output): void {
  const places = Array.from({ length: 256 }, (_, item) =>
    MACHINES.has(item) ? POCKETS.length + [...MACHINES.keys()].indexOf(item) : POCKETS.indexOf(pocketOf(item)),
  );
  output.source(
    "save-layouts",
    "@unmanaged\nexport class LayoutFields {",
    ...Object.keys(SAVE_LAYOUTS).map((name) => `  ${name}: u16;`),
    "}",
    constant("LAYOUT_COUNT", LAYOUT_NAMES.length),
    resident(
      "LAYOUTS",
      shorts(LAYOUT_NAMES.flatMap((_, column) => Object.values(SAVE_LAYOUTS).map((row) => row[column]))),
    ),
    constant("SCATTERED_COUNT", SCATTERED_PIECES.length),
    resident("SCATTERED_PIECES", shorts(SCATTERED_PIECES.flat())),
    enumeration(
      "PocketKind",
      POCKETS.map((name, index) => [name, index]),
    ),
    "/** A byte for each item: its `PocketKind`, or for a machine `FIRST_MACHINE_PLACE` plus its place. */",
    constant("ITEM_PLACES", output.pack(places)),
    constant("FIRST_MACHINE_PLACE", POCKETS.length),
  );
}
