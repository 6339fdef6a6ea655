// What each letter of a map's picture stands for: the ground of one step, 16x16 pixels.
import { ball, type Drawing, drawn } from "./drawing.ts";

/** The cartridge's order of palettes. */
export enum Hue {
  Grey,
  Red,
  Green,
  Water,
  Yellow,
  Brown,
  Roof,
}

export interface Terrain {
  /** Its byte in the table of collisions. */
  ground: number;
  hue: Hue;
  /** `joins` says whether the neighbour that way is of the same family. */
  draw(x: number, y: number, joins: (across: number, down: number) => boolean): number;
  family?: string;
}

const [FLOOR, WALL] = [0x00, 0x07];

const lawn: Drawing = drawn("........ ........ .-.-.... ..-..... ........ ......-. ........ ........");
const blades: Drawing = drawn("-#---#-- -+#-#+-# #++#++#+ +#+#+#++ -+#+#++- --+#++-- -+++++-- --------");
export const WAVES: Drawing = drawn("++++++++ ++--++++ +-++-+++ ++++++++ ++++++++ ++++++-- -++++-++ ++++++++");
export const FLOWER: Drawing = drawn("..++.... .+--+... .+--+... ..++.... ..#..#.. ...##... ...#.... ........");
const cracks: Drawing = drawn("-------- -+------ -------- -----+-- -------- --+----- -------- --------");
const boards: Drawing = drawn("........ ........ ........ -------- ....-... ....-... ....-... --------");

const SIGN = drawn(`
  ................ ................ .##############. .#------------#. .#-++++-+++++-#. .#------------#.
  .#-+++++-+++--#. .#------------#. .#++++++++++++#. .##############. ......#++#...... ......#++#......
  ......#++#...... .....-####-..... ......----...... ................`);
const FENCE = drawn(
  "........ ...##... ..#--#.. ###--### --#--#-- ###--### ..#--#.. ..#++#.. ..####.. ..----.. ........ ........ ........ ........ ........ ........",
);

/** How far a pixel is from the nearest side that does not join, with the corners rounded. */
function inset(x: number, y: number, joins: (across: number, down: number) => boolean): number {
  const across = Math.min(joins(-1, 0) ? 8 : x, joins(1, 0) ? 8 : 15 - x, 8);
  const down = Math.min(joins(0, -1) ? 8 : y, joins(0, 1) ? 8 : 15 - y, 8);
  return across < 4 && down < 4 ? 4 - Math.round(Math.hypot(4 - across, 4 - down)) : Math.min(across, down);
}

function tree(x: number, y: number): number {
  const trunk = y > 11 && x >= 6 && x <= 9 ? (x === 7 && y < 15 ? 2 : 3) : y > 13 && x > 3 && x < 12 ? 1 : 0;
  return ball(x, y, 7.5, 4.8, 5.3) ?? ball(x, y, 4.6, 8.4, 4.8) ?? ball(x, y, 10.4, 8.4, 4.8) ?? trunk;
}

const water: Terrain["draw"] = (x, y, joins) => {
  const depth = inset(x, y, joins);
  return depth < 1 ? 3 : depth < 2 ? 0 : depth < 3 ? 1 : WAVES(x, y);
};

const roof: Terrain["draw"] = (x, y, joins) => {
  if ((x === 0 && !joins(-1, 0)) || (x === 15 && !joins(1, 0))) return 3;
  if (!joins(0, -1) && y < 3) return y === 1 ? 1 : 3;
  if (!joins(0, 1) && y > 12) return y === 13 ? 1 : y === 14 ? 2 : 3;
  return y % 4 === 3 || (x + 4 * (y >> 2)) % 8 === 0 ? 2 : 1;
};

const wall: Terrain["draw"] = (x, y, joins) => {
  if (y === 15 || (x === 0 && !joins(-1, 0)) || (x === 15 && !joins(1, 0))) return 3;
  return y < 2 || y > 12 ? 2 : y % 4 === 1 ? 2 : 1;
};

/** Draws a framed box over something else. */
const boxed =
  ([left, top, right, bottom]: number[], inside: Drawing, outside: Terrain["draw"]): Terrain["draw"] =>
  (x, y, joins) => {
    if (x < left || x > right || y < top || y > bottom) return outside(x, y, joins);
    return x === left || x === right || y === top || y === bottom ? 3 : inside(x, y);
  };

const ledge =
  (along: Drawing): Drawing =>
  (x, y) =>
    [1, 2, 2, 3, 1][along(x, y) - 11] ?? lawn(x, y);
const rock: Drawing = (x, y) => ball(x, y, 7.5, 7.5, 8.6) ?? 3;
const ripples: Drawing = (x, y) => ((y + (x >> 2)) % 4 === 0 ? 0 : 2);
const house = (draw: Terrain["draw"], ground: number = WALL): Terrain => ({
  ground,
  hue: Hue.Yellow,
  draw,
  family: "house",
});
const pool = (ground: number, draw: Terrain["draw"]): Terrain => ({ ground, hue: Hue.Water, draw, family: "water" });

