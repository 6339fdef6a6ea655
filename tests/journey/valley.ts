import { assembleRom } from "../../harness/rom/rom.ts";
import { VALLEY } from "../../harness/rom/valley.ts";

export const { bytes: rom, maps } = assembleRom(VALLEY);
/** On the village's road, which runs east from x = 4 in rows 7 and 8. */
export const ON_THE_ROAD = { map: maps.Village, x: 6, y: 8, facing: "right" };

/** The step at the middle of the panel, by the scroll of a tile layer. It has a fraction during a step. */
export function middleOf(layer) {
  const head = Buffer.from(layer);
  return [(head.readInt16LE(0) + 152) / 16, (head.readInt16LE(2) + 112) / 16];
}
