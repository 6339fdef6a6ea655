// The palettes, by the kind of place and its light, and their fading.

import { GROUND_PALETTES, GROUND_PALETTES_AT, LAYER_PALETTE_BYTES, SPRITE_PALETTES } from "../../compositor/layer";
import { Rom } from "../addresses";
import { Environment, isOutdoors, map } from "../map";
import { nearPointer, romByte, romBytes } from "../rom";
import { DEEPEST_FADE } from "../stage";
import { CANVAS } from "./canvas";
import { LOOK_COUNT, LOOK_PALETTES, Look, lookAt, TilesetId } from "./looks";

/** The values of `Saved.Lighting`. */
export const enum Light {
  Morning,
  Day,
  Night,
  Dark,
}

const enum GroundHue {
  Water = 3,
  Yellow = 4,
  Roof = 6,
}

const SET_BYTES: u32 = LOOK_PALETTES * LAYER_PALETTE_BYTES;
const ALL_BYTES: u32 = (GROUND_PALETTES + SPRITE_PALETTES) * LAYER_PALETTE_BYTES;
/** As the canvas has them, the sprites' last, before any animation or fading. */
const TRUE_COLOURS: usize = memory.data(ALL_BYTES, 8);
const SHOWN_COLOURS: usize = CANVAS + GROUND_PALETTES_AT;

/** The place of a tileset's own eight palettes, or 0. */
function ownPalettes(tileset: TilesetId): u32 {
  if (tileset === TilesetId.ComCentre) return Rom.ComCentrePalettes;
  if (tileset === TilesetId.Tower) return Rom.TowerPalettes;
  if (tileset === TilesetId.House) return Rom.HousePalettes;
  if (tileset === TilesetId.RadioTower) return Rom.RadioTowerPalettes;
  if (tileset === TilesetId.Mansion) return Rom.MansionPalettes;
  // The Hall of Fame is built of the Ice Path's tiles.
  return tileset === TilesetId.IcePath && map.environment !== Environment.Indoor ? Rom.IcePathPalettes : 0;
}

function loadPalette(place: u32, set: usize, hue: u32): void {
  romBytes(place, set + hue * LAYER_PALETTE_BYTES, LAYER_PALETTE_BYTES);
}

function loadSet(look: Look, light: u32): void {
  const set = TRUE_COLOURS + look.number * SET_BYTES;
  const own = ownPalettes(look.tileset);
  const numbers = nearPointer(Rom.EnvironmentPalettes + 2 * (map.environment & 7)) + light * LOOK_PALETTES;
  for (let hue: u32 = 0; hue < LOOK_PALETTES; hue++) {
    const first = own || <u32>Rom.GroundPalettes;
    loadPalette(first + (own ? hue : romByte(numbers + hue)) * LAYER_PALETTE_BYTES, set, hue);
  }
  if (look.tileset === <u32>TilesetId.Mansion) {
    loadPalette(Rom.MansionYellow, set, GroundHue.Yellow);
    loadPalette(own + GroundHue.Roof * LAYER_PALETTE_BYTES, set, GroundHue.Water);
    loadPalette(own + SET_BYTES, set, GroundHue.Roof);
  }
  if (!isOutdoors(map.environment)) return;
  // A group has a roof's two middle colours by day, and then by night.
  const roof = Rom.RoofPalettes + 8 * look.group + (light >= <u32>Light.Night ? 4 : 0);
  romBytes(roof, set + GroundHue.Roof * LAYER_PALETTE_BYTES + 2, 4);
}

export function loadPeopleColours(light: u32): void {
  romBytes(Rom.PeoplePalettes + light * SET_BYTES, TRUE_COLOURS + GROUND_PALETTES * LAYER_PALETTE_BYTES, SET_BYTES);
}

export function loadColours(light: u32): void {
  for (let number: u32 = 0; number < LOOK_COUNT; number++) if (lookAt(number).isInUse) loadSet(lookAt(number), light);
  loadPeopleColours(light);
}

/** Shows the ROM's palettes from `place` on as the first of the ground's, as they are. */
export function showPalettes(place: u32): void {
  memory.copy(SHOWN_COLOURS, TRUE_COLOURS, ALL_BYTES);
  romBytes(place, SHOWN_COLOURS, SET_BYTES);
}

function shade(look: u32, hue: GroundHue, index: u32): void {
  const palette = SHOWN_COLOURS + look * SET_BYTES + hue * LAYER_PALETTE_BYTES;
  store<u16>(palette, load<u16>(palette + 2 * index));
}

function faded(colour: u32, fade: i32): u32 {
  const goal = fade > 0 ? 31 : 0;
  let result: u32 = 0;
  for (let shift = 0; shift < 15; shift += 5) {
    const level: i32 = (colour >> shift) & 31;
    result |= (level + ((goal - level) * abs(fade)) / DEEPEST_FADE) << shift;
  }
  return result;
}

export function showColours(fade: i32): void {
  memory.copy(SHOWN_COLOURS, TRUE_COLOURS, ALL_BYTES);
  for (let number: u32 = 0; number < LOOK_COUNT; number++) {
    shade(number, GroundHue.Water, lookAt(number).waterShade);
    shade(number, GroundHue.Yellow, lookAt(number).entranceShade);
  }
  if (fade === 0) return;
  for (let at = SHOWN_COLOURS; at < SHOWN_COLOURS + ALL_BYTES; at += 2) store<u16>(at, faded(load<u16>(at), fade));
}
