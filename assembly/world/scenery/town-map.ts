// The map of a region, at twice the console's size. It takes the canvas from the scenery.

import { GROUND_PALETTE_SHIFT, LAYER_TILE_BYTES, SpriteLook, VIEW_HEIGHT } from "../../compositor/layer";
import { hero, TILE_PIXELS } from "../actor";
import { Rom } from "../addresses";
import { Landmark } from "../facts";
import { isGirl } from "../flags";
import { romByte } from "../rom";
import { LANDMARK_BYTES } from "../text/names";
import { addTileSprite, canvas, groundEntryAt, groundTileAt, spriteTileAt, unpackFromRom } from "./canvas";
import { Light, loadPeopleColours, showPalettes } from "./colours";
import { beginFigures, drawFigure, FREE_SPRITE_TILE } from "./figures";
import { forgetScenery } from "./scenery";

const MAP_COLUMNS: u32 = 20;
const MAP_ROWS: u32 = 18;
const MAP_TILES: u32 = 48;
/** Where the tiles wait to be enlarged. */
const SMALL_TILES: u32 = 4 * MAP_TILES;
/** A landmark's place counts from here, as the console's sprites do. */
const LANDMARK_LEFT: i32 = 8;
const LANDMARK_TOP: i32 = 16;
/** The rows of a ring's upper left quarter, each as its two planes. */
const RING_CORNER: usize = memory.data<u16>([0x7f7f, 0x80ff, 0x80ff, 0x9fff, 0x90f0, 0x90f0, 0x90f0, 0xf0f0]);
const RING_REACH: i32 = 12;

export function isShownInKanto(landmark: u32): bool {
  return landmark >= <u32>Landmark.FirstInKanto && landmark < <u32>Landmark.FastShip;
}

/** Makes each of four bits two. */
function doubled(bits: u32): u32 {
  bits = (bits | (bits << 2)) & 0x33;
  return ((bits | (bits << 1)) & 0x55) * 3;
}

/** Tile N becomes the tiles 4N to 4N + 3. */
function enlargeTiles(): void {
  for (let at: u32 = 0; at < 4 * MAP_TILES * LAYER_TILE_BYTES; at++) {
    const quarter = (at / LAYER_TILE_BYTES) & 3;
    const line = 4 * (quarter >> 1) + ((at % LAYER_TILE_BYTES) >> 2);
    const bits: u32 = load<u8>(groundTileAt(SMALL_TILES + at / (4 * LAYER_TILE_BYTES)) + 2 * line + (at & 1));
    store<u8>(groundTileAt(0) + at, doubled(quarter & 1 ? bits & 15 : bits >> 4));
  }
}

export function loadTownMap(showsKanto: bool): void {
  forgetScenery(true);
  unpackFromRom(Rom.TownMapTiles, groundTileAt(SMALL_TILES), MAP_TILES);
  enlargeTiles();
  for (let at: u32 = 0; at < MAP_COLUMNS * MAP_ROWS; at++) {
    const tile = romByte((showsKanto ? Rom.KantoMap : Rom.JohtoMap) + at) % MAP_TILES;
    const palette = (romByte(Rom.TownMapColouring + (tile >> 1)) >> (4 * (tile & 1))) & 7;
    for (let quarter: u32 = 0; quarter < 4; quarter++) {
      const entry = groundEntryAt(2 * (at % MAP_COLUMNS) + (quarter & 1), 2 * (at / MAP_COLUMNS) + (quarter >> 1));
      store<u16>(entry, (4 * tile + quarter) | (palette << GROUND_PALETTE_SHIFT));
    }
  }
  loadPeopleColours(Light.Day);
  showPalettes(isGirl() ? Rom.GirlsGearPalettes : Rom.BoysGearPalettes);
  memory.copy(spriteTileAt(FREE_SPRITE_TILE), RING_CORNER, LAYER_TILE_BYTES);
}

function landmarkX(landmark: u32): i32 {
  return 2 * (<i32>romByte(Rom.Landmarks + landmark * LANDMARK_BYTES) - LANDMARK_LEFT);
}

function landmarkY(landmark: u32): i32 {
  return 2 * (<i32>romByte(Rom.Landmarks + landmark * LANDMARK_BYTES + 1) - LANDMARK_TOP);
}

/** Rings one landmark, and shows the player at another unless that is 0. The panel's first and last rows are a screen's. */
export function markTownMap(ringed: u32, players: u32): void {
  const highest = 2 * 8 * <i32>MAP_ROWS - VIEW_HEIGHT;
  const scroll = max(min(landmarkY(ringed) - (VIEW_HEIGHT >> 1), highest), 0);
  canvas.scrollX = 0;
  canvas.scrollY = <u16>scroll;
  canvas.spriteCount = 0;
  for (let corner = 0; corner < 4; corner++) {
    const x = landmarkX(ringed) + (corner & 1 ? RING_REACH - 8 : -RING_REACH);
    const y = landmarkY(ringed) + (corner & 2 ? RING_REACH - 8 : -RING_REACH) - scroll;
    addTileSprite(x, y, FREE_SPRITE_TILE, corner * SpriteLook.Mirrored);
  }
  if (players === 0) return;
  beginFigures(0);
  const half = TILE_PIXELS >> 1;
  drawFigure(
    hero.sprite,
    0,
    landmarkX(players) - half,
    landmarkY(players) - half - scroll,
    hero.palette & SpriteLook.Palette,
  );
}
