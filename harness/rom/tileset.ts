// Makes a tileset of whatever the maps' pictures need.

import { Rom } from "../../assembly/world/addresses.ts";
import { TILESET_BYTES } from "../../host/ts/generated/journey/traveller.ts";
import { CORNERS, packed, tileOf } from "./drawing.ts";
import { addressOf, far, type Linker, near, word } from "./linker.ts";
import { FLOWER, Hue, TERRAINS, type Terrain, WAVES } from "./terrain.ts";

const MOST_BLOCKS = 128;
/** The console keeps a tileset in two halves, whose numbers begin at 0 and 0x80. */
const HALF = 0x60;
export const FLOWER_TILE = 0x03;
export const WATER_TILE = 0x14;
const GRAPHICS_BANK = 0x70;
/** Where the console has the first tile of a tileset. */
const TILES_ADDRESS = 0x9000;
/** The bank in which the cartridge looks for each tile's palette. */
const COLOURING: { bank: number } = { bank: 0x13 };

function numberIn(known: (string | undefined)[], entry: number[], most: number, what: string): number {
  const key = entry.join();
  if (!known.includes(key)) {
    const free = Array.from({ length: most }).findIndex((_, at) => known[at] === undefined);
    if (free < 0) throw new Error(`A tileset has room for only ${most} ${what}`);
    known[free] = key;
  }
  return known.indexOf(key);
}

export class Tileset {
  /** Each is its hue and then its bytes. */
  private readonly tiles: (string | undefined)[] = [];
  /** Each is its four collisions and then its sixteen tiles. Block 0 stands for the border. */
  private readonly blocks: (string | undefined)[] = [[...Array(4).fill(0xff), ...Array(16).fill(0)].join()];

  constructor(readonly number: number) {
    this.tiles[FLOWER_TILE] = [Hue.Red, ...tileOf(FLOWER)].join();
    this.tiles[WATER_TILE] = [Hue.Water, ...tileOf(WAVES)].join();
  }

  /** The block whose corner is at this step of a picture. Beyond its edges the picture goes on as it ends. */
  blockAt(rows: string[], left: number, top: number, legend: Record<string, Terrain> = TERRAINS): number {
    const within = (at: number, length: number): number => Math.max(0, Math.min(at, length - 1));
    const terrainAt = (x: number, y: number): Terrain => {
      const letter = rows[within(y, rows.length)][within(x, rows[0].length)];
      if (!legend[letter]) throw new Error(`No terrain is written ${JSON.stringify(letter)}`);
      return legend[letter];
    };
    const entry: number[] = [];
    for (const [step, [across, down]] of CORNERS.entries()) {
      const [x, y] = [left + across / 8, top + down / 8];
      const { ground, hue, draw, family } = terrainAt(x, y);
      const joins = (right: number, below: number): boolean => {
        const other = terrainAt(x + right, y + below);
        return family ? other.family === family : other.draw === draw;
      };
      entry[step] = ground;
      for (const corner of CORNERS) {
        const bytes = tileOf((column, row) => draw(column, row, joins), ...corner);
        const tile = numberIn(this.tiles, [hue, ...bytes], 2 * HALF, "tiles");
        entry[4 + down + across / 4 + corner[1] / 2 + corner[0] / 8] = tile < HALF ? tile : tile + 0x80 - HALF;
      }
    }
    return numberIn(this.blocks, entry, MOST_BLOCKS, "blocks");
  }

  putInto(linker: Linker): void {
    const numbers = (key: string | undefined): number[] => key?.split(",").map(Number) ?? Array(17).fill(0);
    const [tiles, blocks] = [Array.from(this.tiles, numbers), this.blocks.map(numbers)];
    const stored = (bytes: number[]): string => linker.beside({ bank: GRAPHICS_BANK + (this.number % 8) }, bytes);
    const hueOf = (tile: number): number =>
      tile < 0x80 ? (tiles[tile]?.[0] ?? 0) : 8 | (tiles[tile - 0x80 + HALF]?.[0] ?? 0);
    const colouring = Array.from({ length: (0x80 + HALF) / 2 }, (_, at) => hueOf(2 * at) | (hueOf(2 * at + 1) << 4));
    const frame = (routine: Rom, argument: number = 0): number[] => [...word(argument), ...word(addressOf(routine))];
    const idle = frame(Rom.AnimationEnd + 3);
    const animation = [
      ...frame(Rom.AnimateWater, TILES_ADDRESS + 16 * WATER_TILE),
      ...frame(Rom.AnimateFlower),
      ...Array(7).fill(idle).flat(),
      ...frame(Rom.CountToEight),
      ...frame(Rom.AnimationEnd),
    ];
    linker.put(Rom.Tilesets + TILESET_BYTES * this.number, [
      ...far(stored(packed(tiles.flatMap((tile) => tile.slice(1))))),
      ...far(stored(blocks.flatMap((block) => block.slice(4)))),
      ...far(stored(blocks.flatMap((block) => block.slice(0, 4)))),
      ...near(linker.beside(Rom.AnimationEnd, animation)),
      ...word(0),
      ...near(linker.beside(COLOURING, colouring)),
    ]);
  }
}
