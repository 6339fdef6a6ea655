// Palettes for each time of day, the frames of animated tiles, and a town map.
import { Rom } from "../../assembly/world/addresses.ts";
import { type Drawing, packed, tileOf } from "./drawing.ts";
import { type Linker, near, word } from "./linker.ts";
import { FLOWER, WAVES } from "./terrain.ts";

const LAWN = 0xb8e088;
const INK = 0x283038;
/** In the order of `Hue`, and then one for text. */
const GROUND: number[][] = [
  [0xe8f0f0, 0xb0b8c8, 0x687890, 0x101418],
  [LAWN, 0xf8e8b0, 0xe05860, 0x387848],
  [LAWN, 0x78c060, 0x409050, 0x185040],
  [0xe0f8f8, 0x98d0f8, 0x5098e8, 0x305090],
  [0xe0f0f8, 0xf8e8c0, 0xc09868, 0x503830],
  [LAWN, 0xe8d098, 0xb88850, 0x584030],
  [LAWN, 0xe87860, 0xb04848, 0x502830],
  [0xffffff, 0xffffff, 0xffffff, INK],
];
const CLOTHES: number[] = [0xe04840, 0x4070d8, 0x38a050, 0x986838, 0xe878a8];
const PEOPLE: number[][] = [
  ...CLOTHES.map((clothes) => [0, 0xf8d0a0, clothes, INK]),
  [0, 0xffffff, 0xa0a8b0, INK],
  [0, ...GROUND[2].slice(1)],
  [0, ...GROUND[5].slice(1)],
];
/** What morning, day, night and darkness leave of red, green and blue. */
const LIGHT: number[][] = [
  [1, 0.96, 0.82],
  [1, 1, 1],
  [0.42, 0.46, 0.8],
  [0.04, 0.04, 0.08],
];
const GROUPS = 27;

function lit(colours: number[], light: number[]): number[] {
  const level = (colour: number, part: number): number => (((colour >> (16 - 8 * part)) & 0xff) * light[part]) >> 3;
  return colours.flatMap((colour) => word(level(colour, 0) | (level(colour, 1) << 5) | (level(colour, 2) << 10)));
}

const shifted = (drawing: Drawing, by: number): number[] => tileOf((x, y) => drawing(x + 8 - by, y));

function putTownMap(linker: Linker): void {
  const isLand = (at: number): boolean => Math.hypot(((at % 20) - 9.5) / 8, (Math.floor(at / 20) - 9.5) / 6) < 1;
  const island = [...Array.from({ length: 20 * 18 }, (_, at) => Number(isLand(at))), 0xff];
  linker.put(Rom.TownMapTiles, packed([...tileOf(WAVES), ...tileOf(() => 1)]));
  linker.put(Rom.TownMapColouring, [0x23]);
  for (const place of [Rom.JohtoMap, Rom.KantoMap]) linker.put(place, island);
  for (const place of [Rom.BoysGearPalettes, Rom.GirlsGearPalettes])
    linker.put(place, lit(GROUND.slice(0, 6).flat(), LIGHT[1]));
}

export function putColours(linker: Linker): void {
  const byTime = linker.beside(Rom.EnvironmentPalettes, [...Array(32).keys()]);
  linker.put(Rom.EnvironmentPalettes, Array(8).fill(near(byTime)).flat());
  linker.put(
    Rom.GroundPalettes,
    LIGHT.flatMap((light) => lit(GROUND.flat(), light)),
  );
  linker.put(
    Rom.PeoplePalettes,
    LIGHT.flatMap((light, time) => lit(PEOPLE.flat(), time < 2 ? light : LIGHT[2])),
  );
  // A map group's roofs are red, or blue if its number is even.
  const roofs = (group: number): number[] => (group % 2 ? GROUND[6].slice(1, 3) : [0x7098e0, 0x4860b0]);
  const dayAndNight = (_: unknown, group: number): number[] => [1, 2].flatMap((time) => lit(roofs(group), LIGHT[time]));
  linker.put(Rom.RoofPalettes, Array.from({ length: GROUPS }, dayAndNight).flat());
  linker.put(Rom.GroupRoofs, Array(GROUPS).fill(0xff));
  linker.put(
    Rom.WaterFrames,
    [0, 1, 2, 1].flatMap((by) => shifted(WAVES, by)),
  );
  linker.put(
    Rom.FlowerFrames,
    [0, 0, 1, 1].flatMap((by) => shifted(FLOWER, by)),
  );
  putTownMap(linker);
}
