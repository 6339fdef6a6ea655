// Sprites, and the tables that say how they are put together and how they behave.
import { Rom } from "../../assembly/world/addresses.ts";
import { ball, type Drawing, drawn, tileOf, tilesOf } from "./drawing.ts";
import { bankByte, type Item, type Linker, near, word } from "./linker.ts";

/** The cartridge's numbers for those that the game itself names. Any other up to 0x66 is a villager. */
export const SPRITES = {
  boy: 0x01,
  villager: 0x27,
  neighbour: 0x28,
  ball: 0x54,
  rock: 0x59,
  boulder: 0x5a,
  fruitTree: 0x5d,
  girl: 0x60,
};
const SPRITE_COUNT = 0x66;
const [WALKING, STILL] = [1, 3];
const SPRITE_BANK: { bank: number } = { bank: 0x78 };

// Ten rows of head, facing down, up and left.
const HATTED: string[] = [
  `................ .....######..... ....#++++++#.... ....#++++++#.... ..############.. .#++++++++++++#.
   ..############.. ...#--#--#--#... ...#--#--#--#... ....#------#....`,
  `................ .....######..... ....#++++++#.... ....#++++++#.... ..############.. .#++++++++++++#.
   ..############.. ...##########... ...##########... ....#------#....`,
  `................ .....######..... ....#++++++#.... ....#++++++#.... ..############.. .#++++++++++++#.
   ..############.. ...#-#---####... ...#-#----###... ....#------#....`,
];
const BARE: string[] = [
  `................ ................ .....######..... ....########.... ...##########... ...###--#-###...
   ...#--------#... ...#--#--#--#... ...#--#--#--#... ....#------#....`,
  `................ ................ .....######..... ....########.... ...##########... ...##########...
   ...##########... ...##########... ...##########... ....#------#....`,
  `................ ................ .....######..... ....########.... ...##########... ...##-#######...
   ...#-----####... ...#-#---####... ...#-#----###... ....#------#....`,
];
// Six rows of body, standing and then striding.
const FRONT: string[] = [
  "....########.... ...#++++++++#... ..#-#++++++#-#.. ...##++++++##... ....#--##--#.... ....###..###....",
  "....########.... ...#++++++++#... ..#-#++++++##... ...##+++++#-#... ....#--######... ....####........",
];
const SIDE: string[] = [
  ".....######..... .....#++++#..... .....#+##+#..... .....#+--+#..... .....##--##..... .....######.....",
  ".....######..... .....#++++#..... ....#-#++##..... ....##++++##.... ...#--####--#... ...####..####...",
];

function person(heads: string[]): number[] {
  return [0, 1].flatMap((stride) =>
    heads.flatMap((head, way) => tilesOf(drawn(`${head} ${(way === 2 ? SIDE : FRONT)[stride]}`))),
  );
}

const round =
  (radius: number): Drawing =>
  (x, y) =>
    ball(x, y, 7.5, 15 - radius, radius) ?? 0;

const MARKS: string[] = [
  "..##.. ..##.. ..##.. ..##.. ...... ..##..",
  ".####. ....#. ...#.. ..#... ...... ..#...",
  ".#..#. .#..#. ...... #....# .####. ......",
  ".#..#. .#..#. ...... .####. #....# ......",
  ".#..#. ###### ###### .####. ..##.. ......",
  "...#.. ..##.. .####. ..##.. ..#... ......",
  ".####. ...#.. ..#... .####. ...... ......",
  "...... .##..# ###### .##..# ...... ......",
];

function bubble(mark: Drawing): Drawing {
  return (x, y) => {
    if (x >= 5 && x < 11 && y >= 4 && y < 10) return mark(x - 5, y - 4) || 1;
    return Math.min(ball(x, y, 7.5, 6.5, 7) ?? 0, 3) === 2 ? 1 : (ball(x, y, 7.5, 6.5, 7) ?? 0);
  };
}

function putEmotes(linker: Linker): void {
  const tile = (rows: string): number[] => tileOf(drawn(rows));
  const emotes: [number[], number][] = [
    ...MARKS.map((mark): [number[], number] => [tilesOf(bubble(drawn(mark))), 0xf8]),
    [tile("........ ........ ....#### ..###### ....#### ........ ........ ........"), 0xfc],
    [[...tile("....#..."), ...tile("........ ########")], 0xfc],
    [[...tile("+....... ....+... ........"), ...tile("..+..... ......+. ........")], 0xfe],
    [tile("........ #....... +#..#... -+##+#.. #-+#-+#. .#-+#-+# ..#++#+# ...#####"), 0xfe],
  ];
  const rows = emotes.flatMap(([bytes, first]) => {
    const label = linker.beside(SPRITE_BANK, bytes);
    return [...near(label), bytes.length, bankByte(label), ...word(0x8000 + 16 * first)];
  });
  linker.put(Rom.Emotes, rows);
}

const [FEET, SHARED, MIRRORED] = [0x02, 0x04, 0x20];
type Piece = [y: number, x: number, look: number, tile: number];

function square(first: number, look: number = 0): Piece[] {
  return [0, 1, 2, 3].map((at) => [
    8 * (at >> 1),
    8 * ((at & 1) ^ Number(look === MIRRORED)),
    look | (at > 1 ? FEET : 0),
    first + at,
  ]);
}

