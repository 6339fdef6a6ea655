// Which of the bag's pockets takes each item.

export const POCKETS = ["None", "Items", "Balls", "KeyItems", "Machines", "Mail"] as const;

const BALLS = [0x01, 0x02, 0x04, 0x05, 0x9d, 0x9f, 0xa0, 0xa1, 0xa4, 0xa5, 0xa6, 0xb1];
const KEY_ITEMS = [
  0x07, 0x36, 0x37, 0x3a, 0x3b, 0x3d, 0x42, 0x43, 0x44, 0x45, 0x46, 0x47, 0x73, 0x74, 0x7f, 0x80, 0x81, 0x82, 0x85,
  0x86, 0xaf, 0xb2,
];
const MAIL = [0x9e, 0xb5, 0xb6, 0xb7, 0xb8, 0xb9, 0xba, 0xbb, 0xbc, 0xbd];
const FIRST_MACHINE = 0xbf;
const LAST_MACHINE = 0xf9;
/** The numbers among the machines that are none. */
const GAPS = [0xc3, 0xdc];

/** The TMs and then the HMs, in the order of their pocket. */
export const MACHINES: number[] = Array.from(
  { length: LAST_MACHINE - FIRST_MACHINE + 1 },
  (_, index) => FIRST_MACHINE + index,
).filter((item) => !GAPS.includes(item));

export function pocketOf(item: number): (typeof POCKETS)[number] {
  if (MACHINES.includes(item)) return "Machines";
  if (item === 0 || item >= FIRST_MACHINE) return "None";
  if (BALLS.includes(item)) return "Balls";
  if (KEY_ITEMS.includes(item)) return "KeyItems";
  return MAIL.includes(item) ? "Mail" : "Items";
}
