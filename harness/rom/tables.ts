// The tables that any story needs.
import { Rom } from "../../host/ts/generated/journey/traveller.ts";

/** Two balls, the bicycle, the Itemfinder, a rod and Cut's HM. */
const POCKETS: Record<number, number> = { 1: 3, 5: 3, 7: 2, 55: 2, 58: 2, 243: 4 };
export const each = (count: number, line: (number: number) => string): string =>
  Array.from({ length: count }, (_, index) => line(index + 1)).join("\n");

/** Every item costs 100, and is named after its number. */
export const TABLES: Record<number, string> = {
  [Rom.Items]: each(255, (item) => `db 100, 0, 0, 0, ${POCKETS[item] === 2 ? 0x80 : 0}, ${POCKETS[item] ?? 1}, 0`),
  [Rom.ItemNames]: each(190, (item) => `db "ITEM ${item}@"`),
  [Rom.MoveNames]: each(251, (move) => `db "M${move}@"`),
  [Rom.PocketNames]: each(4, (pocket) => `dw [db "POCKET ${pocket}@"]`),
  [Rom.EggName]: 'db "EGG@"',
  [Rom.BoxName]: 'db "BOX@"',
  [Rom.PlannedPurchases]: "db 0xff, 0xff, 0xff",
  [Rom.EngineFlags]: "dw 0xd857; db 1",
};
