import { BOOSTING_ITEMS } from "./items.ts";

/** The ids of the items that cost each price. Key items have none, and so cannot be sold. */
export const PRICES: Record<number, number[]> = {
  "10": [3, 30, 35, 74, 78, 79, 80, 83, 84, 109, 150, 167, 168, 173, 174],
  "50": [158, 180, 181, 182, 183, 184, 185, 186, 187, 188, 189],
  "100": [9, 73, 76, 77, 81, 82, 88, 91, 95, 96, 98, 102, 104, 107, 108, 113, 117, 125, 139, 143, 144, 163, 170],
  "150": [157, 159, 160, 161, 164, 165, 166],
  "200": [5, 13, 46, 85, 89, 92, 93, 94, 97, 99, 101, 105, 106, 112, 119, 126, 140, 146, 152, 156],
  "250": [10, 11, 12],
  "300": [18, 47, 114],
  "350": [20, 48, 52, 53],
  "450": [123],
  "500": [42, 49, 72, 86, 118, 121],
  "550": [19, 51],
  "600": [4, 38],
  "650": [44],
  "700": [17, 41, 43],
  "800": [122],
  "950": [33],
  "1000": [37, 60, 75, 196, 199, 200, 203, 204, 212, 218, 226, 227, 228, 232, 235],
  "1200": [2, 16, 63],
  "1400": [110],
  "1500": [39],
  "2000": [64, 131, 192, 194, 198, 202, 209, 216, 219, 221, 224, 229, 230, 231, 242],
  "2100": [22, 23, 24, 34, 151, 169, 172],
  "2500": [15],
  "2800": [124],
  "3000": [
    14, 57, 65, 191, 193, 197, 201, 205, 206, 207, 208, 210, 211, 213, 214, 215, 217, 222, 223, 225, 233, 234, 236, 237,
    238, 239, 240, 241,
  ],
  "4000": [40],
  "4500": [21],
  "4800": [32],
  "5000": [87],
  "7500": [111],
  "9800": [26, 27, 28, 29, 31, 62, 103, 132, 138],
  "10000": [36],
};

const names = (...lists: string[]): string[] => lists.flatMap((list) => list.split(", "));
const from = (badges: number, ...lists: string[]): Record<string, number> =>
  Object.fromEntries(names(...lists).map((name) => [name, badges]));

/** What the shop sells, and how many badges bring it in. */
export const STOCK: Record<string, number> = {
  ...from(0, "Poké Ball, Potion, Antidote, Paralyze Heal, Awakening, Berry"),
  ...from(1, "Super Potion, Everstone"),
  ...from(2, "Great Ball, Level Ball, Lure Ball, Moon Ball, Friend Ball, Fast Ball, Heavy Ball, Love Ball"),
  ...from(2, "Revive, Burn Heal, Ice Heal, Charcoal"),
  ...from(3, "X Attack, X Defend, X Speed, X Special, X Accuracy, Dire Hit, Guard Spec."),
  ...from(4, "Hyper Potion, Full Heal, Fire Stone, Thunder Stone, Water Stone, Leaf Stone, Sun Stone"),
  ...from(6, "Exp. Share"),
  ...from(7, "Ultra Ball, Max Potion"),
  ...from(8, "Full Restore"),
  // Goldenrod's TMs, the last of them once Sudowoodo has moved, and then Celadon's.
  ...from(2, "TM02, TM33, TM41, TM48"),
  ...from(3, "TM08"),
  ...from(8, "TM10, TM11, TM17, TM18, TM37"),
};

const CURING_BERRIES =
  "PSN Cure Berry, PRZ Cure Berry, Burnt Berry, Ice Berry, Bitter Berry, Mint Berry, Mystery Berry";

/** Besides `STOCK`, what the cartridge's shops, trees and prize counters never run out of, and what is only for selling. */
export const PLENTIFUL: string[] = names(
  "Escape Rope, Repel, Super Repel, Max Repel, Poké Doll, Fresh Water, Soda Pop, Lemonade, Moomoo Milk, Rage Candy Bar",
  "HP Up, Protein, Iron, Carbos, Calcium, Energy Powder, Energy Root, Heal Powder, Revival Herb",
  "Red Apricorn, Blue Apricorn, Yellow Apricorn, Green Apricorn, White Apricorn, Black Apricorn, Pink Apricorn",
  "Nugget, Pearl, Big Pearl, Stardust, Star Piece, Tiny Mushroom, Big Mushroom, Slowpoke Tail, Silver Leaf, Gold Leaf",
  "TM14, TM15, TM21, TM25, TM27, TM29, TM32, TM38",
  CURING_BERRIES,
);

/** What does something for its holder in Tallgrass. */
export const WORTH_HOLDING: string[] = [
  ...Object.values(BOOSTING_ITEMS),
  ...names(
    "Berry, Gold Berry, Berry Juice, Miracle Berry, Leftovers, Berserk Gene, Polkadot Bow",
    "Bright Powder, Quick Claw, King's Rock, Focus Band, Scope Lens, Smoke Ball",
    "Lucky Punch, Metal Powder, Stick, Thick Club, Light Ball, Exp. Share, Lucky Egg, Amulet Coin, Everstone",
    CURING_BERRIES,
  ),
];