function putPoses(linker: Linker): void {
  const standing = [square(0), square(4), square(8), square(8, MIRRORED)];
  const steps = standing.flatMap((still, way) =>
    way < 2
      ? [still, square(0x80 + 4 * way), still, square(0x80 + 4 * way, MIRRORED)]
      : [0, 1].flatMap(() => [still, square(0x88, way === 3 ? MIRRORED : 0)]),
  );
  const rods: Piece[] = [
    [16, 0, SHARED, 0xfc],
    [-8, 0, SHARED, 0xfc],
    [5, -8, SHARED, 0xfd],
    [5, 16, SHARED, 0xfd],
  ];
  const pair = (y: number, apart: number, tile: number): Piece[] => [
    [y, -apart, SHARED, tile],
    [y, 8 + apart, SHARED | MIRRORED, tile],
  ];
  const big = square(0).flatMap(([y, x]) =>
    square(0).map(([down, across, , tile]): Piece => [2 * y + down, 2 * x + across, 0, tile]),
  );
  const poses: Piece[][] = [
    ...steps,
    ...standing.map((still, way) => [...still, rods[way]]),
    square(0xf8, SHARED),
    pair(0, 0, 0xfc),
    ...[big, big, square(0), square(0, MIRRORED), square(0), square(0, MIRRORED)],
    ...[0xfe, 0xff].map((tile) => [...pair(0, 0, tile), ...pair(8, 0, tile)]),
    ...[0, 1].map((apart) => pair(8 + apart, apart, 0xfe)),
  ];
  linker.put(
    Rom.Poses,
    poses.flatMap((pose) => near(linker.beside(Rom.Poses, [pose.length, ...pose.flat()]))),
  );
}

/** The rows of the table of behaviours that a map may give an object. */
export const BEHAVIOURS = {
  still: 1,
  wander: 2,
  spin: 3,
  paceDown: 4,
  paceAcross: 5,
  down: 6,
  up: 7,
  left: 8,
  right: 9,
  bounce: 22,
  rock: 24,
  boulder: 25,
};

function putBehaviours(linker: Linker): void {
  const [STAYS, FIXED, THING, EFFECT, LOW, HIGH, BOULDER, BIG] = [0x02, 0x0c, 0x2e, 0x8e, 1, 2, 0x40, 0xc0];
  const row = (routine: number, flags = 0, action = 1, priority = 0, kind = 0, facing = 0): number[] => [
    routine,
    facing,
    action,
    flags,
    priority,
    kind,
  ];
  const facing = (routine: number, way: number): number[] => row(routine, 0, 1, 0, 0, way);
  const rows = [
    ...[row(0, STAYS), row(6, FIXED), row(3), row(4), row(1), row(2)],
    ...[0, 1, 2, 3].map((way) => facing(6, way)),
    ...[
      row(5),
      row(7, STAYS),
      ...[8, 9, 10, 11, 12, 13, 14].map((routine) => row(routine)),
      row(15, STAYS),
      row(16, STAYS),
    ],
    ...[
      row(21, THING, 9, LOW, BIG),
      row(22, THING, 10),
      row(6, FIXED),
      row(6, THING, 1, 0x10),
      row(17, THING, 1, 0, BOULDER),
    ],
    ...[
      row(18, STAYS),
      row(19, EFFECT, 0, LOW),
      row(20, EFFECT, 8, HIGH),
      row(23, 0x82, 0),
      facing(25, 2),
      facing(24, 3),
    ],
    ...[
      row(17, THING, 12, LOW, BIG),
      row(17, THING, 13, LOW, BIG),
      row(26, EFFECT, 14, LOW),
      row(27, EFFECT, 15, HIGH),
    ],
    row(3, 0, 1, 0, 0x20),
  ];
  linker.put(Rom.Behaviours, rows.flat());
}

export function putPeople(linker: Linker): void {
  const rowOf = (bytes: number[]): ((palette: number) => Item[]) => {
    const [label, isStill] = [linker.beside(SPRITE_BANK, bytes), bytes.length === 64];
    return (palette) => [...near(label), isStill ? 64 : 192, bankByte(label), isStill ? STILL : WALKING, palette];
  };
  const [traveller, villager] = [rowOf(person(HATTED)), rowOf(person(BARE))];
  const own: Record<number, Item[]> = {
    [SPRITES.boy]: traveller(0),
    [SPRITES.boy + 1]: traveller(0),
    [SPRITES.girl]: traveller(1),
    [SPRITES.girl + 1]: traveller(1),
    [SPRITES.ball]: rowOf(tilesOf(round(5)))(0),
    [SPRITES.rock]: rowOf(tilesOf(round(6.5)))(7),
    [SPRITES.boulder]: rowOf(tilesOf(round(7.8)))(7),
    [SPRITES.fruitTree]: rowOf(tilesOf(round(7)))(6),
  };
  linker.put(
    Rom.Sprites,
    Array.from({ length: SPRITE_COUNT }, (_, at) => own[at + 1] ?? villager((at + 3) % 5)).flat(),
  );
  // Every species has icon 0, a ball that hops.
  linker.put(Rom.SpriteSpecies, Array(35).fill(1));
  linker.put(
    Rom.Icons,
    near(linker.beside(Rom.Icons, [...tilesOf(round(6)), ...tilesOf((x, y) => round(6)(x, y + 2))])),
  );
  const waist = [0, 1, 2].flatMap((way) => person(HATTED).slice(64 * way + 32, 64 * way + 64));
  for (const place of [Rom.BoyFishing, Rom.GirlFishing])
    linker.put(place, [...waist, ...tileOf(drawn("....#...")), ...tileOf((_, y) => (y === 3 ? 3 : 0))]);
  putEmotes(linker);
  putPoses(linker);
  putBehaviours(linker);
}