export const TERRAINS: Record<string, Terrain> = {
  ".": { ground: FLOOR, hue: Hue.Green, draw: lawn },
  ",": {
    ground: FLOOR,
    hue: Hue.Brown,
    draw: (x, y, joins) => (inset(x, y, joins) < 1 + ((x ^ y) & 1) ? 0 : cracks(x, y)),
  },
  "*": { ground: FLOOR, hue: Hue.Red, draw: (x, y) => (x >> 3 === y >> 3 ? FLOWER(x, y) : 0) },
  '"': { ground: 0x18, hue: Hue.Green, draw: blades },
  T: { ground: WALL, hue: Hue.Green, draw: tree },
  /** A tree for Headbutt, and one for Cut. */
  H: { ground: 0x15, hue: Hue.Green, draw: tree },
  Y: { ground: 0x12, hue: Hue.Green, draw: (x, y) => ball(x, y, 7.5, 6, 5) ?? (y > 9 && x >> 1 === 4 ? 3 : 0) },
  "!": { ground: WALL, hue: Hue.Brown, draw: SIGN },
  "=": { ground: WALL, hue: Hue.Brown, draw: (x, y) => FENCE(x, (y + 13) % 16) },
  /** From these the player hops over the next step, which should be the wall `_` or `|`. */
  v: { ground: 0xa3, hue: Hue.Green, draw: lawn },
  "<": { ground: 0xa1, hue: Hue.Green, draw: lawn },
  ">": { ground: 0xa0, hue: Hue.Green, draw: lawn },
  _: { ground: WALL, hue: Hue.Brown, draw: ledge((x, y) => y + 8 + ((x >> 2) & 1)) },
  "|": { ground: WALL, hue: Hue.Brown, draw: ledge((x) => x + 5) },
  "~": pool(0x29, water),
  /** A whirlpool and a waterfall. */
  "@": pool(0x24, (x, y) => (Math.round(Math.hypot(x - 7.5, y - 7.5)) % 3 === 0 ? 0 : 2)),
  $: pool(0x33, ripples),
  /** Ice. */
  "/": { ground: 0x23, hue: Hue.Water, draw: (x, y) => Number((x + y) % 8 === 0) },
  R: { ground: WALL, hue: Hue.Roof, draw: roof },
  /** A house's wall, window and door. */
  W: house(wall),
  O: house(boxed([3, 3, 12, 10], (x, y) => (x === 8 || y === 7 ? 2 : 0), wall)),
  D: house(
    boxed([2, 2, 13, 15], (x, y) => (x === 10 && y === 9 ? 0 : y < 7 && y > 3 && x > 4 && x < 11 ? 0 : 2), wall),
    0x71,
  ),
  /** Indoors: floor, wall, counter, PC, bookshelf, stairs, and the mat that leads out downwards. */
  "-": { ground: FLOOR, hue: Hue.Yellow, draw: boards },
  X: { ground: WALL, hue: Hue.Grey, draw: (x, y) => (y === 15 ? 3 : y > 11 ? 2 : x % 8 === 0 ? 2 : 1) },
  C: { ground: 0x90, hue: Hue.Brown, draw: (_, y) => (y === 0 || y === 10 || y === 15 ? 3 : y < 10 ? 1 : 2) },
  P: {
    ground: 0x93,
    hue: Hue.Grey,
    draw: boxed(
      [2, 1, 13, 10],
      (_, y) => (y % 2 ? 2 : 0),
      (_, y) => (y > 11 ? 2 : 1),
    ),
  },
  B: { ground: 0x91, hue: Hue.Brown, draw: boxed([0, 0, 15, 15], (x, y) => (y % 8 === 0 ? 3 : x % 3), lawn) },
  S: { ground: 0x7a, hue: Hue.Brown, draw: boxed([0, 0, 15, 15], (_, y) => [3, 1, 1, 2][y % 4], lawn) },
  M: { ground: 0x70, hue: Hue.Red, draw: boxed([0, 4, 15, 15], (x, y) => 1 + ((x ^ y) & 1), boards) },
  /** In a cave: floor, rock, a ladder, a pit and a mouth. */
  ":": { ground: FLOOR, hue: Hue.Brown, draw: cracks },
  "#": { ground: WALL, hue: Hue.Brown, draw: rock },
  L: { ground: 0x72, hue: Hue.Brown, draw: boxed([3, 0, 12, 15], (_, y) => (y % 4 ? 0 : 3), cracks) },
  o: { ground: 0x60, hue: Hue.Brown, draw: (x, y) => (ball(x, y, 7.5, 7.5, 7) ? 3 : 1) },
  A: { ground: 0x7b, hue: Hue.Brown, draw: (x, y) => (ball(x, y, 7.5, 12, 7) ? 3 : rock(x, y)) },
  /** The dark around a room. */
  "%": { ground: WALL, hue: Hue.Grey, draw: () => 3 },
};
