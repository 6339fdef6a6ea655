/** The ids of the items that cost each price. Key items have none, and so cannot be sold. */
export const PRICES: Record<number, number[]> = {
  10: [59],
  100: [11],
  200: [4, 14, 15, 60],
  250: [12, 13],
  300: [20, 61],
  350: [30, 62, 67, 68],
  500: [56, 65],
  550: [29, 66],
  600: [3, 52],
  650: [58],
  700: [19, 55, 57],
  950: [46],
  1000: [51, 204, 212, 230, 232, 233],
  1200: [2],
  1500: [18, 53],
  2000: [202, 203, 207, 211, 218, 220, 224, 228, 231, 234, 236, 237, 239, 241, 242, 244, 245, 250],
  2100: [32, 33, 34, 47],
  2500: [17],
  3000: [16, 201, 205, 209, 217, 219, 247],
  4000: [54, 206, 208, 210, 213, 226, 229, 235, 240, 246, 248, 249],
  4800: [40],
  5000: [214, 215, 216, 221, 222, 223, 225, 227, 238, 243],
  9800: [35, 36, 37, 38, 39, 50],
  10000: [49],
};

const CELADONS_MACHINES: string[] = ["TM01", "TM02", "TM05", "TM07", "TM09", "TM17", "TM32", "TM33", "TM37"];

/** What the shop sells, and how many badges bring it in. */
export const STOCK: Record<string, number> = {
  "Poké Ball": 0,
  "Great Ball": 3,
  "Ultra Ball": 5,
  Potion: 0,
  "Super Potion": 2,
  "Hyper Potion": 4,
  "Max Potion": 6,
  "Full Restore": 8,
  Revive: 3,
  Antidote: 0,
  "Paralyze Heal": 0,
  Awakening: 1,
  "Burn Heal": 1,
  "Ice Heal": 2,
  "Full Heal": 5,
  "X Attack": 3,
  "X Defend": 3,
  "X Speed": 3,
  "X Special": 3,
  "X Accuracy": 3,
  "Dire Hit": 3,
  "Guard Spec.": 3,
  "Fire Stone": 3,
  "Thunder Stone": 3,
  "Water Stone": 3,
  "Leaf Stone": 3,
  ...Object.fromEntries(CELADONS_MACHINES.map((name) => [name, 3])),
};

/** Besides `STOCK`, what the cartridge's shops, vending machines and prize counter never run out of. */
export const RESTOCKED: string[] = [
  ...["Escape Rope", "Repel", "Super Repel", "Max Repel", "Poké Doll", "Fresh Water", "Soda Pop", "Lemonade"],
  ...["HP Up", "Protein", "Iron", "Carbos", "Calcium"],
  ...["TM15", "TM23", "TM50"],
];
